// What every page says when games cannot be stored.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { BackUp } from "wingroot/widgets/back-up.js";
import { useAttempt } from "wingroot/widgets/hooks.js";
import { html } from "wingroot/widgets/html.js";
import { askStore, useStoreState } from "./store-link.js";

const href = new URL("store.css", import.meta.url).href;
document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));

const WORDS = {
  unavailable: [
    "Games cannot be saved here",
    "This browser is not letting Wingroot store anything. Allow this site to store data, or leave private " +
      "browsing, then reload.",
  ],
  full: [
    "There is no room to save",
    "Nothing more can be done until there is. All that was saved before is still here. Free some space on " +
      "this device, then try again.",
  ],
  outdated: ["Wingroot has been updated", "Another tab has the new version. Reload this one to go on."],
};

/** @param {{problem: keyof typeof WORDS, onClose: () => void}} props */
function Stopped({ problem, onClose }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const [attempt, trouble] = useAttempt();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const [title, detail] = WORDS[problem];
  const full = problem === "full";
  const goOn = full ? onClose : () => location.reload();
  const unsaved = html`<button onClick=${() => attempt(() => askStore("playUnsaved"))}>
    Play without saving
  </button>`;
  return html`<dialog
    ref=${dialog}
    class="ask-first paper store-stopped"
    aria-label=${title}
    onClose=${onClose}
  >
    <h2>${title}</h2>
    <p>${detail}</p>
    ${trouble && html`<p class="trouble" role="alert">${trouble}</p>`}
    <div class="row">
      <button class="primary" autofocus onClick=${goOn}>${full ? "Close" : "Reload"}</button>
      ${full && html`<${BackUp} />`} ${problem !== "outdated" && unsaved}
    </div>
  </dialog>`;
}

function Unsaved() {
  useEffect(() => {
    /** @param {Event} event */
    const askFirst = (event) => event.preventDefault();
    addEventListener("beforeunload", askFirst);
    return () => removeEventListener("beforeunload", askFirst);
  }, []);
  return html`<p class="store-unsaved" role="status" title="What you play is lost when this tab closes">
    Not saving
  </p>`;
}

export function StoreNotices() {
  const state = useStoreState();
  const [closed, setClosed] = useState(/** @type {object | null} */ (null));
  const { problem } = state;
  if (problem === "unsaved") return html`<${Unsaved} />`;
  if (!problem || closed === state) return null;
  return html`<${Stopped} key=${problem} problem=${problem} onClose=${() => setClosed(state)} />`;
}
