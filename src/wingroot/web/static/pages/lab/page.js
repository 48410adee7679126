// The balance lab: change a game's rules, see what the change does, and keep it as house rules.
import { useEffect, useState } from "preact/hooks";
import { call } from "../../api/transport.js";
import { NumberField, SelectField, TextField } from "../../widgets/fields.js";
import { Bar, Dead } from "../../widgets/frame.js";
import { useLoaded } from "../../widgets/hooks.js";
import { html } from "../../widgets/html.js";
import { listChanges, same, sameChanges } from "./changes.js";
import { RulesForm } from "./form.js";
import { Results } from "./results.js";
import { SavedRules } from "./saved.js";
import { asRefusal, Refusals, RefusalSummary, useChecked } from "../../widgets/refusals.js";
import { Rulebook, RulesButton } from "../../widgets/rulebook.js";
import { useDraft } from "../../widgets/use-draft.js";

/**
 * @typedef {import("./changes.js").Changes} Changes
 * @typedef {import("./results.js").Run} Run
 * @typedef {{title: string, sections: import("./form.js").Section[], scenarios: {key: string, name: string, sides: string[]}[], takes_aircraft: boolean, most_games: number}} Offer
 * @typedef {import("../../api/types.js").Box & {house_rules: import("./saved.js").Named[]}} Box
 */

/** @type {Changes} */
const NO_CHANGES = {};
const MS_BETWEEN_LOOKS = 300;

/** @param {{game: string}} props */
export function LabPage({ game }) {
  const [loaded, fault] = useLoaded(
    () => Promise.all([call(`boxes/${game}`), call(`labs/${game}`), call("lab-run")]),
    [game],
  );
  if (!loaded) return fault && html`<${Dead} why=${fault} />`;
  const [box, offer, { run }] = loaded;
  return html`<${Rulebook} box=${box}>
    <${Bar} title="${offer.title}: the lab"><${RulesButton} /><//>
    <${Lab} game=${game} box=${box} offer=${offer} latest=${run} />
  <//>`;
}

/** The server's one run, followed while it goes. A refusal lasts until the `choices` change. @param {Run | null} latest @param {unknown[]} choices */
function useRun(latest, choices) {
  const [{ run, trouble }, setState] = useState({
    run: latest,
    trouble: /** @type {import("../../api/transport.js").Refusal | null} */ (null),
  });
  /** @param {Promise<{run: Run | null}>} request */
  const follow = (request, wanted = () => true) =>
    request.then(
      ({ run }) => wanted() && setState({ run, trouble: null }),
      (error) => setState((old) => ({ run: old.run && { ...old.run }, trouble: asRefusal(error) })),
    );
  useEffect(() => {
    if (run?.state !== "running") return;
    let wanted = true;
    const timer = setTimeout(() => follow(call("lab-run"), () => wanted), MS_BETWEEN_LOOKS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [run]);
  useEffect(() => setState((old) => ({ ...old, trouble: null })), choices);
  return { run, trouble, follow };
}

/** @param {{game: string, box: Box, offer: Offer, latest: Run | null}} props */
function Lab({ game, box, offer, latest }) {
  const earlier = latest?.game === game ? latest : null;
  const [draft, keep] = useDraft(`lab/${game}`, {
    changes: earlier?.rules ?? NO_CHANGES,
    scenario: earlier?.scenario ?? offer.scenarios[0].key,
    chosen: /** @type {Record<number, string>} */ ({ ...earlier?.bots }),
    games: /** @type {number | undefined} */ (earlier?.games ?? 1000),
    aircraft: earlier?.aircraft ?? "",
    /** Until the next edit, the changes that Reset all or Load replaced. */
    replaced: /** @type {Changes | null} */ (null),
  });
  const { changes, scenario, chosen, games, aircraft, replaced } = draft;
  /** @param {keyof typeof draft} key */
  const setter = (key) => (/** @type {unknown} */ value) => keep({ ...draft, [key]: value });
  /** @param {Changes} next */
  const edit = (next) => keep({ ...draft, changes: next, replaced: null });
  /** @param {Changes} next */
  const replace = (next) => keep({ ...draft, changes: next, replaced: replaced ?? (count ? changes : null) });
  const [, refusal] = useChecked(() => call(`labs/${game}/check`, { rules: changes }), changes);
  const { run, trouble, follow } = useRun(latest, [changes, games, aircraft, scenario]);
  const sides = offer.scenarios.find((each) => each.key === scenario)?.sides ?? [];
  const bots = sides.map((_, side) => chosen[side] ?? "veteran");
  const count = listChanges(changes).length;
  const running = run?.state === "running";

  /** The second click of a double click must not stop what the first began. @param {MouseEvent} event */
  const press = async (event) => {
    if (event.detail > 1) return;
    if (running) return follow(call("lab-run/stop", {}));
    await follow(
      call(`labs/${game}/run`, {
        rules: changes,
        scenario,
        aircraft,
        bots,
        games: games ?? 0,
      }).then((run) => ({
        run,
      })),
    );
    document.querySelector(refusal ? ".refused" : ".lab .bench")?.scrollIntoView({ block: "nearest" });
  };

  return html`<main class="lab">
    <${Refusals.Provider} value=${refusal ?? trouble}>
      <${RulesForm}
        sections=${offer.sections}
        sheet=${{ rules: box.rules, changes, refusal, onChange: edit }}
      />
      <aside>
        <section class="bench paper" aria-label="Playtest">
          <h2>Playtest</h2>
          <div class="fields">
            <${SelectField}
              label="Scenario"
              value=${scenario}
              options=${offer.scenarios.map(({ key, name }) => [key, name])}
              onChange=${setter("scenario")}
            />
            ${offer.takes_aircraft && html`<${TextField} label="Other aircraft, by side" placeholder="such as pup, camel" value=${aircraft} path=${["aircraft"]} onChange=${setter("aircraft")} />`}
            <${NumberField}
              label="Games, up to ${offer.most_games.toLocaleString("en")}"
              path=${["games"]}
              value=${games}
              onChange=${setter("games")}
            />
            ${sides.map(
              (name, side) =>
                html`<${SelectField}
                  label=${name}
                  value=${bots[side]}
                  options=${box.bots.map((bot) => [bot, `the ${bot} bot`])}
                  onChange=${(/** @type {string} */ bot) => setter("chosen")({ ...chosen, [side]: bot })}
                />`,
            )}
          </div>
          <footer>
            <span>
              ${count ? `${count} ${count > 1 ? "changes" : "change"}` : "Nothing changed yet"}
              ${count > 0 && html`<button class="reset" onClick=${() => replace({})}>Reset all</button>`}
              ${replaced && html`<button class="reset" onClick=${() => edit(replaced)}>Bring mine back</button>`}
            </span>
            <button class=${running ? "" : "primary"} onClick=${press}>
              ${running ? "Stop" : "Run the comparison"}
            </button>
            <${RefusalSummary} />
          </footer>
          ${
            run?.game === game
              ? html`<${Results}
                  run=${run}
                  stale=${!sameChanges(run.rules, changes) || !same([run.scenario, run.aircraft, run.bots], [scenario, aircraft, bots])}
                />`
              : running
                ? html`<p>The lab is busy with <a href="#/lab/${run.game}">a run of another game</a>.</p>`
                : html`<small
                    >Bots play each game twice on the same dice: by the rules in force, and by yours.</small
                  >`
          }
        </section>
        <${SavedRules}
          ...${{ game, scenario, changes }}
          kept=${box.house_rules}
          sections=${offer.sections}
          onLoad=${replace}
        />
      </aside>
    <//>
  </main>`;
}
