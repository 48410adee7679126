// Beginning a tour: in one click from the first screen, or from its set-up.
import { gameFile, loadGame, openWhenMade } from "../api/games.js";
import { call, hasServer } from "../api/transport.js";
import { SelectField } from "../widgets/fields.js";
import { Bar, Dead } from "../widgets/frame.js";
import { useAttempt, useLoaded } from "../widgets/hooks.js";
import { html } from "../widgets/html.js";
import { Refusals, RefusalSummary, useChecked } from "../widgets/refusals.js";
import { Rulebook, RulesButton } from "../widgets/rulebook.js";
import { useDraft } from "../widgets/use-draft.js";
import { PrintKit } from "./print-kit.js";

/**
 * @import { NewGame, SetupOptions } from "../api/server.js"
 * @typedef {{seats: string[], name: string, pilots: string[], club: boolean, forbidUndo?: boolean}} Plan
 * @typedef {{info: SetupOptions, plan: Plan, edit: (change: Partial<Plan>) => void}} NewTourProps
 */

export const TOUR = "squadron";

/** @param {NewGame} wanted @param {boolean} club */
const startTour = (wanted, club = false) =>
  openWhenMade(async () => {
    const { id } = await call("start_game", {}, wanted);
    if (club) await call("open_joining", { game_id: id }, { open: true });
    return `#/tour/${id}${club || wanted.seats?.includes("friend") ? "/share" : ""}`;
  });

export function TourCard() {
  const [attempt, trouble] = useAttempt();
  const begin = () => attempt(() => startTour({ game: TOUR }));
  return html`<article class="tour-card" aria-label="The Squadron">
    <img src=${gameFile(TOUR, "cover.svg")} alt="" onClick=${begin} />
    <div>
      <h2>The Squadron</h2>
      <p>Pilots who last, and a war to win. Choose the missions, name who flies, and count them home.</p>
      <button class="primary" onClick=${begin}>Begin a tour</button>
      ${trouble && html`<p class="trouble" role="alert">${trouble}</p>`}
      <div class="row extras">
        <a href="#/setup/${TOUR}">${hasServer ? "Set up, or start a club" : "Set up"}</a>
        <a href="#/lab/${TOUR}">Lab</a>
        <${PrintKit} game=${TOUR} />
      </div>
      <small>Our own campaign, for the dogfight and the trenches: all house rules.</small>
    </div>
  </article>`;
}

/**
 * @param {object} props
 * @param {SetupOptions} props.info
 * @param {number} props.houseRules
 * @param {(props: NewTourProps) => import("../api/types.js").Markup} props.NewTour
 */
function TourSetup({ info, houseRules, NewTour }) {
  /** @type {Plan} */
  const blank = { seats: ["human", info.opponent], name: "", pilots: [], club: false };
  const [plan, keep] = useDraft(`setup/${TOUR}`, blank);
  const wanted = {
    game: TOUR,
    setup: { name: plan.name.trim() || undefined, pilots: plan.pilots },
    rules: { forbid_undo: plan.forbidUndo },
    house_rules: houseRules,
  };
  const [, refusal] = useChecked(() => call("preview_setup", {}, wanted), wanted);
  const [attempt, trouble] = useAttempt();
  const begin = () => attempt(() => startTour({ ...wanted, seats: plan.seats }, plan.club));
  const houseChoice = html`<div class="house-choice fields paper">
    <${SelectField}
      label="House rules"
      value=${String(houseRules)}
      options=${[["0", "None"], ...info.house_rules.map(({ id, name }) => [String(id), name])]}
      onChange=${(id) => location.replace(`#/setup/${TOUR}/${id}`)}
    />
    <${PrintKit} game=${TOUR} rules=${info.house_rules.find(({ id }) => id === houseRules)?.changes} />
  </div>`;
  return html`<main class="setup">
    <${Refusals.Provider} value=${refusal}>
      <${NewTour} info=${info} plan=${plan} edit=${(change) => keep({ ...plan, ...change })} />
      ${info.house_rules.length > 0 && houseChoice}
      <footer>
        <${RefusalSummary} />
        ${trouble && !refusal && html`<p class="trouble" role="alert">${trouble}</p>`}
        <button class="primary" disabled=${!!refusal} onClick=${begin}>Begin the tour</button>
      </footer>
    <//>
  </main>`;
}

/** @param {{houseRules: number}} props The id of a saved set, or 0. */
export function NewTourPage({ houseRules }) {
  const [loaded, fault] = useLoaded(
    () => Promise.all([call("get_setup_options", { game: TOUR, house_rules: houseRules }), loadGame(TOUR)]),
    [houseRules],
  );
  if (!loaded) return fault && html`<${Dead} why=${fault} />`;
  const [info, { NewTour }] = loaded;
  return html`<${Rulebook} info=${info}>
    <${Bar} title="A new tour"><${RulesButton} /><//>
    <${TourSetup} info=${info} houseRules=${houseRules} NewTour=${NewTour} />
  <//>`;
}
