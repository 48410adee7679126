// One Import, for any file that Wingroot wrote.
import { useState } from "preact/hooks";
import { call, Refusal } from "../api/transport.js";
import { askFirst } from "../widgets/ask-first.js";
import { useAttempt } from "../widgets/hooks.js";
import { html } from "../widgets/html.js";

/** @import { Imported } from "../api/server.js" */

const ALREADY_HERE = 409;

/** @param {File} file @returns {Promise<Imported | null>} Null if the player wants no copy. */
async function upload(file) {
  try {
    return await call("import_save", { name: file.name }, file);
  } catch (error) {
    if (!(error instanceof Refusal && error.status === ALREADY_HERE)) throw error;
    const question = "That is already here.";
    const detail = "A copy goes beside it, and changes nothing in it.";
    const wanted = await askFirst({ question, detail, yes: "Import it as a copy", no: "Leave it" });
    return wanted ? call("import_save", { name: file.name, copy: true }, file) : null;
  }
}

/** @param {Imported} rules */
const setUpLink = ({ game, id, scenario }) =>
  html`<a class="button primary" href=${id ? `#/setup/${game}/${id}` : `#/scenario/${game}/${scenario}`}
    >Set up a game</a
  >`;

/** @param {{words: string, title: string, onFile: (file: File) => void}} props */
export function FileButton({ words, title, onFile }) {
  /** @param {Event} event */
  function chosen(event) {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const [file] = input.files ?? [];
    input.value = "";
    if (file) onFile(file);
  }
  return html`<label class="button upload" title=${title}
    >${words}<input type="file" onChange=${chosen}
  /></label>`;
}

/** @param {{onRules?: () => void}} props */
export function ImportFile({ onRules }) {
  const [attempt, trouble] = useAttempt();
  const [rules, setRules] = useState(/** @type {Imported | null} */ (null));
  /** @param {File} file */
  function chosen(file) {
    setRules(null);
    attempt(async () => {
      const imported = await upload(file);
      if (imported?.kind === "rules") {
        setRules(imported);
        onRules?.();
      } else if (imported)
        location.hash = `#/${imported.kind === "game" ? "table" : imported.kind}/${imported.id}`;
    });
  }
  /** @param {HTMLElement | null} element */
  const inView = (element) => element?.scrollIntoView({ block: "nearest" });
  return html`<${FileButton}
      words="Import a file"
      title="A game's record, a career, a tour or a rules file"
      onFile=${chosen}
    />
    ${trouble && html`<p class="trouble import-result" role="alert" ref=${inView}>${trouble}</p>`}
    ${
      rules &&
      html`<div class="import-result paper" role="status" ref=${inView}>
        ${[rules.message, ...rules.notices].map((line) => html`<p>${line}</p>`)}
        ${(rules.id || rules.scenario) && setUpLink(rules)}
      </div>`
    }`;
}
