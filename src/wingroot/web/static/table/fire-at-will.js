// "Fire at will": offered at every fire prompt, and in sight for as long as any pilot is under it.
import { useState } from "preact/hooks";
import { Dialog } from "../widgets/dialog.js";
import { html } from "../widgets/html.js";

/** @import { Snapshot } from "../api/types.js" */
/** @import { StandingOrders } from "./use-standing-orders.js" */

const KIND = "fire_at_will";
const PERCENTS = [0, 10, 20, 30, 40, 50, 60, 70, 80, 90];

/** @param {number} percent */
const wordsFor = (percent) => (percent ? `Fire at ${percent}% or better` : "Fire at any chance");

/** @param {{game: Snapshot, standingOrders: StandingOrders, asked: boolean}} props */
export function FireAtWill({ game, standingOrders, asked }) {
  const [open, setOpen] = useState(false);
  const { pilots, my_pilots, deciding, outcome } = game;
  // Where two sides share a screen, each sees only its own orders.
  const side = pilots[deciding.find((at) => my_pilots.includes(at)) ?? my_pilots[0]]?.side;
  const flight = my_pilots.filter((at) => pilots[at].side === side && !pilots[at].out);
  const held = standingOrders.held(KIND).filter(({ pilot }) => flight.includes(pilot));
  const offered = asked && standingOrders.offered(KIND);
  if (outcome || !(open || offered || held.length)) return null;

  const label = held.length ? "Firing at will" : "Fire at will…";
  return html`<button class="at-will" onClick=${() => setOpen(true)}>${label}</button> ${
      open && html`<${Terms} ...${{ game, flight, standingOrders }} onClose=${() => setOpen(false)} />`
    }`;
}

/** @param {{game: Snapshot, flight: number[], standingOrders: StandingOrders, onClose: () => void}} props */
function Terms({ game, flight, standingOrders, onClose }) {
  // Nothing is sent until the button is pressed: a slip in the list must not fire a shot.
  const [picked, setPicked] = useState(/** @type {Record<number, string>} */ ({}));
  /** @param {number} at */
  const valueOf = (at) =>
    picked[at] ?? String(standingOrders.held(KIND).find(({ pilot }) => pilot === at)?.terms.percent ?? "");
  /** @param {number} at @param {Event} event */
  const pick = (at, event) =>
    setPicked({ ...picked, [at]: /** @type {HTMLSelectElement} */ (event.target).value });
  const changed = flight.filter((at) => at in picked);
  function give() {
    /** @param {string} value */
    const termsOf = (value) => (value ? { percent: Number(value) } : null);
    standingOrders.give(
      KIND,
      changed.map((pilot) => ({ pilot, terms: termsOf(picked[pilot]) })),
    );
    onClose();
  }
  return html`<${Dialog} title="Fire at will" onClose=${onClose}>
    <div class="at-will-terms">
      <p>
        A pilot with only one target fires if his chance of damage is at least what you pick, and otherwise
        holds fire. You are not asked, and need not have the page open. A choice of targets is still yours.
      </p>
      ${flight.map(
        (at) =>
          html`<label key=${at}>
            <b>${game.pilots[at].name}</b>
            <select value=${valueOf(at)} onChange=${(/** @type {Event} */ event) => pick(at, event)}>
              <option value="">Ask me</option>
              ${PERCENTS.map((percent) => html`<option value=${percent}>${wordsFor(percent)}</option>`)}
            </select>
          </label>`,
      )}
      <button class="primary" disabled=${!changed.length} onClick=${give}>Give the order</button>
    </div>
  <//>`;
}
