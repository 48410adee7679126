// Who flies each aircraft, and what they are doing. It stands where the orders would, while there are none.
import { Badge } from "../art/liveries.js";
import { html } from "../widgets/html.js";
import { flownBy } from "./players.js";

/** @import { Snapshot } from "../api/types.js" */

/** @param {Snapshot} game @param {number} pilot */
function status({ pilots, deciding, next_up }, pilot) {
  if (pilots[pilot].out) return "out";
  if (deciding.includes(pilot)) return "deciding";
  return next_up[0] === pilot ? "next" : "";
}

/** @param {{game: Snapshot, settled: boolean}} props Until `settled`, a status would run ahead of the board. */
export function Roster({ game, settled }) {
  const rows = game.pilots.map(({ name, side }, pilot) => {
    const doing = settled ? status(game, pilot) : "";
    return html`<li class=${doing}>
      <span><${Badge} side=${side} /> <b>${name}</b> (${flownBy(game, pilot)})</span><i>${doing}</i>
    </li>`;
  });
  return html`<section class="roster paper" aria-label="Players">
    <ul>
      ${rows}
    </ul>
  </section>`;
}
