// Setting a game up: a scenario to start from, the game's own form, who plays, and the switches.
import { useState } from "preact/hooks";
import { loadGame, startGame } from "../api/games.js";
import { call } from "../api/transport.js";
import { SelectField } from "../widgets/fields.js";
import { Bar, Dead } from "../widgets/frame.js";
import { useAttempt, useLoaded } from "../widgets/hooks.js";
import { html } from "../widgets/html.js";
import { merged } from "./lab/changes.js";
import { PrintKit } from "./print-kit.js";
import { Refusals, RefusalSummary, useChecked } from "../widgets/refusals.js";
import { Rulebook, RulesButton, Ruled } from "../widgets/rulebook.js";
import { Scenarios } from "./scenarios.js";
import {
  AS_PLAYED,
  byKey,
  byPlace,
  flightsOf,
  setupOf,
  useScenarioChosen,
  useSetupDraft,
  withSetup,
} from "./setup-draft.js";
import { Company, SideSeats } from "./setup-players.js";
import { fitted, isShared, peopleOppose, seatsOf, withoutAircraft } from "./setup-seats.js";
import { ScenarioCard } from "./workshop/scenario-card.js";

/**
 * @typedef {import("./setup-draft.js").Draft} Draft
 * @typedef {import("./setup-draft.js").Kept} Kept
 * @typedef {import("./setup-draft.js").Setup} Setup
 * @typedef {import("../api/server.js").SetupOptions} SetupOptions
 * @typedef {{game: string, houseRules: number, like?: string}} Address
 *   `houseRules` is the id of a saved set, or 0. `like` is the id of a game to start from.
 * @typedef {object} Loaded
 * @property {SetupOptions} plain
 * @property {import("../table/game-module.js").GameModule} module
 * @property {import("./setup-draft.js").Played | null} played
 */

/** @param {{game: string, scenario: string}} props */
export function ScenarioPage({ game, scenario }) {
  useScenarioChosen(game, scenario);
  return null;
}

/** @param {Address} address */
export function SetupPage(address) {
  const { game, like } = address;
  const [loaded, fault] = useLoaded(async () => {
    const [plain, played] = await Promise.all([
      call("get_setup_options", { game }),
      like ? call("get_played_setup", { game_id: like }) : null,
    ]);
    return { plain, played, module: await loadGame(plain.board) };
  }, [game, like]);
  return loaded
    ? html`<${UnderRules} ...${address} ...${loaded} />`
    : fault && html`<${Dead} why=${fault} />`;
}

/** Holds the draft, and loads the game under the house rules that it names. @param {Address & Loaded} props */
function UnderRules({ game, like, houseRules, plain, module, played }) {
  const [draft, keep] = useSetupDraft(played, plain, houseRules, module);
  const wanted = draft.houseRules;
  const [sinceSaving, setSinceSaving] = useState(
    /** @type {{wanted: number, info: SetupOptions} | null} */ (null),
  );
  const load = async () => {
    const options = await call("get_setup_options", { game, house_rules: Math.max(0, wanted) });
    if (wanted !== AS_PLAYED || !like) return options;
    return { ...options, ...(await call("get_game_info", { game_id: like })), setups: options.setups };
  };
  const [loaded, fault] = useLoaded(async () => (wanted || sinceSaving ? load() : plain), [wanted]);
  const reload = async () => setSinceSaving({ wanted, info: await load() });
  const info = sinceSaving?.wanted === wanted ? sinceSaving.info : fault ? plain : loaded;
  if (!info) return null;
  return html`<${Rulebook} info=${info}>
    <${Bar} title="Set up" note=${setupOf(byPlace(draft, info.scenario_keys), info.setups).name}
      ><${RulesButton}
    /><//>
    <${Setup}
      ...${{ game, info, module, draft, keep, reload, fault }}
      changes=${played?.changes ?? undefined}
    />
  <//>`;
}

/**
 * @param {object} props
 * @param {string} props.game
 * @param {SetupOptions} props.info
 * @param {Loaded["module"]} props.module
 * @param {Kept} props.draft
 * @param {(draft: Kept) => void} props.keep
 * @param {() => Promise<void>} props.reload Fetches the scenarios again.
 * @param {object} [props.changes] Those of the rules `AS_PLAYED`.
 * @param {string} props.fault Why the chosen house rules could not be loaded.
 */
