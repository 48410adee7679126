// Fetching a game's print-and-play kit.
import { useState } from "preact/hooks";
import { messageOf } from "../api/transport.js";
import { Dialog } from "../widgets/dialog.js";
import { html } from "../widgets/html.js";

const PAPERS = { a4: "A4", letter: "Letter" };

/** @param {string} game @param {string} paper @param {object} rules */
async function download(game, paper, rules) {
  const response = await fetch(`/api/kits/${game}`, {
    method: "POST",
    body: JSON.stringify({ paper, rules }),
    headers: { "Content-Type": "application/json" },
  }).catch(() => Promise.reject(new Error("Wingroot is not answering. Is it still running?")));
  if (!response.ok) throw new Error((await response.json()).error ?? "Something went wrong at the server.");
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: `wingroot-${game}-${paper}.pdf` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {{game: string, rules?: object}} props `rules` are changes to those in force. */
export function PrintKit({ game, rules = {} }) {
  const [busy, setBusy] = useState("");
  const [trouble, setTrouble] = useState("");
  /** @param {string} paper */
  const print = (paper) => {
    if (busy) return;
    setBusy(paper);
    download(game, paper, rules)
      .catch((error) => setTrouble(messageOf(error)))
      .finally(() => setBusy(""));
  };
  return html`${Object.entries(PAPERS).map(
    ([paper, name]) =>
      html`<button title="The print-and-play kit, as a PDF" onClick=${() => print(paper)}>
        ${busy === paper ? "Typesetting…" : `Print ${name}`}
      </button>`,
  )}
  ${
    trouble &&
    html`<div>
      <${Dialog} title="No kit was made" onClose=${() => setTrouble("")}><p role="alert">${trouble}</p><//>
    </div>`
  }`;
}
