// A career's two pages. The shell does the talking, import and export; campaigns/career draws them.
import { useState } from "preact/hooks";
import { call, loadGame } from "../api/transport.js";
import { Bar, Dead } from "../widgets/frame.js";
import { useAttempt, useLoaded } from "../widgets/hooks.js";
import { html } from "../widgets/html.js";
import { ImportFile } from "./import-file.js";
import { Rulebook, RulesButton } from "../widgets/rulebook.js";

/**
 * @typedef {import("../api/types.js").Markup} Markup
 * @typedef {{title: string, line: string, over: boolean}} Standing
 */

/**
 * @template Logbook, Plan
 * @typedef {object} Career
 * @property {string} id
 * @property {string} game
 * @property {Standing} standing
 * @property {string[]} games The id of each game, in order.
 * @property {string | null} open_game
 * @property {number} played
 * @property {Plan} plan
 * @property {Logbook} logbook
 * @property {import("../api/types.js").Box} box
 */

/**
 * @template Logbook, Plan
 * @typedef {object} LogbookProps
 * @property {Career<Logbook, Plan>} career
 * @property {string} trouble
 * @property {(plan: Plan, saved: () => void) => void} replan
 * @property {(plan: Plan) => void} playNext
 */

/**
 * @typedef {object} CareerModule
 * @property {(props: {begin: (preset?: string) => void}) => Markup} NewCareer
 * @property {(props: LogbookProps<any, any>) => Markup} Logbook
 */

/** @returns {Promise<CareerModule>} */
const loadCareer = () => loadGame("career");

/** @param {{game: string}} props */
export function NewCareerPage({ game }) {
  const [loaded, fault] = useLoaded(async () => {
    const box = await call(`boxes/${game}`);
    return { box, module: await loadCareer() };
  }, [game]);
  const [attempt, trouble] = useAttempt();
  if (!loaded) return fault && html`<${Dead} why=${fault} />`;
  /** @param {string} [preset] */
  const begin = (preset) =>
    attempt(async () => (location.hash = `#/career/${(await call("careers", { game, preset })).id}`));
  return html`<${Rulebook} box=${loaded.box}>
    <${Bar} title="A new career"><${RulesButton} /><//>
    <main class="career">
      <${loaded.module.NewCareer} begin=${begin} />
      ${trouble && html`<p class="trouble" role="alert">${trouble}</p>`}
      <section class="import paper row">
        <span>Or go on with a logbook that you exported.</span><${ImportFile} />
      </section>
    </main>
  <//>`;
}

/** @param {{id: string}} props */
export function CareerPage({ id }) {
  const [looks, setLooks] = useState(0);
  const [loaded, fault] = useLoaded(async () => {
    const career = /** @type {Career<unknown, object>} */ (await call(`careers/${id}`));
    return { career, module: await loadCareer() };
  }, [id, looks]);
  // One each, so that keeping a name never swallows the tap that begins the game.
  const [attemptPlan, planTrouble] = useAttempt();
  const [attemptNext, nextTrouble] = useAttempt();
  if (!loaded) return fault && html`<${Dead} why=${fault} />`;
  const { career, module } = loaded;
  /** Looks again after a refusal too: another page may have moved the career on. @param {string} change @param {object} plan */
  const send = (change, plan) =>
    call(`careers/${id}/${change}`, { played: career.played, seen: career.plan, plan }).finally(() =>
      setLooks((n) => n + 1),
    );
  /** @type {LogbookProps<unknown, object>} */
  const props = {
    career,
    trouble: planTrouble || nextTrouble,
    replan: (plan, saved) => attemptPlan(() => send("plan", plan).then(saved)),
    playNext: (plan) => attemptNext(async () => (location.hash = `#/table/${(await send("next", plan)).id}`)),
  };
  return html`<${Rulebook} box=${career.box}>
    <${Bar} title="Logbook" note=${career.standing.line}>
      <a class="button" href="/api/careers/${id}/export" download>Export</a><${RulesButton} />
    <//>
    <main class="career"><${module.Logbook} key=${career.played} ...${props} /></main>
  <//>`;
}
