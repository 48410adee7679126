// The balance lab: change a game's rules, see what the change does, and keep it as house rules.
import { useEffect, useState } from "preact/hooks";
import { call, hasServer } from "../../api/transport.js";
import { NumberField, SelectField, TextField } from "../../widgets/fields.js";
import { Bar, Dead } from "../../widgets/frame.js";
import { useLoaded } from "../../widgets/hooks.js";
import { html } from "../../widgets/html.js";
import { listChanges, same, sameChanges } from "./changes.js";
import { offTheForm, RulesForm } from "./form.js";
import { Results } from "./results.js";
import { RulesFile } from "./rules-file.js";
import { SavedRules } from "./saved.js";
import { asRefusal, Refusals, RefusalSummary, useChecked } from "../../widgets/refusals.js";
import { Rulebook, RulesButton } from "../../widgets/rulebook.js";
import { useDraft } from "../../widgets/use-draft.js";

/**
 * @typedef {import("./changes.js").Changes} Changes
 * @import { LabForm, LabRun, SetupOptions } from "../../api/server.js"
 */

/** @type {Changes} */
const NO_CHANGES = {};
// With no server, games are played only during a look.
const MS_BETWEEN_LOOKS = hasServer ? 300 : 0;

/** @param {{game: string}} props */
export function LabPage({ game }) {
  const [files, setFiles] = useState(0);
  const [loaded, fault] = useLoaded(
    () =>
      Promise.all([
        call("get_setup_options", { game }),
        call("get_lab_form", { game }),
        call("get_lab_run", {}),
      ]),
    [game, files],
  );
  if (!loaded) return fault && html`<${Dead} why=${fault} />`;
  const [info, form, { run }] = loaded;
  return html`<${Rulebook} info=${info}>
    <${Bar} title="${form.title}: the lab"><${RulesButton} /><//>
    <${Lab} game=${game} info=${info} form=${form} latest=${run} reload=${() => setFiles(files + 1)} />
  <//>`;
}

/**
 * The lab's one run, followed while it goes. A refusal lasts until the `choices` change.
 * @param {LabRun | null} latest
 * @param {unknown[]} choices
 */
