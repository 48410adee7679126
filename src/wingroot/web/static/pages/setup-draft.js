// What has been chosen on the set-up page. Each scenario keeps its own edits, and a removal can be taken back.
import { useEffect, useMemo } from "preact/hooks";
import { same } from "./lab/changes.js";
import { playersOf } from "./setup-seats.js";
import { useDraft } from "../widgets/use-draft.js";

/**
 * @typedef {Record<string, any>} Setup
 * @typedef {object} Draft
 * @property {number} scenario Its place in the list.
 * @property {Record<number, Setup | undefined>} edited By scenario.
 * @property {Setup} common Edits to what all scenarios have alike, such as a crew. They go with any of them.
 * @property {import("./setup-seats.js").Players[]} seats By side.
 * @property {boolean} [oneCode] Whether the players by link join from one code, while the game waits.
 * @property {boolean} [hints] Whether people who play each other may have them.
 * @property {number} houseRules The id of a saved set, 0 for none, or `AS_PLAYED`.
 * @property {string} preset
 * @property {Record<string, unknown>} flipped The switches.
 * @property {{words: string, draft: Kept}} [before] Until the next edit, what a removal can go back to.
 * @typedef {Omit<Draft, "scenario" | "edited"> & {scenario: string, edited: Record<string, Setup | undefined>}} Kept
 *   A draft as it is stored: by the scenarios' keys, because house rules and the workshop change their places.
 * @typedef {import("../api/server.js").PlayedSetup} Played
 */

export const AS_PLAYED = -1;

/** @type {Kept} */
const BLANK = { scenario: "", edited: {}, common: {}, seats: [], houseRules: 0, preset: "", flipped: {} };

/** @param {Kept} kept @param {string[]} keys @returns {Draft} */
export const byPlace = (kept, keys) => ({
  ...kept,
  scenario: Math.max(0, keys.indexOf(kept.scenario)),
  edited: keys.map((key) => (Object.hasOwn(kept.edited, key) ? kept.edited[key] : undefined)),
});

/** Edits to scenarios that are not listed just now are kept. @param {Draft} draft @param {string[]} keys @returns {Kept} */
export const byKey = (draft, keys, kept = BLANK) => ({
  ...draft,
  scenario: keys[draft.scenario],
  edited: { ...kept.edited, ...Object.fromEntries(keys.map((key, at) => [key, draft.edited[at]])) },
});

/** @param {Draft} draft @param {Setup[]} scenarios @param {Setup} setup @returns {Draft} */
export function withSetup(draft, scenarios, setup) {
  const usual = scenarios[draft.scenario];
  const keys = Object.keys(usual).filter(
    (key) => scenarios.every((each) => same(each[key], usual[key])) && !same(setup[key], usual[key]),
  );
  /** @param {Setup} from */
  const part = (from) => Object.fromEntries(keys.map((key) => [key, from[key]]));
  const own = { ...setup, ...part(usual) };
  const edited = { ...draft.edited, [draft.scenario]: same(own, usual) ? undefined : own };
  return { ...draft, edited, common: part(setup) };
}

/** @param {Draft} draft @param {Setup[]} scenarios @returns {Setup} */
export const setupOf = ({ scenario, edited, common }, scenarios) => ({
  ...(edited[scenario] ?? scenarios[scenario]),
  ...common,
});

/**
 * @param {import("../table/game-module.js").GameModule} module @param {Setup} setup @param {unknown} rules
 * @returns {import("./setup-seats.js").Flights}
 */
export const flightsOf = (module, setup, rules) =>
  module.flights?.(setup, rules) ?? Array.from({ length: module.sideCount(setup) }, () => []);

/** @param {Played} played @param {Setup[]} scenarios @param {import("./setup-seats.js").Flights} flights */
function draftOf({ setup, seats, hints, house_rules, preset = "", flipped = {} }, scenarios, flights) {
  const named = scenarios.findIndex((each) => each.name === setup.name);
  const draft = {
    ...BLANK,
    edited: {},
    scenario: Math.max(0, named),
    seats: playersOf(seats, flights),
    oneCode: seats.filter(({ player }) => player === "friend").length > 1,
    hints,
    houseRules: house_rules ?? AS_PLAYED,
    preset,
    flipped,
  };
  return withSetup(draft, scenarios, setup);
}

/**
 * Each address has a draft of its own.
 * @param {Played | null} played
 * @param {import("../api/server.js").SetupOptions} options
 * @param {number} houseRules
 * @param {import("../table/game-module.js").GameModule} module
 */
export function useSetupDraft(played, { setups, scenario_keys: keys, rules }, houseRules, module) {
  const first = useMemo(
    () =>
      played
        ? byKey(draftOf(played, setups, flightsOf(module, played.setup, rules)), keys)
        : { ...BLANK, houseRules },
    [],
  );
  return useDraft(location.hash, first);
}

/** Goes on to a game's set-up page, with this scenario chosen. @param {string} game @param {string} scenario */
export function useScenarioChosen(game, scenario) {
  const address = `#/setup/${game}`;
  const [kept, keep] = useDraft(address, BLANK);
  useEffect(() => {
    keep({ ...kept, scenario, common: {}, before: undefined });
    location.replace(address);
  }, []);
}
