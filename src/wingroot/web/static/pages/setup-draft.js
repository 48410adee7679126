// What has been chosen on the set-up page. Each scenario keeps its own edits, and a removal can be taken back.
import { useMemo } from "preact/hooks";
import { same } from "./lab/changes.js";
import { useDraft } from "../widgets/use-draft.js";

/**
 * @typedef {Record<string, any>} Setup
 * @typedef {object} Draft
 * @property {number} scenario Its place, so that one that is not edited follows a change of house rules.
 * @property {Record<number, Setup | undefined>} edited By scenario.
 * @property {Setup} common Edits to what all scenarios have alike, such as a crew. They go with any of them.
 * @property {string[]} seats
 * @property {number} houseRules The id of a saved set, 0 for none, or `AS_PLAYED`.
 * @property {string} preset
 * @property {Record<string, unknown>} flipped The switches.
 * @property {{words: string, draft: Draft}} [before] Until the next edit, what a removal can go back to.
 * @typedef {import("../api/server.js").PlayedSetup} Played
 */

export const AS_PLAYED = -1;

/** @type {Draft} */
const BLANK = { scenario: 0, edited: {}, common: {}, seats: [], houseRules: 0, preset: "", flipped: {} };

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

/** @param {Played} played @param {Setup[]} scenarios */
function draftOf({ setup, seats, house_rules, preset = "", flipped = {} }, scenarios) {
  const named = scenarios.findIndex((each) => each.name === setup.name);
  const draft = {
    ...BLANK,
    scenario: Math.max(0, named),
    seats,
    houseRules: house_rules ?? AS_PLAYED,
    preset,
    flipped,
  };
  return withSetup(draft, scenarios, setup);
}

/**
 * Each address has a draft of its own.
 * @param {Played | null} played
 * @param {Setup[]} scenarios
 * @param {number} houseRules
 */
export function useSetupDraft(played, scenarios, houseRules) {
  const first = useMemo(() => (played ? draftOf(played, scenarios) : { ...BLANK, houseRules }), []);
  return useDraft(location.hash, first);
}
