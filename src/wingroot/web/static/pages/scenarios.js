// Choosing the scenario that a set-up starts from.
import { html } from "../widgets/html.js";

/** @import { Draft, Setup } from "./setup-draft.js" */

/** @param {{scenarios: Setup[], draft: Draft, module: object, rules: object, request: object, pick: (scenario: number) => void}} props */
export function Scenarios({ scenarios, draft, pick }) {
  return html`<div class="scenarios" hidden=${scenarios.length < 2} role="group" aria-label="Scenario">
    ${scenarios.map(
      (each, at) =>
        html`<button aria-pressed=${at === draft.scenario} onClick=${() => pick(at)}>
          <b>${each.name}</b><small>${draft.edited[at] ? html`<i>With your changes.</i>` : each.line}</small>
        </button>`,
    )}
  </div>`;
}
