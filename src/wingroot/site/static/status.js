// What every page of the site shows: how far Python has loaded, or why it has failed, and the store's notices.
import { useLayoutEffect, useState } from "preact/hooks";
import { html } from "wingroot/widgets/html.js";
import { StoreNotices } from "./store-notices.js";
import { pending, workerState } from "./worker-link.js";

/** The first screen makes these calls by itself. Any other is something that the player waits for. */
const UNASKED = ["get_home", "get_games_for_two", "get_joined_game"];
/** @type {Record<string, string>} */
const PACKAGES = {
  typst: "the typesetter",
  python_calamine: "the spreadsheet reader",
  xlrd: "the spreadsheet reader",
};

const href = new URL("status.css", import.meta.url).href;
document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));

function Loading() {
  const { starting, progress } = workerState;
  if (!starting && !progress) return null;
  const { done, total, name } = progress ?? { done: 1, total: 1 };
  const what = name && !starting ? (PACKAGES[name] ?? "one more part") : "Wingroot";
  const awaited = [...pending.values()].some((call) => !UNASKED.includes(call.name));
  return html`<aside class="loading paper ${awaited ? "awaited" : ""}" aria-label="Loading">
    <p role="status">
      <b>${done < total ? "Loading" : "Starting"} ${what}…</b>
      ${starting && (awaited ? " What you chose will open when it is ready." : " You can choose now.")}
    </p>
    <progress class=${done < total ? "" : "full"} aria-label="Fetched" value=${done} max=${total} />
  </aside>`;
}

const Failure = () =>
  html`<aside class="loading failed paper">
    <p role="alert">${workerState.failure}</p>
    <button class="primary" onClick=${() => location.reload()}>Try again</button>
  </aside>`;

export function Status() {
  const [, redraw] = useState({});
  useLayoutEffect(() => workerState.addEventListener("change", () => redraw({})), []);
  return html`<${StoreNotices} />${workerState.failure ? html`<${Failure} />` : html`<${Loading} />`}`;
}
