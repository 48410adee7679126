// What tells one aircraft of a flight from the others, on its model and along its track.
import { Marking, useLiveries } from "wingroot/art/liveries.js";
import { html } from "wingroot/widgets/html.js";

/** A livery's marking on a disc, in pixels about 0, 0. @param {{livery: number}} props */
export function Emblem({ livery }) {
  const { colour, mark } = useLiveries()[livery];
  return html`<g class="emblem ${mark}"
    ><circle r="9" fill=${colour} /><${Marking} side=${livery} size=${13}
  /></g>`;
}

/** The same, to stand before a name in a line of text. @param {{livery: number}} props */
export function EmblemBadge({ livery }) {
  return html`<svg class="emblem-badge" aria-hidden="true" viewBox="-10 -10 20 20">
    <${Emblem} livery=${livery} />
  </svg>`;
}
