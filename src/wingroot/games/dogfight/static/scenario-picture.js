// A scenario's card: its opening position from close above, and its small print.
import { Liveried } from "wingroot/art/liveries.js";
import { html } from "wingroot/widgets/html.js";
import { Cloth } from "./cloth.js";
import { Figure } from "./figure.js";

/** @import { Rules, Setup, State } from "./server.js" */

const SHAPE = 16 / 10;
// The share of the picture that the pieces spread over, and the fewest inches that it shows.
const FILL = { across: 0.76, down: 0.64, least: 14 };
// Models are drawn as if the picture were this wide.
const MODEL_SPAN = 11.5;

/** @param {number[]} all */
function extent(all) {
  const [least, most] = [Math.min(...all), Math.max(...all)];
  return { middle: (least + most) / 2, spread: most - least };
}

/** @param {{view: State, rules: Rules}} props */
export function ScenarioPicture({ view: { table, aircraft, places, targets }, rules }) {
  const points = [...places, ...targets];
  const [across, down] = [extent(points.map(({ x }) => x)), extent(points.map(({ y }) => y))];
  const width = Math.max(across.spread / FILL.across, (down.spread / FILL.down) * SHAPE, FILL.least);
  const depth = width / SHAPE;
  const box = [across.middle - width / 2, down.middle - depth / 2, width, depth];
  // The cloth is only scenery here, so it is stretched from its middle until it fills the picture.
  const stretch = Math.max(
    1,
    (Math.abs(2 * across.middle - table.width) + width) / table.width,
    (Math.abs(2 * down.middle - table.depth) + depth) / table.depth,
  );
  const shift = [table.width, table.depth].map((span) => (span * (1 - stretch)) / 2);
  const size = width / MODEL_SPAN;
  const radius = Math.max(rules.table.target_radius, size * 0.9);
  const picture = html`<svg class="dogfight" viewBox=${box.join(" ")}>
    <g transform="translate(${shift.join(" ")}) scale(${stretch})">
      <${Cloth} width=${table.width} depth=${table.depth} />
    </g>
    ${targets.map(({ x, y }) => html`<${Figure} place=${{ x, y, heading: 0 }} size=${radius} />`)}
    ${aircraft.map(
      ({ side, type, post, fate }, at) =>
        html`<${Figure}
          ...${{ side, type, size }}
          post=${post?.kind}
          late=${fate === "waiting"}
          place=${places[at]}
        />`,
    )}
  </svg>`;
  return html`<${Liveried} markings=${table.markings}>${picture}<//>`;
}

/** @param {Setup} setup */
export function scenarioNote({ sides }) {
  const skilled = sides.some(({ pilots = [] }) => pilots.some(({ skill }) => skill));
  return skilled ? "House scenario. Its starting skill departs from Printed D18." : "House scenario.";
}
