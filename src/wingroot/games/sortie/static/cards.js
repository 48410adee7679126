// The flight cards' page: the forms where they are made, the player's own, and the shipped ones.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { askFirst } from "wingroot/widgets/ask-first.js";
import { TextField } from "wingroot/widgets/fields.js";
import { useAttempt } from "wingroot/widgets/hooks.js";
import { html } from "wingroot/widgets/html.js";
import { AircraftForm, ListPicker } from "./cards-forms.js";
import { FlightCard } from "./cards-face.js";
import { OwnCard } from "./cards-own.js";
import { Result, withCommas } from "./cards-result.js";

/**
 * @typedef {import("./cards-own.js").Entry} Entry
 * @typedef {import("./cards-own.js").Props} Props
 */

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
        if (type === "drop") for (const file of event.dataTransfer.files) take(file);
      };
      addEventListener(type, listen, { signal: listening.signal });
    }
    return () => listening.abort();
  });
  return hovering;
}

/** @param {Props} props */
function RemoveAll({ stored, change }) {
  const [attempt, trouble] = useAttempt();
  const question = `Remove all ${withCommas(stored.kept)} of your aircraft?`;
  const detail = "This cannot be undone. Games already begun keep theirs.";
  const all = async () => {
    if (await askFirst({ question, detail, yes: "Remove them all", no: "Keep them" }))
      attempt(() => change("remove_aircraft", { first: 0, last: Number.MAX_SAFE_INTEGER }));
  };
  return html`${stored.kept > 1 && html`<button onClick=${all}>Remove all</button>`}
  ${trouble && html`<p class="trouble" role="alert">${trouble}</p>`}`;
}

/** @param {Props} props */
function OwnCards(props) {
  const { stored, search } = props;
  // A removed card keeps its place, with its Undo, until the player looks elsewhere.
  const [held, setHeld] = useState(/** @type {Entry[]} */ ([]));
  const byId = new Map([...held, ...stored.own].map((entry) => [entry.id, entry]));
  const entries = [...byId.values()].sort((one, other) => other.id - one.id);
  /** @param {Entry} entry @param {boolean} holding */
  const hold = (entry, holding) =>
    setHeld((old) => [...old.filter(({ id }) => id !== entry.id), ...(holding ? [entry] : [])]);
  /** @type {Props["look"]} */
  const look = (search, page) => {
    setHeld([]);
    props.look(search, page);
  };
  const top = useRef(/** @type {HTMLElement | null} */ (null));
  /** @param {number} page */
  const turnTo = (page) => {
    look(search, page);
    top.current?.scrollIntoView();
  };
  if (!entries.length && !search) return null;
  return html`<section ref=${top} aria-label="Your aircraft">
    <header>
      <h2>Your aircraft</h2>
      <p>${search ? `${withCommas(stored.found)} of ` : ""}${withCommas(stored.kept)} kept</p>
      <${TextField} label="Search by name" value=${search} onChange=${look} />
      <${RemoveAll} ...${props} />
    </header>
    <div class="deck">
      ${entries.map((entry) => html`<${OwnCard} key=${entry.id} ...${{ ...props, entry, hold }} />`)}
    </div>
    ${
      stored.pages > 1 &&
      html`<nav class="row" aria-label="Pages">
        <button disabled=${!stored.page} onClick=${() => turnTo(stored.page - 1)}>Previous</button>
        <span>Page ${withCommas(stored.page + 1)} of ${withCommas(stored.pages)}</span>
        <button disabled=${stored.page + 1 === stored.pages} onClick=${() => turnTo(stored.page + 1)}>
          Next
        </button>
      </nav>`
    }
  </section>`;
}

/** @param {Props} props */
export function Cards(props) {
  const { stored, slips, trouble, send, fly } = props;
  const hovering = useDrop(send);
  return html`<main class="flight-cards" aria-busy=${slips.some((slip) => slip.busy)}>
    <div class="makers">
      <${AircraftForm} classes=${stored.classes} send=${send} />
      <${ListPicker} hovering=${hovering} send=${send} />
    </div>
    ${trouble && html`<p class="trouble" role="alert">${trouble}</p>`}
    ${slips.map((slip) => html`<${Result} key=${slip.source} ...${{ ...props, slip }} />`)}
    <${OwnCards} ...${props} />
    ${
      stored.shipped.length > 0 &&
      html`<section aria-label="Shipped aircraft">
        <header>
          <h2>Shipped aircraft</h2>
          <p>Their figures are approximate. Trust your own reference book first.</p>
        </header>
        <div class="deck">
          ${stored.shipped.map((entry) => html`<${FlightCard} key=${entry.card.name} ...${{ entry, fly }} />`)}
        </div>
      </section>`
    }
  </main>`;
}
