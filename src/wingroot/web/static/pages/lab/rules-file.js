// Putting a rules file's changes on the lab's form.
import { call } from "../../api/transport.js";
import { useAttempt } from "../../widgets/hooks.js";
import { html } from "../../widgets/html.js";
import { FileButton } from "../import-file.js";
import { sameChanges } from "./changes.js";

/** @param {{game: string, onLoad: (changes: import("./changes.js").Changes) => void}} props */
export function RulesFile({ game, onLoad }) {
  const [attempt, trouble] = useAttempt();
  /** @param {File} file */
  const open = (file) =>
    attempt(async () => {
      const { rules } = await call("read_rules_file", { game, name: file.name }, file);
      if (sameChanges(rules, {})) throw new Error(`${file.name} changes nothing in the rules in force.`);
      onLoad(rules);
    });
  return html`<${FileButton} words="Open a rules file" title="Puts its changes on the form" onFile=${open} />
    ${trouble && html`<p class="trouble" role="alert">${trouble}</p>`}`;
}
