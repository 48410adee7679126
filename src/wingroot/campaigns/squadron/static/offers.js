// The day's orders, pinned to the blackboard.
import { Odds } from "wingroot/table/choices.js";
import { html } from "wingroot/widgets/html.js";
import { Ruled } from "wingroot/widgets/rulebook.js";

/**
 * @import { OfferCard } from "./server.js"
 * @import { Scene } from "./types.js"
 */

/** @param {{offer: OfferCard, side: number}} props */
const Terms = ({ offer, side }) =>
  html`<p class="faint"><${Ruled} text=${offer.places} /></p>
    <p><${Ruled} text=${offer.stake[side]} /></p>
    <p><${Ruled} text=${offer.risk[side]} /></p>`;

/** @param {{offer: OfferCard}} props */
const Heading = ({ offer }) =>
  html`<header>
    <h3>${offer.name}</h3>
    <span class="worth">worth <b>${offer.worth}</b></span>
  </header>`;

/** @param {{scene: Scene, deciding: boolean}} props */
export function Offers({ scene: { mess, side, orders }, deciding }) {
  /** @param {OfferCard} offer @param {number} at */
  function slip(offer, at) {
    const suggested = orders.suggestion?.offer === at;
    const choose = () => orders.act({ is: "Choose", offer: at });
    return html`<article class="slip paper" aria-label=${offer.name}>
      <${Heading} offer=${offer} />
      <p class="task"><${Ruled} text=${offer.task[side]} /></p>
      <${Terms} offer=${offer} side=${side} />
      ${offer.odds.length > 0 && html`<${Odds} odds=${offer.odds} />`}
      ${
        deciding &&
        html`<button class=${suggested ? "primary" : ""} disabled=${!orders.ready} onClick=${choose}>
          Choose ${offer.name}
        </button>`
      }
    </article>`;
  }
  return html`<div class="slips">${mess.offers.map(slip)}</div>
    <p class="advice">${deciding && orders.advice && `Suggested: ${orders.advice}`}</p>
    <small class="chalk-note"
      ><${Ruled} text=${mess.offers.find((each) => each.odds_note)?.odds_note ?? ""}
    /></small>`;
}

/** The mission that was chosen, with its small print folded away. @param {{scene: Scene}} props */
export function Chosen({ scene: { mess, side } }) {
  const offer = mess.offers.find((each) => each.chosen);
  return (
    offer &&
    html`<article class="slip chosen paper" aria-label=${offer.name}>
      <${Heading} offer=${offer} />
      <p class="task"><${Ruled} text=${offer.task[side]} /></p>
      <details>
        <summary>The stakes and the risks</summary>
        <${Terms} offer=${offer} side=${side} />
        <${Odds} odds=${offer.odds} />
        <small>${offer.odds_note}</small>
      </details>
    </article>`
  );
}