function useRun(latest, choices) {
  const [{ run, trouble }, setState] = useState({
    run: latest,
    trouble: /** @type {import("../../api/transport.js").Refusal | null} */ (null),
  });
  /** @param {Promise<{run: LabRun | null}>} request */
  const follow = (request, wanted = () => true) =>
    request.then(
      ({ run }) => wanted() && setState({ run, trouble: null }),
      (error) => setState((old) => ({ run: old.run && { ...old.run }, trouble: asRefusal(error) })),
    );
  useEffect(() => {
    if (run?.state !== "running") return;
    let wanted = true;
    const timer = setTimeout(() => follow(call("get_lab_run", {}), () => wanted), MS_BETWEEN_LOOKS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [run]);
  useEffect(() => setState((old) => ({ ...old, trouble: null })), choices);
  return { run, trouble, follow };
}

/** @param {{game: string, info: SetupOptions, form: LabForm, latest: LabRun | null, reload: () => void}} props */
function Lab({ game, info, form, latest, reload }) {
  const earlier = latest?.game === game ? latest : null;
  const [draft, keep] = useDraft(`lab/${game}`, {
    changes: earlier?.rules ?? NO_CHANGES,
    scenario: earlier?.scenario ?? form.scenarios[0].key,
    chosen: /** @type {Record<number, string>} */ ({ ...earlier?.bots }),
    games: /** @type {number | undefined} */ (earlier?.games ?? form.usual_games),
    aircraft: earlier?.aircraft ?? "",
    /** Until the next edit, the changes that Reset all or Load replaced. */
    replaced: /** @type {Changes | null} */ (null),
  });
  const { changes, chosen, games, aircraft, replaced } = draft;
  // The draft's scenario may have been deleted in the workshop.
  const { key: scenario, sides } =
    form.scenarios.find((each) => each.key === draft.scenario) ?? form.scenarios[0];
  /** @param {keyof typeof draft} key */
  const setter = (key) => (/** @type {unknown} */ value) => keep({ ...draft, [key]: value });
  /** @param {Changes} next */
  const edit = (next) => keep({ ...draft, changes: next, replaced: null });
  /** @param {Changes} next */
  const replace = (next, scenario = draft.scenario) =>
    keep({ ...draft, scenario, changes: next, replaced: replaced ?? (count ? changes : null) });
  /** @param {import("../../api/server.js").OpenedFile} opened */
  const open = (opened) => {
    replace(opened.rules, opened.scenario || scenario);
    reload();
  };
  const [, refusal] = useChecked(() => call("check_rules", { game }, { rules: changes }), changes);
  const { run, trouble, follow } = useRun(latest, [changes, games, aircraft, scenario]);
  const bots = sides.map((_, side) => chosen[side] ?? "veteran");
  const count = listChanges(changes).length;
  const unseen = offTheForm(form.sections, changes);
  const running = run?.state === "running";

  /** The second click of a double click must not stop what the first began. @param {MouseEvent} event */
  const press = async (event) => {
    if (event.detail > 1) return;
    if (running) return follow(call("stop_lab_run", {}));
    const wanted = { rules: changes, scenario, aircraft, bots, games: games ?? 0 };
    await follow(call("start_lab_run", { game }, wanted).then((run) => ({ run })));
    document.querySelector(refusal ? ".refused" : ".lab .playtest")?.scrollIntoView({ block: "nearest" });
  };

  /** Whether the form has changed since a run began. @param {LabRun} run */
  const isStale = (run) =>
    !sameChanges(run.rules, changes) ||
    !same([run.scenario, run.aircraft, run.bots], [scenario, aircraft, bots]);
  /** @param {Changes} mine */
  const bringBack = (mine) =>
    html`<button class="reset" onClick=${() => edit(mine)}>Bring mine back</button>`;
  const aircraftField = html`<${TextField}
    label="Other aircraft, by side"
    placeholder="such as pup, camel"
    value=${aircraft}
    path=${["aircraft"]}
    onChange=${setter("aircraft")}
  />`;

  return html`<main class="lab">
    <${Refusals.Provider} value=${refusal ?? trouble}>
      <${RulesForm}
        sections=${form.sections}
        sheet=${{ rules: info.rules, changes, refusal, onChange: edit }}
      />
      <aside>
        <section class="playtest paper" aria-label="Playtest">
          <h2>Playtest</h2>
          <div class="fields">
            <${SelectField}
              label="Scenario"
              value=${scenario}
              options=${form.scenarios.map(({ key, name }) => [key, name])}
              onChange=${setter("scenario")}
            />
            ${form.takes_aircraft && aircraftField}
            <${NumberField}
              label="Games, up to ${form.most_games.toLocaleString("en")}"
              path=${["games"]}
              value=${games}
              onChange=${setter("games")}
            />
            ${sides.map(
              (name, side) =>
                html`<${SelectField}
                  label=${name}
                  value=${bots[side]}
                  options=${info.bots.map((bot) => [bot, `the ${bot} bot`])}
                  onChange=${(/** @type {string} */ bot) => setter("chosen")({ ...chosen, [side]: bot })}
                />`,
            )}
          </div>
          <${RulesFile} game=${game} onOpen=${open} />
          ${unseen.length > 0 && html`<p role="note"><small>Also changed, though not on the form. ${unseen.join("; ")}.</small></p>`}
          <footer>
            <span>
              ${count ? `${count} ${count > 1 ? "changes" : "change"}` : "Nothing changed yet"}
              ${count > 0 && html`<button class="reset" onClick=${() => replace({})}>Reset all</button>`}
              ${replaced && bringBack(replaced)}
            </span>
            <button class=${running ? "" : "primary"} onClick=${press}>
              ${running ? "Stop" : "Run the comparison"}
            </button>
            <${RefusalSummary} />
          </footer>
          ${
            run?.game === game
              ? html`<${Results} run=${run} stale=${isStale(run)} />`
              : running
                ? html`<p>The lab is busy with <a href="#/lab/${run.game}">a run of another game</a>.</p>`
                : html`<small
                    >Bots play each game twice on the same dice: by the rules in force, and by yours.</small
                  >`
          }
        </section>
        <${SavedRules}
          ...${{ game, scenario, changes }}
          kept=${info.house_rules}
          sections=${form.sections}
          onLoad=${replace}
        />
      </aside>
    <//>
  </main>`;
}
