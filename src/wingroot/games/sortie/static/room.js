// Finding room on the screen, in pixels: models fan out, and each label takes the nearest free spot.
import { range } from "wingroot/art/paths.js";
import { apart } from "wingroot/board/stage.js";

/**
 * @import { Camera, Point } from "./types.js"
 * @typedef {{x: number, y: number, width: number, height: number}} Box `x` and `y` are its middle.
 */

const FAN_PIXELS = 36;
const FAN_ROUNDS = 30;
const GAP = 3;
const SEARCH_STEP = 9;

/** The screen, with its origin at the middle of the board. @param {Camera} camera */
export function screenOf({ sight: { left, right, top, bottom }, scale, turn, along }) {
  const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
  const [across, down] = [along(1, 0), along(0, 1)];
  const sides = [(right - left) * scale, (bottom - top) * scale];
  const [width, height] = turn % 180 ? sides.reverse() : sides;
  return {
    middle,
    width,
    height,
    /** @param {Point} at In pixels. */
    shows: ({ x, y }) => Math.abs(x) <= width / 2 && Math.abs(y) <= height / 2,
    /** @param {Point} at A point of the table. @returns {Point} */
    pixel({ x, y }) {
      const [dx, dy] = [(x - middle.x) * scale, (y - middle.y) * scale];
      return { x: dx * across.x + dy * across.y, y: dx * down.x + dy * down.y };
    },
  };
}

/** @typedef {ReturnType<typeof screenOf>} Screen */

/**
 * Pushes models apart until each can be seen. Those that are `fixed` stay where they are.
 * @param {(Point & {fixed?: boolean})[]} models
 * @returns {Point[]}
 */
export function fanOut(models) {
  // A nudge of its own gives each of those on one spot a way to go.
  const spots = models.map(({ x, y, fixed }, at) =>
    fixed ? { x, y } : { x: x + Math.cos(at * 2.4 + 1) / 10, y: y + Math.sin(at * 2.4 + 1) / 10 },
  );
  for (let round = 0; round < FAN_ROUNDS; round++) {
    for (const [at, spot] of spots.entries()) {
      for (const other of models[at].fixed ? [] : spots) {
        const gap = apart(spot, other);
        if (!gap || gap >= FAN_PIXELS) continue;
        const push = (FAN_PIXELS - gap) / gap / 2;
        spot.x += (spot.x - other.x) * push;
        spot.y += (spot.y - other.y) * push;
      }
    }
  }
  return spots;
}

/** @param {Box} one @param {Box} other */
export const collide = (one, other) =>
  Math.abs(one.x - other.x) < (one.width + other.width) / 2 + GAP &&
  Math.abs(one.y - other.y) < (one.height + other.height) / 2 + GAP;

/** Steps away from a wanted spot, the shortest first. Labels are wide, so a step sideways counts for less. */
const STEPS = range(81)
  .flatMap((column) => range(61).map((row) => [(column - 40) * SEARCH_STEP, (row - 30) * SEARCH_STEP]))
  .sort(([x, y], [u, v]) => Math.hypot(x * 0.6, y) - Math.hypot(u * 0.6, v));

/** The nearest box that is wholly on the screen. @param {Box} box @param {{width: number, height: number}} screen @returns {Box} */
export function onScreen(box, { width, height }) {
  const [right, bottom] = [(width - box.width) / 2 - GAP, (height - box.height) / 2 - GAP];
  return {
    ...box,
    x: Math.max(-right, Math.min(right, box.x)),
    y: Math.max(-bottom, Math.min(bottom, box.y)),
  };
}

/** The point of a box that is nearest to `at`. @param {Box} box @param {Point} at @returns {Point} */
export const nearestOf = ({ x, y, width, height }, at) => ({
  x: Math.max(x - width / 2, Math.min(x + width / 2, at.x)),
  y: Math.max(y - height / 2, Math.min(y + height / 2, at.y)),
});

/** @param {Box} box @param {Point} at */
export const gapTo = (box, at) => apart(nearestOf(box, at), at);

/**
 * The nearest box on the screen that `suits`, and is clear of those `taken`.
 * @param {Box} wanted @param {Box[]} taken @param {Screen} screen @param {(box: Box) => boolean} suits
 */
export function roomFor(wanted, taken, screen, suits = () => true) {
  const { x, y, width, height } = onScreen(wanted, screen);
  for (const [dx, dy] of STEPS) {
    const box = onScreen({ x: x + dx, y: y + dy, width, height }, screen);
    if (suits(box) && !taken.some((other) => collide(box, other))) return box;
  }
  return null;
}

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
const FAMILY = getComputedStyle(document.documentElement).getPropertyValue("--text");

/** The width of words in the board's bold type. @param {string} words @param {number} size */
export function widthOf(words, size) {
  ruler.font = `700 ${size}px ${FAMILY}`;
  return Math.ceil(ruler.measureText(words).width);
}
