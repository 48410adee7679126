// A target's name and worth, on whichever side of it the aircraft and its plan leave free.
import { html } from "wingroot/widgets/html.js";
import { Pin } from "wingroot/board/stage.js";
import { centre } from "hexes/grid.js";
import { ARROW_PIXELS, arrowOf } from "hexes/use-hex-plan.js";

/**
 * @import { HexPlanner } from "hexes/use-hex-plan.js"
 * @import { Camera } from "wingroot/board/camera.js"
 * @import { Hex } from "hexes/server.js"
 * @import { Target } from "./server.js"
 * @typedef {{x: number, y: number, radius: number}} Disc In hexes.
 */

const LETTER_PIXELS = 7;
const LINE_PIXELS = 18;
// In hexes. A model's counts its level badge.
const MODEL_RADIUS = 0.7;
const TARGET_RADIUS = 0.7;

/**
 * What a label must not lie on.
 * @param {Hex} aircraft
 * @param {HexPlanner} planner
 * @param {number} scale
 * @returns {Disc[]}
 */
export const obstacles = (aircraft, { plan, arrows }, scale) => [
  ...(plan ? [aircraft, plan.end.hex] : [aircraft]).map((hex) => ({ ...centre(hex), radius: MODEL_RADIUS })),
  ...arrows.map((each) => ({ ...arrowOf(each, scale), radius: ARROW_PIXELS / scale })),
];

/**
 * It keeps its size, so that the targets can be compared with the whole map in sight.
 * @param {{camera: Camera, target: Target, avoid: Disc[]}} props
 */
export function TargetLabel({ camera, target: { name, hex, worth }, avoid }) {
  const text = `${name}: ${worth}`;
  const { x, y } = centre(hex);
  const { scale, sight } = camera;
  const [halfWidth, halfHeight] = [(text.length * LETTER_PIXELS) / 2 / scale, LINE_PIXELS / 2 / scale];
  const inwards = x > (sight.left + sight.right) / 2 ? -1 : 1;
  const spots = [0, 0.5, 1].flatMap((further) => [
    { x, y: y - TARGET_RADIUS - halfHeight - further },
    { x: x + inwards * (TARGET_RADIUS + halfWidth + further), y },
    { x, y: y + TARGET_RADIUS + halfHeight + further },
  ]);
  /** @param {import("wingroot/api/types.js").Point} spot */
  const free = (spot) =>
    avoid.every(
      (disc) =>
        Math.abs(disc.x - spot.x) >= halfWidth + disc.radius ||
        Math.abs(disc.y - spot.y) >= halfHeight + disc.radius - 0.01,
    );
  return html`<${Pin} camera=${camera} at=${(scale && spots.find(free)) || { x, y: y - 1 }}>
    <text class="target-label" y="4">${text}</text>
  <//>`;
}
