// A row of boxes on a record sheet, crossed off as they are used.
import { html } from "./html.js";

const MOST_BOXES = 24;

/** @param {{label: string, left: number, of: number, round?: boolean}} props */
export function Boxes({ label, left, of, round }) {
  return html`<div class="boxes" role="img" aria-label="${label}: ${left} of ${of}">
    <small>${label}</small>
    <span class=${round ? "round" : ""}>
      ${of <= MOST_BOXES && Array.from({ length: of }, (_, at) => html`<i class=${at < left ? "" : "crossed"} />`)}
    </span>
    <b>${left}</b>
  </div>`;
}
