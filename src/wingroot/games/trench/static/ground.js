// The layer that does not move: the front, its hexes, and the ground that the posts cover.
import { useMemo } from "preact/hooks";
import { html } from "wingroot/widgets/html.js";
import { Grid } from "hexes/overlays.js";
import { Covered } from "./counters.js";
import { Front } from "./front.js";

/** @import { Hex, Rules, State } from "./server.js" */

/** @param {{view: State, rules: Rules, covered: Hex[]}} props */
export function Ground({ view: { map }, rules: { front }, covered }) {
  const land = useMemo(
    () => html`<${Front} map=${map} row=${front.bay.row} /><${Grid} map=${map} />`,
    [map.columns, map.rows],
  );
  return html`${land}<${Covered} hexes=${covered} />`;
}
