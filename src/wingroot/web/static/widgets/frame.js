// What surrounds a page: its top bar, and what to show when it cannot be loaded.
import { html } from "./html.js";

export const ICON = new URL("../icon.svg", import.meta.url).href;

/** @param {{title: string, note?: string, guest?: boolean, children?: import("../api/types.js").Markup}} props */
export function Bar({ title, note, guest, children }) {
  return html`<header class="bar">
    <a class="home" href=${guest ? null : "#/"} aria-label=${guest ? null : "Wingroot: all games"}>
      <img src=${ICON} alt="" /><span>Wingroot</span>
    </a>
    <div class="titles">
      <h1>${title}</h1>
      ${note && html`<small>${keepingNumbers(note)}</small>`}
    </div>
    <nav>${children}</nav>
  </header>`;
}

/** So that a narrow bar does not part a side from its score. @param {string} note */
function keepingNumbers(note) {
  return note
    .split(/(\S+ [-−]?\d+(?= ·|,|$))/)
    .map((part, at) => (at % 2 ? html`<span>${part}</span>` : part));
}

/** Never a dead end: there is always a way to try again, and a way home. @param {{why: string, children?: import("../api/types.js").Markup}} props */
export function Dead({ why, children }) {
  return html`<main class="dead-end paper">
    <p role="alert">${why}</p>
    <div class="row">
      <button onClick=${() => location.reload()}>Try again</button>
      <a class="button primary" href="#/">All games</a>
      ${children}
    </div>
  </main>`;
}

/** For a visitor without a valid link, who can neither try again nor go home. @param {{why: string}} props */
export function Uninvited({ why }) {
  return html`<main class="dead-end paper">
    <h1>Wingroot</h1>
    <p role="alert">${why}</p>
  </main>`;
}

/** @param {string} seat */
export const seatName = (seat) =>
  ({ human: "the host", friend: "your friend", umpire: "the umpire" })[seat] ?? `the ${seat} bot`;

/** @param {string} seat */
export const isBot = (seat) => !["human", "friend", "umpire"].includes(seat);