function Setup({ game, info, module, draft: kept, keep, reload, changes, fault }) {
  /** @type {Setup[]} */
  const scenarios = info.setups;
  const keys = info.scenario_keys;
  const draft = byPlace(kept, keys);
  const key = keys[draft.scenario];
  const { houseRules, preset, flipped, before } = draft;
  const setup = setupOf(draft, scenarios);
  const named = info.house_rules.find((each) => each.id === houseRules);
  const flights = flightsOf(module, setup, info.rules);
  const host = info.mode === "play" ? "human" : "umpire";
  const seats = flights.map((_, side) =>
    fitted(draft.seats[side] ?? (side ? info.opponent : host), flights, side),
  );
  const oneCode = !!draft.oneCode && seats.flat().includes("friend");
  const hints = !!draft.hints && peopleOppose(seats);
  const asPlayed = houseRules === AS_PLAYED;
  const rules = merged((asPlayed && changes) || {}, { ...info.presets[preset]?.changes, ...flipped });
  const wanted = { game, setup, rules, house_rules: asPlayed ? 0 : houseRules };
  const [preview, refusal] = useChecked(() => call("preview_setup", {}, wanted), wanted);
  const [attempt, trouble] = useAttempt();
  const [tried, setTried] = useState(/** @type {Kept | null} */ (null));

  /** @param {Partial<Draft>} change */
  const edit = (change) => keep(byKey({ ...draft, ...change, before: undefined }, keys, kept));
  /** @param {Partial<Draft>} change @param {string} words */
  const discard = (change, words) =>
    keep(byKey({ ...draft, ...change, before: { words, draft: kept } }, keys, kept));
  /** @param {number} side @param {import("./setup-seats.js").Players} players */
  const seated = (side, players) => Object.assign([...draft.seats], { [side]: players });
  /** A side or an aircraft takes its player with it. @param {number} [side] @param {number} [at] */
  function seatsWithout(side, at) {
    if (side === undefined) return draft.seats;
    return at === undefined ? seats.toSpliced(side, 1) : seated(side, withoutAircraft(seats[side], at));
  }
  /** @param {Setup} left @param {string} what @param {number} [side] @param {number} [at] */
  const remove = (left, what, side, at) =>
    discard({ ...withSetup(draft, scenarios, left), seats: seatsWithout(side, at) }, `Removed ${what}.`);
  const reset = () =>
    discard(
      { edited: { ...draft.edited, [draft.scenario]: undefined }, common: {} },
      "Your changes are cleared.",
    );
  /** @param {Setup} next */
  const change = (next) => edit(withSetup(draft, scenarios, next));
  /** The edits now live in the saved scenario. @param {string} scenario */
  const onSaved = async (scenario) => {
    await reload();
    const edited = { ...kept.edited, [key]: undefined, [scenario]: undefined };
    keep({ ...kept, scenario, edited, common: {}, before: undefined });
  };
  const start = () => {
    setTried(kept);
    attempt(() =>
      startGame(
        { ...wanted, seats: seatsOf(seats, flights), hints },
        oneCode ? "start_gathering" : "start_game",
      ),
    );
  };

  /** @param {number} side */
  const seatPicker = (side) =>
    html`<${SideSeats}
      players=${seats[side]}
      flight=${flights[side]}
      opposed=${seats.length > 1}
      bots=${info.bots}
      onChange=${(players) => edit({ seats: seated(side, players) })}
    />`;
  const houseOptions = [
    ["0", "None"],
    ...(changes ? [[String(AS_PLAYED), "As in that game"]] : []),
    ...info.house_rules.map(({ id, name }) => [String(id), name]),
    ...(houseRules > 0 && !named ? [[String(houseRules), "Deleted"]] : []),
  ];
  const problem = !refusal && (fault || (tried === kept && trouble));
  const kit =
    !fault &&
    info.mode === "play" &&
    html`<${PrintKit} game=${game} rules=${merged(named?.changes ?? {}, rules)} />`;
  const touched = !!draft.edited[draft.scenario] || Object.keys(draft.common).length > 0;

  return html`<main class="setup">
    <${Refusals.Provider} value=${refusal}>
      ${Object.entries(info.presets).map(
        ([name, { line }]) =>
          html`<label class="tick paper"
            ><input
              type="checkbox"
              checked=${preset === name}
              onChange=${() => edit({ preset: preset === name ? "" : name })}
            /><span><b>The ${name} preset.</b> <span class="label house">house</span> ${line}</span></label
          >`,
      )}
      <${Scenarios}
        ...${{ scenarios, draft, module }}
        rules=${info.rules}
        request=${wanted}
        pick=${(/** @type {number} */ scenario) => edit({ scenario })}
      />
      ${
        houseOptions.length > 1 &&
        html`<div class="house-choice fields paper">
          <${SelectField}
            label="House rules"
            path=${["house_rules"]}
            value=${String(houseRules)}
            options=${houseOptions}
            onChange=${(/** @type {string} */ id) => edit({ houseRules: Number(id) })}
          />
          ${named && kit}
          ${!fault && named?.notices.map((notice) => html`<p role="note"><i>${notice}</i></p>`)}
        </div>`
      }
      ${isShared(flights) && html`<${Company} sides=${seats} ...${{ flights, oneCode, hints }} onChange=${edit} />`}
      <${module.SetupForm}
        ...${{ setup, info, seatPicker }}
        view=${preview?.view ?? null}
        captions=${preview?.captions ?? null}
        rules=${info.rules}
        onChange=${change}
        onRemove=${remove}
      />
      ${
        info.switches.length > 0 &&
        html`<details class="paper switches" open=${Object.keys(flipped).length > 0 || undefined}>
          <summary>Optional rules</summary>
          ${info.switches.map(({ key, id, label, usual, other }) => {
            const now = flipped[key] ?? info.rules[key];
            return html`<label class="tick">
              <input
                type="checkbox"
                checked=${now !== usual}
                onChange=${() => edit({ flipped: { ...flipped, [key]: !now } })}
              />
              <span><span class="label ${label}">${label}</span> <${Ruled} text="${other} (${id})" /></span>
            </label>`;
          })}
        </details>`
      }
      ${info.mode === "play" && html`<${ScenarioCard} ...${{ wanted, touched, onSaved }} number=${info.saved[key]} solo=${seats.length < 2} onChange=${change} />`}
      ${preset && !named && kit && html`<div class="row">${kit}</div>`}
      ${touched && html`<button class="afresh" onClick=${reset}>Clear my changes</button>`}
      <footer>
        ${
          before &&
          html`<p class="removed paper" role="status">
            <span>${before.words}</span><button data-once onClick=${() => keep(before.draft)}>Undo</button>
          </p>`
        }
        <${RefusalSummary} />
        ${problem && html`<p class="trouble" role="alert">${problem}</p>`}
        <button class="primary" disabled=${!!refusal} onClick=${start}>Start the game</button>
      </footer>
    <//>
  </main>`;
}
