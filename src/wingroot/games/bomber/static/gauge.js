// What each level brings: cloud, flak, fighters and the bombs' aim.
import { html } from "wingroot/widgets/html.js";

/**
 * @import { ComponentChildren } from "preact"
 * @import { Captions } from "./server.js"
 */

const CLOUD = html`<svg viewBox="0 0 20 12" role="img" aria-label="in cloud">
  <path d="M4 11a3.3 3.3 0 0 1 0-6.5a5 5 0 0 1 9.5-.5a3.6 3.6 0 1 1 2 7z" />
</svg>`;

/** @param {{captions: Captions, level: number, planned?: number}} props */
export function Gauge({ captions: { cloud, flak_dice, fighter_needs, bombs_need }, level, planned }) {
  const levels = flak_dice.map((_, at) => at + 1);
  const looks = levels.map((each) =>
    [cloud.includes(each) && "cloud", each === level && "here", each === planned && "planned"]
      .filter(Boolean)
      .join(" "),
  );
  /** @param {string} name @param {ComponentChildren[]} cells */
  const row = (name, cells) =>
    html`<tr>
      <th scope="row">${name}</th>
      ${cells.map((cell, at) => html`<td class=${looks[at]}>${cell}</td>`)}
    </tr>`;
  /** @param {number} least */
  const orMore = (least) => `${least}+`;
  const headings = levels.map((each) => html`${each}${cloud.includes(each) && CLOUD}`);
  return html`<table class="gauge paper" aria-label="Levels">
    ${row("Level", headings)} ${row("Flak dice", flak_dice)} ${row("Fighter on", fighter_needs.map(orMore))}
    ${row("Bombs hit on", bombs_need.map(orMore))}
  </table>`;
}
