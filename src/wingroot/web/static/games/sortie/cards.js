// The flight cards' page: the desk where they are made, the player's own, and the shipped ones.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { TextField } from "../../shell/fields.js";
import { html } from "../../shell/html.js";
import { Figures, ListPicker, Outcome, tally } from "./cards-desk.js";
import { FlightCard } from "./cards-face.js";

/** @typedef {import("../../shell/cards-page.js").CardsProps<import("./cards-face.js").Entry>} Props */

/** A file may be dropped anywhere. @param {(file: File) => void} take @returns {boolean} Whether one hovers. */
function useDrop(take) {
  const [hovering, setHovering] = useState(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
      /** @param {DragEvent} event */
      const listen = (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        setHovering(type === "dragover");
        if (type === "drop" && event.dataTransfer.files[0]) take(event.dataTransfer.files[0]);
      };
      addEventListener(type, listen, { signal: listening.signal });
    }
    return () => listening.abort();
  });
  return hovering;
}

/** @param {Props} props */
function RemoveAll({ hangar, remove }) {
  const all = () =>
    confirm(`Remove all ${tally(hangar.kept)} of your aircraft? Games already begun keep theirs.`) &&
    remove({ first: 0, last: Number.MAX_SAFE_INTEGER });
  return hangar.kept > 1 && html`<button onClick=${all}>Remove all</button>`;
}

/** @param {Props} props */
function OwnCards(props) {
  const { hangar, search, look, remove, fly } = props;
  const top = useRef(/** @type {HTMLElement | null} */ (null));
  /** @param {number} page */
  const turnTo = (page) => {
    look(search, page);
    top.current?.scrollIntoView();
  };
  return html`<section ref=${top} aria-label="Your aircraft">
    <header>
      <h2>Your aircraft</h2>
      <p>${search ? `${tally(hangar.found)} of ` : ""}${tally(hangar.kept)} kept</p>
      <${TextField} label="Search by name" value=${search} onChange=${look} />
      <${RemoveAll} ...${props} />
    </header>
    <div class="deck">
      ${hangar.own.map((entry) => html`<${FlightCard} key=${entry.id} ...${{ entry, fly, remove }} />`)}
    </div>
    ${
      hangar.pages > 1 &&
      html`<nav class="row" aria-label="Pages">
        <button disabled=${!hangar.page} onClick=${() => turnTo(hangar.page - 1)}>Previous</button>
        <span>Page ${tally(hangar.page + 1)} of ${tally(hangar.pages)}</span>
        <button disabled=${hangar.page + 1 === hangar.pages} onClick=${() => turnTo(hangar.page + 1)}>
          Next
        </button>
      </nav>`
    }
  </section>`;
}

/** @param {Props} props */
export function Cards(props) {
  const { hangar, desk, search, send, fly } = props;
  const hovering = useDrop(send);
  return html`<main class="flight-cards" aria-busy=${!!desk.busy}>
    <div class="makers">
      <${Figures} classes=${hangar.classes} send=${send} />
      <${ListPicker} hovering=${hovering} send=${send} />
    </div>
    <${Outcome} ...${props} />
    ${(hangar.kept > 0 || search) && html`<${OwnCards} ...${props} />`}
    ${
      hangar.shipped.length > 0 &&
      html`<section aria-label="Shipped aircraft">
        <header>
          <h2>Shipped aircraft</h2>
          <p>Their figures are approximate. Trust your own reference book first.</p>
        </header>
        <div class="deck">
          ${hangar.shipped.map((entry) => html`<${FlightCard} key=${entry.card.name} ...${{ entry, fly }} />`)}
        </div>
      </section>`
    }
  </main>`;
}
