// Choosing the scenario that a set-up starts from. A game that can draw its scenarios gets a page of pictures.
import { useMemo } from "preact/hooks";
import { call } from "../api/transport.js";
import { useLoaded } from "../widgets/hooks.js";
import { html } from "../widgets/html.js";

/** @import { Draft, Setup } from "./setup-draft.js" */
/**
 * @typedef {object} Game
 * @property {import("../table/game-module.js").GameModule} module
 * @property {object} rules
 * @property {import("../api/server.js").NewGame} request What the page asks the server to check.
 */

/** The server deploys the scenario, and the game draws it. One that is refused has no picture. @param {Game & {setup: Setup}} props */
function Picture({ module: { ScenarioPicture }, rules, request, setup }) {
  const [preview] = useLoaded(
    () => call("preview_setup", {}, { ...request, setup }),
    [JSON.stringify(setup), rules],
  );
  const picture = useMemo(
    () => preview && ScenarioPicture && html`<${ScenarioPicture} view=${preview.view} rules=${rules} />`,
    [preview],
  );
  return html`<span class="picture" aria-hidden="true">${picture}</span>`;
}

/** @param {Game & {scenarios: Setup[], draft: Draft, pick: (scenario: number) => void}} props */
export function Scenarios({ scenarios, draft, pick, ...game }) {
  const { ScenarioPicture, scenarioNote } = game.module;
  /** @param {Setup} setup @param {number} at */
  const card = (setup, at) =>
    html`<button aria-pressed=${at === draft.scenario} onClick=${() => pick(at)}>
      ${ScenarioPicture && html`<${Picture} ...${game} setup=${setup} />`}
      <b>${setup.name}</b>
      <small>${draft.edited[at] ? html`<i>With your changes.</i>` : setup.line}</small>
      ${scenarioNote && html`<small class="small-print">${scenarioNote(draft.edited[at] ?? setup)}</small>`}
    </button>`;
  return html`<div
    class="scenarios ${ScenarioPicture ? "pictured" : ""}"
    hidden=${scenarios.length < 2}
    role="group"
    aria-label="Scenario"
  >
    ${scenarios.map(card)}
  </div>`;
}
