// A career's two pages. They call the service, and campaigns/career draws them.
import { useState } from "preact/hooks";
import { loadGame } from "../api/games.js";
import { BackupOffer, call, download } from "../api/transport.js";
import { DownloadLink } from "../widgets/download-link.js";
import { Bar, Dead } from "../widgets/frame.js";
import { useAttempt, useLoaded } from "../widgets/hooks.js";
import { html } from "../widgets/html.js";
import { ImportFile } from "./import-file.js";
import { Rulebook, RulesButton } from "../widgets/rulebook.js";

/**
 * @typedef {import("../api/types.js").Markup} Markup
 */

/**
 * @template Logbook, Plan
 * @typedef {Omit<import("../api/server.js").CareerView, "plan" | "logbook"> & {plan: Plan, logbook: Logbook}} Career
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
    const info = await call("get_setup_options", { game });
    return { info, module: await loadCareer() };
  }, [game]);
  const [attempt, trouble] = useAttempt();
  if (!loaded) return fault && html`<${Dead} why=${fault} />`;
  /** @param {string} [preset] */
  const begin = (preset) =>
    attempt(
      async () => (location.hash = `#/career/${(await call("start_career", {}, { game, preset })).id}`),
    );
  return html`<${Rulebook} info=${loaded.info}>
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
    const career = await call("get_career", { career_id: id });
    return { career, module: await loadCareer() };
  }, [id, looks]);
  // One each, so that keeping a name never swallows the tap that begins the game.
  const [attemptPlan, planTrouble] = useAttempt();
  const [attemptNext, nextTrouble] = useAttempt();
  if (!loaded) return fault && html`<${Dead} why=${fault} />`;
  const { career, module } = loaded;
  /**
   * Loads the career again after a refusal too, as another page may have moved it on.
   * @param {"save_plan" | "start_next_game"} change @param {object} plan
   */
  const send = (change, plan) =>
    call(change, { career_id: id }, { played: career.played, seen: career.plan, plan }).finally(() =>
      setLooks((n) => n + 1),
    );
  /** @type {LogbookProps<unknown, object>} */
  const props = {
    career,
    trouble: planTrouble || nextTrouble,
    replan: (plan, saved) => attemptPlan(() => send("save_plan", plan).then(saved)),
    playNext: (plan) =>
      attemptNext(async () => (location.hash = `#/table/${(await send("start_next_game", plan)).id}`)),
  };
  return html`<${Rulebook} info=${career.info}>
    <${Bar} title="Logbook" note=${career.standing.line}>
      <${DownloadLink} class="button" save=${() => download("export_career", { career_id: id })}>Export<//
      ><${RulesButton} />
    <//>
    <main class="career">
      ${BackupOffer && html`<${BackupOffer} id=${id} missions=${career.played} />`}
      <${module.Logbook} key=${career.played} ...${props} />
    </main>
  <//>`;
}
