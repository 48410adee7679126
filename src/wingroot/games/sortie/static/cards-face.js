// One flight card, in the manner of a recognition card.
import { useAttempt } from "wingroot/widgets/hooks.js";
import { html } from "wingroot/widgets/html.js";
import { Ruled } from "wingroot/widgets/rulebook.js";
import { Silhouette } from "./silhouettes.js";

/**
 * @import { FullCard, Kind, Step } from "./server.js"
 * @typedef {{id?: number | null, aircraft: Kind, card: FullCard}} Entry
 * @typedef {import("wingroot/pages/cards.js").CardsProps<Entry>} Props
 */

const MOST_BOXES = 80;
// On a phone an open card is taller than the screen.
const ROOMY = "(min-width: 801px) and (min-height: 501px)";

/** Rounded down, as in the card's working. @param {number} value */
export const tenths = (value) => Math.floor(value * 10 + 1e-6) / 10;

/** @param {number} value */
const figure = (value) => tenths(value).toLocaleString("en");

/** @param {{steps: Step[]}} props */
function Steps({ steps }) {
  return html`<dl class="steps">
    ${steps.map(
      ({ rule, label, text }) =>
        html`<dt><span class="label ${label}">${label}</span></dt>
          <dd><${Ruled} text="${text} (${rule})" /></dd>`,
    )}
  </dl>`;
}

/** @param {{turns: number}} props */
function Fuel({ turns }) {
  const boxes = Math.min(turns, MOST_BOXES);
  return html`<div class="fuel-boxes" role="img" aria-label="${turns} turns of fuel">
    ${Array.from({ length: boxes }, (_, at) => html`<i>${at + 1}</i>`)}
    ${turns > boxes && html`<small>and ${figure(turns - boxes)} more turns</small>`}
  </div>`;
}

/**
 * The player's own card has buttons as its children, and may have a note or a fault about the last one pressed.
 * @param {{entry: Entry, fly: Props["fly"], children?: unknown, removed?: boolean, note?: unknown, fault?: string}} props
 */
export function FlightCard({ entry: { id, card }, fly, children, removed, note, fault }) {
  const [attempt, trouble] = useAttempt();
  const { fight } = card;
  const headlines = [
    [`${figure(card.per_turn)}″`, "a turn"],
    [`${figure(card.per_phase)}″`, "a phase"],
    [`${card.runway}″`, "runway"],
    [figure(card.endurance), "turns"],
  ];
  /** @param {string} name @param {string[]} levels @param {string} rule */
  const row = (name, levels, rule) =>
    html`<tr>
      <th scope="row"><${Ruled} text="${name} (${rule})" /></th>
      ${levels.map((level) => html`<td>${level}</td>`)}
    </tr>`;
  return html`<article class="flight-card paper ${removed ? "removed" : ""}" aria-label=${card.name}>
    <header>
      <svg viewBox="-1.25 -1.25 2.5 2.5" aria-hidden="true">
        <circle r="1.2" />
        <path class="sight" d="M-1.2 0H1.2M0-1.2V1.2" />
        <g transform="rotate(-90)"><${Silhouette} klass=${card.klass} side=${0} /></g>
      </svg>
      <div>
        <small>${card.klass}${card.vstol && " · V/STOL"}${!id && " · approximate"}</small>
        <h3>${card.name}</h3>
        <p>${figure(card.max_mph)} mph · ${figure(card.range_miles)} miles</p>
      </div>
    </header>
    <ul class="headlines">
      ${headlines.map(([value, what]) => html`<li><b>${value}</b> ${what}</li>`)}
    </ul>
    <div class="controls">
      ${note} ${(trouble || fault) && html`<p class="trouble" role="alert">${trouble || fault}</p>`}
      <footer>
        ${
          fight
            ? html`<button class="primary" onClick=${() => attempt(() => fly(fight))}>Fly it</button>
                <small>
                  Raid with ${fight.sides[0].aircraft.length}, against the bot's
                  ${fight.sides[1].aircraft.length} of the same type.
                </small>`
            : html`<p class="grounded"><${Ruled} text=${card.no_fight} /></p>`
        }
        ${children}
      </footer>
    </div>
    <details open=${!!id && matchMedia(ROOMY).matches}>
      <summary>The working, and how it flies</summary>
      <${Steps} steps=${card.working} />
      <table>
        <thead>
          <tr>
            <th>Phase</th>
            ${card.take_off.map((_, at) => html`<th>${at + 1}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${row("Take-off", card.take_off, "S7")}${row("Landing", card.landing, "S8")}
        </tbody>
      </table>
      <${Steps} steps=${card.handling} />
      <h4>Fuel: tick a box each turn</h4>
      <${Fuel} turns=${card.endurance} />
    </details>
  </article>`;
}
