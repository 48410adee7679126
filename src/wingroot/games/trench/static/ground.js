// All that lies still: the front, its hexes, and the ground that the posts cover.
import { useMemo } from "preact/hooks";
import { html } from "wingroot/widgets/html.js";
import { Grid } from "hexes/overlays.js";
import { Covered } from "./counters.js";
import { Front } from "./front.js";

/** @param {{view: import("./types.js").View, rules: import("./types.js").Rules}} props */
export function Ground({ view: { map, targets }, rules: { front } }) {
  const land = useMemo(
    () => html`<${Front} map=${map} row=${front.bay.row} /><${Grid} map=${map} />`,
    [map.columns, map.rows],
  );
  const posts = targets.filter((each) => each.kind === "post" && each.destroyed_by === null);
  return html`${land}${front.post_damage > 0 && html`<${Covered} map=${map} posts=${posts} reach=${front.post_range} />`}`;
}
