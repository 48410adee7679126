// Small builders of SVG path data, so that many shapes can share one element.

/** @typedef {[x: number, y: number]} Point */

/** @param {Point} point */
const pair = ([x, y]) => `${+x.toFixed(2)} ${+y.toFixed(2)}`;

/** @param {Point[]} points */
export const line = (points) => `M${points.map(pair).join(" ")}`;

/** @param {Point[]} points */
export const polygon = (points) => `${line(points)}z`;

/**
 * A line of no length: a round cap makes it a dot as wide as the stroke.
 * @param {Point} point
 */
export const dot = (point) => `M${pair(point)}h0`;

/** @type {(x: number, y: number, rx: number, ry?: number) => string} */
export const disc = (x, y, rx, ry = rx) =>
  `M${pair([x - rx, y])}a${pair([rx, ry])} 0 1 0 ${pair([2 * rx, 0])}` +
  `a${pair([rx, ry])} 0 1 0 ${pair([-2 * rx, 0])}z`;

/**
 * Complete a shape that is symmetrical about the x axis.
 * @param {string} half Absolute M, L, Q and C commands, with spaces between the numbers.
 */
export function mirrored(half) {
  const steps = half.split(/(?=[LQC])/).map((step) => ({
    command: step[0],
    points: [...step.matchAll(/(-?[\d.]+) (-?[\d.]+)/g)].map(([, x, y]) => pair([+x, -y])),
  }));
  const ends = steps.map(({ points }) => points[points.length - 1]);
  const back = steps
    .slice(1)
    .map(({ command, points }, i) => command + [...points.slice(0, -1).reverse(), ends[i]].join(" "));
  return `${half}L${ends[ends.length - 1]}${back.reverse().join("")}z`;
}

/**
 * The whole numbers from 0 up to `count`.
 * @param {number} count
 */
export const range = (count) => Array.from({ length: Math.ceil(count) }, (_, i) => i);
