// Where hexes lie on the board. Neighbours' centres are one unit apart; north is up, and row 1 is at y = 0.
import { range } from "wingroot/art/paths.js";
import { around } from "wingroot/board/camera.js";

/**
 * @typedef {import("./server.js").Hex} Hex
 * @typedef {import("./server.js").Map} HexMap
 * @typedef {import("wingroot/api/types.js").Point} Point
 */

const ACROSS = Math.sqrt(3) / 2;

/** @param {Hex} hex @returns {Point} */
export const centre = ([column, row]) => ({ x: (column - 1) * ACROSS, y: 1 - row - (column % 2 ? 0 : 0.5) });

/** A facing as degrees clockwise from east, which is how the models are drawn. @param {number} facing */
export const degreesOf = (facing) => facing * 60 - 90;

/**
 * The point `units` from a hex's centre in a facing.
 * @param {Hex} hex
 * @param {number} facing
 * @param {number} units
 */
export function towards(hex, facing, units) {
  const [{ x, y }, angle] = [centre(hex), (degreesOf(facing) * Math.PI) / 180];
  return { x: x + units * Math.cos(angle), y: y + units * Math.sin(angle) };
}

/** A hex's outline as path data. @param {Hex} hex */
export function outline(hex, size = 1) {
  const corners = range(6).map((corner) => towards(hex, corner + 0.5, size / Math.sqrt(3)));
  return `M${corners.map(({ x, y }) => `${x.toFixed(3)} ${y.toFixed(3)}`).join(" ")}z`;
}

/** A polyline's points, through the middle of each hex. @param {Hex[]} hexes */
export const pointsOf = (hexes) =>
  hexes
    .map(centre)
    .map(({ x, y }) => `${x},${y}`)
    .join(" ");

/** @param {HexMap} map @returns {Hex[]} */
export const hexesOf = ({ columns, rows }) =>
  range(columns).flatMap((column) => range(rows).map((row) => /** @type {Hex} */ ([column + 1, row + 1])));

/** The map, with room for the hexes just off it. @param {HexMap} map */
export const boundsOf = (map) => around(hexesOf(map).map(centre), 1.7);

/** @param {Hex} one @param {Hex} other */
export const sameHex = (one, other) => one[0] === other[0] && one[1] === other[1];
