// The targets' counters, standing and destroyed, and the ground that a machine-gun post covers.
import { disc, dot, range } from "wingroot/art/paths.js";
import { html } from "wingroot/widgets/html.js";
import { centre, outline } from "hexes/grid.js";

/** @import { Hex, Target } from "./server.js" */

const [INK, SAND, STEEL] = ["#2b2419", "#c2a566", "#59615c"];

/** @type {(d: string, colour: string, width: number) => import("wingroot/api/types.js").Markup} */
const stroke = (d, colour, width) => html`<path d=${d} fill="none" stroke=${colour} stroke-width=${width} />`;

const BAY = "M-26-8h12V8h28V-8h12";
const BAGS = range(9)
  .map((at) => dot([20 * Math.cos(0.2 + at * 0.342), -3 + 20 * Math.sin(0.2 + at * 0.342)]))
  .join("");

/** In hundredths of a hex. @type {Record<string, () => import("wingroot/api/types.js").Markup>} */
const PICTURES = {
  bay: () => [
    stroke(BAY, SAND, 16),
    stroke(BAY, INK, 7),
    stroke("M-8 8v15M8 8v15", INK, 2),
    html`<path d=${disc(-8, 7, 5) + disc(8, 7, 5)} fill="#8d978f" stroke=${INK} stroke-width="1.5" />`,
  ],
  post: () => [
    stroke(BAGS, INK, 11),
    stroke(BAGS, SAND, 8),
    stroke("M0-6-11-18M0-6 11-18M-5-15H5M0 10v17", INK, 3),
    stroke("M0-11V11", INK, 9),
    stroke("M0-1V11", STEEL, 5),
    stroke("M-6-7h-12", "#b08a3c", 5),
  ],
  battery: () => [
    stroke("M0 0V-24M-6-24H6M-17 0H17", INK, 5),
    stroke("M-18-11V13M18-11V13", INK, 7),
    stroke("M-18-10V12M18-10V12", "#8a5630", 3),
    stroke("M-11 7H11", STEEL, 5),
    stroke("M0-6V26", INK, 9),
    stroke("M0-6V26", STEEL, 5),
  ],
};

/** @param {{target: Target, name: string}} props */
export function Counter({ target: { kind, hex, points, destroyed_by }, name }) {
  const destroyed = destroyed_by !== null;
  const { x, y } = centre(hex);
  return html`<g
    class="counter ${destroyed ? "destroyed" : ""}"
    transform="translate(${x} ${y}) scale(0.0092)"
  >
    <title>
      ${name} in column ${hex[0]}: ${points} point${points === 1 ? "" : "s"}${destroyed ? ", destroyed" : ""}
    </title>
    <rect class="edge" x="-32" y="-31" width="68" height="68" rx="8" />
    <rect class="card" x="-34" y="-34" width="68" height="68" rx="8" />
    <g class="picture">${PICTURES[kind]()}</g>
    ${destroyed && html`<path class="struck" d="M-24-24 24 24M24-24-24 24" />`}
    <circle cx="-29" cy="-29" r="15" />
    <text x="-29" y="-21">${points}</text>
    <text class="column" y="56">col ${hex[0]}</text>
  </g>`;
}

/** @param {{hexes: Hex[]}} props */
export function Covered({ hexes }) {
  return html`<path class="covered" d=${hexes.map((hex) => outline(hex, 0.94)).join("")} />`;
}
