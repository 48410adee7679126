// What keeps a player's bearings while only part of the map is in sight.
import { range } from "wingroot/art/paths.js";
import { html } from "wingroot/widgets/html.js";
import { Pin } from "wingroot/board/stage.js";
import { centre } from "./grid.js";

/** @typedef {import("wingroot/board/camera.js").Camera} Camera */

const MARGIN_PIXELS = 13;

/**
 * The point itself, or the nearest that is well in sight.
 * @param {Camera} camera
 * @param {import("wingroot/api/types.js").Point} point
 */
function inSight({ sight, scale }, { x, y }) {
  const margin = MARGIN_PIXELS / scale;
  return {
    x: Math.min(Math.max(x, sight.left + margin), sight.right - margin),
    y: Math.min(Math.max(y, sight.top + margin), sight.bottom - margin),
  };
}

/**
 * Beside the map, or at the edge of the screen once that is out of sight.
 * @param {{camera: Camera, rows: number}} props
 */
export function RowNumbers({ camera, rows }) {
  return html`<g class="row-numbers">
    ${range(rows).map((at) => {
      const { x, y } = centre([1, at + 1]);
      const shown = inSight(camera, { x: x - 0.95, y });
      return shown.y === y && html`<${Pin} camera=${camera} at=${shown}><text y="4">${at + 1}</text><//>`;
    })}
  </g>`;
}

/**
 * A pointer at the edge of the screen to a target that is out of sight.
 * @param {{camera: Camera, hex: import("./server.js").Hex, label: string | number}} props
 */
export function Pointer({ camera, hex, label }) {
  const [at, { left, right, top, bottom }] = [centre(hex), camera.sight];
  if (at.x > left && at.x < right && at.y > top && at.y < bottom) return null;
  const shown = inSight(camera, at);
  const degrees = (Math.atan2(at.y - shown.y, at.x - shown.x) * 180) / Math.PI;
  return html`<${Pin} camera=${camera} at=${shown}>
    <g class="pointer">
      <path d="M14 0L4-7.5A8.5 8.5 0 1 0 4 7.5z" transform="rotate(${degrees})" /><text y="4">${label}</text>
    </g>
  <//>`;
}
