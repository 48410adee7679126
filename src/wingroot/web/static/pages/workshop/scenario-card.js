// The workshop's part of the set-up page: trying the set-up in the lab, naming it and saving it.
import { useContext, useState } from "preact/hooks";
import { call, download } from "../../api/transport.js";
import { DownloadLink } from "../../widgets/download-link.js";
import { TextField } from "../../widgets/fields.js";
import { useAttempt } from "../../widgets/hooks.js";
import { html } from "../../widgets/html.js";
import { asRefusal, blames, Refusals } from "../../widgets/refusals.js";
import { Fairness } from "./fairness.js";

/** @import { Refusal } from "../../api/transport.js" */
/** @import { Setup } from "../setup-draft.js" */

const NAME = ["setup", "name"];

/**
 * @param {object} props
 * @param {import("../../api/server.js").NewGame & {setup: Setup}} props.wanted
 * @param {number} [props.number] The id of the saved scenario that the set-up started from.
 * @param {boolean} props.touched
 * @param {boolean} props.solo
 * @param {(setup: Setup) => void} props.onChange
 * @param {(key: string) => Promise<void>} props.onSaved
 */
export function ScenarioCard({ wanted, number, touched, solo, onChange, onSaved }) {
  const { game, setup } = wanted;
  const standing = useContext(Refusals);
  const [attempt] = useAttempt();
  const [last, setLast] = useState(/** @type {{sent: string, refusal: Refusal} | null} */ (null));
  const sent = JSON.stringify(wanted);
  const refusal = last?.sent === sent ? last.refusal : null;
  /** @param {number} [over] */
  const save = (over) =>
    attempt(() =>
      call("save_scenario", { number: over }, wanted)
        .then(({ key }) => onSaved(key))
        .catch((error) => {
          setLast({ sent, refusal: asRefusal(error) });
          throw error;
        }),
    );
  /** @param {string} words @param {number} [over] */
  const button = (words, over) =>
    html`<button data-once disabled=${!!standing} onClick=${() => save(over)}>${words}</button>`;
  const saved = html`<p role="status">Saved in the workshop.</p>
    <${DownloadLink} class="button" save=${() => download("download_design", { game, number: number ?? 0 })}
      >Download<//
    >`;
  return html`<section class="scenario-card paper" aria-label="Workshop">
    <header>
      <h2>Make it a scenario</h2>
      <a href="#/workshop/${game}">Open the workshop</a>
    </header>
    <div><${Fairness} wanted=${wanted} solo=${solo} disabled=${!!standing} /></div>
    <div class="fields">
      <${Refusals.Provider} value=${standing ?? refusal}>
        <${TextField}
          label="Title"
          path=${NAME}
          value=${setup.name}
          onChange=${(/** @type {string} */ name) => onChange({ ...setup, name })}
        />
        <${TextField}
          label="The problem, in a line"
          path=${["setup", "line"]}
          value=${setup.line}
          longest=${200}
          onChange=${(/** @type {string} */ line) => onChange({ ...setup, line })}
        />
      <//>
    </div>
    <div class="row">
      ${!number ? button("Save the scenario") : touched ? [button("Save the changes", number), button("Save as a new one")] : saved}
    </div>
    ${refusal && !blames(refusal, NAME) && html`<p class="trouble" role="alert">${refusal.message}</p>`}
    <small
      >A scenario keeps the set-up. The players, the preset and any house rules are chosen for each
      game.</small
    >
  </section>`;
}
