// The cutaway's lettering: each part's name and boxes, and a ring round what was just hit.
import { range } from "wingroot/art/paths.js";
import { html } from "wingroot/widgets/html.js";
import { Cross } from "./fittings.js";

/** @import { Hit, Part } from "./server.js" */

/**
 * Where the lettering stands, then the point that its line leads to. A port part is its twin's mirror image.
 * @type {Record<string, number[]>}
 */
const PLACES = {
  "nose-gun": [60, 10, 12, 20],
  oxygen: [-60, 10, -24, 122],
  engine: [150, 52, 120, 102],
  root: [92, 290, 56, 222],
  flap: [190, 262, 172, 232],
  "rear-gun": [92, 318, 11, 268],
  "ventral-gun": [92, 342, 11, 312],
  waist: [-92, 318, -22, 306],
  cables: [-92, 342, -13, 346],
  tail: [-92, 372, -12, 378],
  rudder: [92, 372, 4, 418],
  elevator: [140, 424, 104, 420],
};
/** The drawing shows the side, so these are lettered without it. @type {Record<string, string>} */
const WING_PARTS = { root: "Wing root", engine: "Engine", flap: "Flap", elevator: "Elevator" };
const BOX = 13;

/** @param {{part: Part}} props */
function Callout({ part: { key, name, hits, most, out } }) {
  const partName = key.replace(/^(port|starboard)-/, "");
  const [across, y, to, down] = PLACES[partName];
  const mirror = key.startsWith("port") ? -1 : 1;
  const [x, hand] = [across * mirror, Math.sign(across) * mirror];
  const words = WING_PARTS[partName] ?? name;
  /** @param {number} at */
  const box = (at) => x + hand * (at + 0.5) * BOX;
  return html`<g class="callout ${hand < 0 ? "port" : ""}">
    <path class="leader" d="M${to * mirror} ${down}L${x - hand * 8} ${y}H${x}" />
    ${range(most).map((at) => html`<rect x=${box(at) - 5.5} y=${y - 5.5} width="11" height="11" />`)}
    ${range(Math.min(hits, most)).map((at) => html`<${Cross} x=${box(at)} y=${y} size=${4.5} />`)}
    <text class=${out ? "state" : ""} x=${x + hand * (most * BOX + 4)} y=${y + 4.5}
      >${words}${out && " out"}</text
    >
  </g>`;
}

/** @param {{parts: Part[]}} props */
export const Callouts = ({ parts }) => parts.map((part) => html`<${Callout} part=${part} />`);

/**
 * The middle and radii of the ring for a result or, failing that, for its section.
 * @type {Record<string, number[]>}
 */
const RINGS = {
  engine: [105, 118, 32, 44],
  fuel: [171, 189, 44, 24],
  flaps: [140, 232, 58, 20],
  "wing-root": [56, 190, 22, 50],
  oxygen: [-17, 129, 18, 18],
  controls: [0, 86, 34, 14],
  rudder: [0, 428, 16, 32],
  elevator: [0, 422, 122, 20],
  nose: [0, 76, 42, 68],
  bay: [0, 194, 40, 54],
  waist: [0, 300, 38, 56],
  tail: [0, 396, 36, 46],
  wing: [244, 194, 62, 34],
};

/** @param {{hit: Hit}} props */
export function Struck({ hit: { section, side, result } }) {
  const placed = result in RINGS && (side !== null || RINGS[result][0] <= 0);
  const [x, y, rx, ry] = RINGS[placed ? result : section];
  return html`<ellipse class="struck" cx=${side === 0 && x > 0 ? -x : x} cy=${y} rx=${rx} ry=${ry} />`;
}
