// The raid's ground: the sea, the enemy coast, fields, the targets and the batteries.
import { disc, range } from "wingroot/art/paths.js";
import { html } from "wingroot/widgets/html.js";
import { centre, hexesOf, outline } from "hexes/grid.js";
import { Grid } from "hexes/overlays.js";

/** @import { Hex, Map as HexMap } from "hexes/server.js" */
/** @import { Target } from "./server.js" */

const CROPS = ["#b3b47e", "#a3ab74", "#c4bb85", "#98a46f", "#bab583"];

/** A die roll for a hex, the same at every drawing. @param {Hex} hex @param {number} sides */
const scatter = ([column, row], sides) =>
  Math.floor(Math.abs(Math.sin(column * 12.99 + row * 78.23)) * 9973) % sides;

/** @param {Hex[]} hexes @param {(x: number, y: number, hex: Hex) => string} draw */
const drawEach = (hexes, draw) => hexes.map((hex) => draw(centre(hex).x, centre(hex).y, hex)).join("");

/** @param {Hex[]} hexes */
const tiles = (hexes, size = 1.01) => hexes.map((hex) => outline(hex, size)).join("");

/** @param {{hex: Hex, children: import("wingroot/api/types.js").Markup}} props Children are drawn 100 to a hex. */
export const On = ({ hex, children }) =>
  html`<g transform="translate(${centre(hex).x} ${centre(hex).y}) scale(0.01)">${children}</g>`;

const WORKS = html`<path
    fill="#7b3b2a"
    stroke="#2b2419"
    stroke-width="3"
    d="M-38 28V-2l17-13V-2l17-13V-2l17-13V4h6l2-44h10l3 44h4v24z"
  />
  <path stroke="#f3d88a" stroke-width="9" stroke-dasharray="8 7" d="M-31 14h62" />`;

const ENGINE = html`<path
    fill="#7b3b2a"
    stroke="#2b2419"
    stroke-width="3"
    d="M-38 14V-28h26v18h30l-3-20h16l-3 20h8v24z"
  />
  <path fill="#2b2419" d="${disc(-22, 18, 12)}${disc(4, 21, 9)}${disc(25, 21, 9)}M-42 30h84v5h-84z" />`;

const ANCHOR = html`<path
  fill="none"
  stroke="#7b3b2a"
  stroke-width="9"
  stroke-linecap="round"
  d="${disc(0, -32, 9)}M0-22V38M-18-10h36M-34 10Q-28 36 0 38Q28 36 34 10"
/>`;

/** Any other target is drawn as a factory. @type {Record<string, import("wingroot/api/types.js").Markup>} */
const EMBLEMS = { "rail yard": ENGINE, dock: ANCHOR };

/** @param {Target} target */
const emblem = ({ name, hex }) =>
  html`<${On} hex=${hex}>
    <circle r="60" fill="#f3ead3cc" stroke="#8c2f24" stroke-width="9" />${EMBLEMS[name] ?? WORKS}
  <//>`;

const BATTERY = html`<circle
    r="29"
    fill="#d8c89b"
    stroke="#5a4a2c"
    stroke-width="9"
    stroke-dasharray="13 3"
  />
  <path stroke="#2b2419" stroke-width="6" d="M-17-17l34 34M17-17l-34 34" />
  <path stroke="#2b2419" stroke-width="9" d="M0 0L8 44" /><circle r="11" fill="#8c2f24" />`;

/**
 * `coast` is the first row of land.
 * @param {{map: HexMap, coast: number, targets: Target[], batteries: {hex: Hex, covers: Hex[]}[]}} props
 */
export function Country({ map, coast, targets, batteries }) {
  const hexes = hexesOf(map);
  const [sea, land] = [hexes.filter(([, row]) => row < coast), hexes.filter(([, row]) => row >= coast)];
  const waves = drawEach(
    sea.filter((hex) => !scatter(hex, 3)),
    (x, y) => `M${x - 0.3} ${y}q.1-.12.2 0t.2 0t.2 0`,
  );
  const furrows = drawEach(
    land.filter((hex) => scatter(hex, 7) === 1),
    (x, y) =>
      range(4)
        .map((at) => `M${x - 0.32 + at * 0.16} ${y - 0.28}l.16 .56`)
        .join(""),
  );
  const woods = drawEach(
    land.filter((hex) => !scatter(hex, 11)),
    (x, y) => disc(x - 0.15, y + 0.1, 0.16) + disc(x + 0.16, y + 0.12, 0.14) + disc(x, y - 0.13, 0.17),
  );
  /** @param {number} crop */
  const fieldsOf = (crop) => tiles(land.filter((hex) => scatter(hex, CROPS.length) === crop));
  return html`<path fill="#6f98a6" d=${tiles(sea)} />
    <path fill="none" stroke="#d9e8e6aa" stroke-width="0.03" d=${waves} />
    <path
      fill="#eadba8"
      stroke="#dcebe6"
      stroke-width="0.08"
      d=${tiles(
        land.filter(([column, row]) => row === coast && column > 1 && column < map.columns),
        1.16,
      )}
    />
    ${CROPS.map((fill, crop) => html`<path fill=${fill} d=${fieldsOf(crop)} />`)}
    <path stroke="#6f6a3c55" stroke-width="0.03" d=${furrows} /><path fill="#687f52" d=${woods} />
    ${batteries.map(({ covers }) => html`<path class="covered" d=${tiles(covers, 0.96)} />`)}
    <${Grid} map=${map} />
    <${On} hex=${[3, coast - 1]}><text class="place" y="5">Enemy coast</text><//>
    ${batteries.map(({ hex }) => html`<${On} hex=${hex}>${BATTERY}<//>`)} ${targets.map(emblem)}`;
}
