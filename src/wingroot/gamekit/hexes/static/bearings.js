// What keeps a player's bearings while only part of the map is in sight.
import { range } from "wingroot/art/paths.js";
import { html } from "wingroot/widgets/html.js";
import { Pin } from "wingroot/board/stage.js";
import { centre } from "./grid.js";

/** @typedef {import("wingroot/board/camera.js").Camera} Camera */

const MARGIN_PIXELS = 13;
const NUMBER_PIXELS = 15;
const POINTER_PIXELS = 22;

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
 * Beside the map, or at the edge of the screen once that is out of sight. A small map has room for only some.
 * @param {{camera: Camera, rows: number}} props
 */
export function RowNumbers({ camera, rows }) {
  const every = [1, 2, 5].find((step) => step * camera.scale >= NUMBER_PIXELS) ?? 10;
  return html`<g class="row-numbers">
    ${range(Math.floor(rows / every)).map((at) => {
      const row = (at + 1) * every;
      const { x, y } = centre([1, row]);
      const shown = inSight(camera, { x: x - Math.max(0.95, 0.6 + 9 / camera.scale), y });
      return shown.y === y && html`<${Pin} camera=${camera} at=${shown}><text y="4">${row}</text><//>`;
    })}
  </g>`;
}

/** @typedef {{hex: import("./server.js").Hex, label: string | number}} Pointed */

/**
 * Pointers at the edge of the screen to what is not well in sight. They queue rather than overlap.
 * @param {{camera: Camera, to: Pointed[]}} props
 */
export function Pointers({ camera, to }) {
  const gap = POINTER_PIXELS / camera.scale;
  /** @type {import("wingroot/api/types.js").Point[]} */
  const taken = [];
  return to.map(({ hex, label }) => {
    const at = centre(hex);
    const shown = inSight(camera, at);
    if (!camera.scale || (shown.x === at.x && shown.y === at.y)) return null;
    const angle = Math.atan2(at.y - shown.y, at.x - shown.x);
    while (taken.some(({ x, y }) => Math.hypot(x - shown.x, y - shown.y) < gap * 0.85)) {
      shown.x -= gap * Math.cos(angle);
      shown.y -= gap * Math.sin(angle);
    }
    taken.push(shown);
    return html`<${Pin} camera=${camera} at=${shown}>
      <g class="pointer">
        <path d="M14 0L4-7.5A8.5 8.5 0 1 0 4 7.5z" transform="rotate(${(angle * 180) / Math.PI})" />
        <text y="4">${label}</text>
      </g>
    <//>`;
  });
}

/** @param {{camera: Camera} & Pointed} props */
export const Pointer = ({ camera, hex, label }) =>
  html`<${Pointers} camera=${camera} to=${[{ hex, label }]} />`;
