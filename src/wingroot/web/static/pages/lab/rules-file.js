// Putting a rules file's changes on the lab's form.
import { useState } from "preact/hooks";
import { call } from "../../api/transport.js";
import { useAttempt } from "../../widgets/hooks.js";
import { html } from "../../widgets/html.js";
import { FileButton } from "../import-file.js";
import { sameChanges } from "./changes.js";

/** @param {{game: string, onOpen: (opened: import("../../api/server.js").OpenedFile) => void}} props */
export function RulesFile({ game, onOpen }) {
  const [attempt, trouble] = useAttempt();
  const [said, setSaid] = useState("");
  /** @param {File} file */
  const open = (file) =>
    attempt(async () => {
      setSaid("");
      const opened = await call("open_rules_file", { game, name: file.name }, file);
      const what = sameChanges(opened.rules, {}) ? "changes no rule" : "has put its changes on the form";
      setSaid(`${file.name} ${what}. ${opened.message}`);
      onOpen(opened);
    });
  return html`<div class="row">
      <${FileButton} words="Open a rules file" title="Puts its changes on the form" onFile=${open} />
    </div>
    ${said && html`<small role="status">${said}</small>`}
    ${trouble && html`<p class="trouble" role="alert">${trouble}</p>`}`;
}
