// Fetching a game's print-and-play kit.
import { useState } from "preact/hooks";
import { download, messageOf } from "../api/transport.js";
import { Dialog } from "../widgets/dialog.js";
import { html } from "../widgets/html.js";

const PAPERS = /** @type {const} */ ([
  ["a4", "A4"],
  ["letter", "Letter"],
]);

/** @param {{game: string, rules?: object}} props `rules` are changes to those in force. */
export function PrintKit({ game, rules = {} }) {
  const [busy, setBusy] = useState("");
  const [trouble, setTrouble] = useState("");
  /** @param {"a4" | "letter"} paper */
  const print = (paper) => {
    if (busy) return;
    setBusy(paper);
    download("download_kit", { game }, { paper, rules })
      .catch((error) => setTrouble(messageOf(error)))
      .finally(() => setBusy(""));
  };
  return html`${PAPERS.map(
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
