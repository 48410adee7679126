// A line round the hexes that the posts or the scout can fire into.
import { html } from "wingroot/widgets/html.js";
import { centre, towards } from "hexes/grid.js";

/** @import { Point } from "wingroot/api/types.js" */
/** @import { Hex } from "./server.js" */

/** @param {{hexes: Hex[], look: string}} props */
export function Zone({ hexes, look }) {
  /** @param {Point} point */
  const key = ({ x, y }) => `${Math.round(x / Math.sqrt(0.75))} ${Math.round(y * 2)}`;
  const inside = new Set(hexes.map((hex) => key(centre(hex))));
  /** @type {(hex: Hex, facing: number) => string} */
  const side = (hex, facing) => {
    const [from, to] = [-0.5, 0.5].map((turn) => towards(hex, facing + turn, 1 / Math.sqrt(3)));
    return inside.has(key(towards(hex, facing, 1))) ? "" : `M${from.x} ${from.y} ${to.x} ${to.y}`;
  };
  const edge = hexes.flatMap((hex) => [0, 1, 2, 3, 4, 5].map((facing) => side(hex, facing))).join("");
  return html`<g class="zone ${look}"><path d=${edge} /><path d=${edge} /></g>`;
}
