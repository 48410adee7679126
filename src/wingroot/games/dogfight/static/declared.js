// The fire that a side has declared so far. The view holds no other side's.
import { html } from "wingroot/widgets/html.js";

/** @import { State } from "./server.js" */

/** A line from each firer to his target, so that wingmen can spread their fire. @param {{view: State}} props */
export function DeclaredLines({ view: { declared, places } }) {
  return declared.map(({ aircraft, target }) => {
    if (target === null) return null;
    const [from, to] = [places[aircraft], places[target]];
    return html`<path class="sight declared" d="M${from.x} ${from.y}L${to.x} ${to.y}" />`;
  });
}

/** @param {{view: State}} props */
export function DeclaredList({ view: { declared, aircraft } }) {
  const orders = declared.map(({ aircraft: firer, facing, target }) => {
    const who = aircraft[firer].name + (facing === "rear" ? "'s rear gunner" : "");
    return `${who} ${target === null ? "holds fire" : `fires at ${aircraft[target].name}`}.`;
  });
  return (
    orders.length > 0 && html`<small class="declared"><b>Declared in secret:</b> ${orders.join(" ")}</small>`
  );
}
