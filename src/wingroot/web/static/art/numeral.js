// The number that tells an aircraft from others of its name, worn on the model.
import { html } from "../widgets/html.js";
import { useLiveries } from "./liveries.js";

/** The 2 of "Camel #2". @param {string} name */
export const numberOf = (name) => name.match(/#(\d+)$/)?.[1];

/** Drawn in pixels. @param {{name: string, side: number, x: number, y: number}} props */
export function Numeral({ name, side, x, y }) {
  const { colour } = useLiveries()[side];
  const number = numberOf(name);
  if (!number) return null;
  return html`<g class="numeral" transform="translate(${x} ${y})">
    <circle r="8" fill=${colour} /><text y="4">${number}</text>
  </g>`;
}
