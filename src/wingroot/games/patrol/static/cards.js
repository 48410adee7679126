// The cards in play, and those that this turn drew and discarded.
import { html } from "wingroot/widgets/html.js";
import { Ruled } from "wingroot/widgets/rulebook.js";

/** @import { CardFace, State } from "./server.js" */

const FOLDER = new URL("cards", import.meta.url).href;

/** @param {number} number */
export const pictureOf = (number) => `${FOLDER}/${number || "bight"}.svg`;

/** @param {{view: State, cards: CardFace[]}} props */
export function Cards({ view, cards }) {
  // The newest come first, so that a narrow screen shows what has just happened.
  const dealt = [...cards.filter((card) => card.fresh), ...cards.filter((card) => !card.fresh).reverse()];
  return html`<section class="cards" aria-label="Cards" tabindex="0">
    <div class="deck" role="img" aria-label="${view.deck.length} cards in the deck">
      <img src="${FOLDER}/back.svg" alt="" /><b>${view.deck.length}</b>
    </div>
    ${dealt.map(
      ({ number, name, kind, text, fresh }) =>
        html`<article
          key="${number} ${fresh && view.turn}"
          class="card paper ${kind} ${fresh ? "fresh" : ""}"
          aria-label=${name}
        >
          <img src=${pictureOf(number)} alt="" />
          <span class="kind">${kind === "gone" ? "discarded" : kind}</span>
          <h3>${name}</h3>
          <p><${Ruled} text="${text} (${number ? `C${number}` : "P19"})" /></p>
        </article>`,
    )}
  </section>`;
}
