// A game's flight cards. This page takes in figures and lists, and keeps them; the game's cards.js draws them.
import { useRef, useState } from "preact/hooks";
import { loadGame, startGame } from "../api/games.js";
import { call, messageOf } from "../api/transport.js";
import { Bar, Dead } from "../widgets/frame.js";
import { useLoaded } from "../widgets/hooks.js";
import { html } from "../widgets/html.js";
import { Rulebook, RulesButton } from "../widgets/rulebook.js";

/**
 * @import { AddedAircraft, Api, FoundAircraft, ListOptions, ListQuestion } from "../api/server.js"
 * @typedef {{option: string, candidates: string[], shown?: string[]}} Choice
 * @typedef {ListQuestion} Question
 * @typedef {AddedAircraft} Report
 * @typedef {ListOptions} Options
 * @typedef {"save_aircraft" | "import_aircraft" | "remove_aircraft" | "restore_aircraft"} Change
 * @typedef {{busy?: boolean, question?: Question, report?: Report, note?: string, trouble?: string}} Outcome
 * @typedef {{source: File | object, options: Options} & Outcome} Slip A list or typed figures, and what came of it.
 */

/**
 * @template Entry
 * @typedef {object} CardsProps
 * @property {Omit<FoundAircraft, "own" | "shipped"> & {own: Entry[], shipped: Entry[]}} stored
 * @property {Slip[]} slips
 * @property {string} trouble
 * @property {string} search
 * @property {(search: string, page?: number) => void} look
 * @property {(source: File | object, options?: Options) => void} send Sent again, a source keeps its slip.
 * @property {(slip: Slip) => void} takeBack
 * @property {(slip: Slip) => void} dismiss
 * @property {<Name extends Change>(name: Name, body: Api["calls"][Name]["body"], options?: Options) =>
 *   Promise<Api["calls"][Name]["answer"]>} change Changes the stored aircraft, and loads them again.
 * @property {(setup: object) => Promise<void>} fly
 */

/** There is one slip for each file, and one for typed figures. @param {object} one @param {object} other */
const sameSlip = (one, other) => one === other || !(one instanceof File || other instanceof File);

/** @param {{game: string}} props */
export function CardsPage({ game }) {
  const [loaded, fault] = useLoaded(async () => {
    const info = await call("get_setup_options", { game });
    // A game with no cards is refused here in words, before its missing script is asked for.
    await call("find_aircraft", { game, most: 1 });
    return { info, module: await loadGame(game, "cards.js", "cards.css") };
  }, [game]);
  const [view, setView] = useState({ search: "", page: 0 });
  const [stored, lookFault] = useLoaded(() => call("find_aircraft", { game, ...view }), [view]);
  const [slips, setSlips] = useState(/** @type {Slip[]} */ ([]));
  const queue = useRef(Promise.resolve());
  if (!loaded || !stored) return (fault || lookFault) && html`<${Dead} why=${fault || lookFault} />`;

  /** @type {CardsProps<unknown>["change"]} */
  const change = async (name, body, options) => {
    const answer = await call(name, { game, options }, body);
    setView((old) => ("added" in answer && answer.added ? { search: "", page: 0 } : { ...old }));
    return answer;
  };
  /** @param {Slip} slip */
  const show = (slip) =>
    setSlips((old) => {
      const at = old.findIndex((each) => sameSlip(each.source, slip.source));
      if (at >= 0) return old.with(at, slip);
      return slip.source instanceof File ? [...old, slip] : [slip, ...old];
    });
  /**
   * In turn, so that a file dropped during another's reading waits.
   * @param {Slip} slip
   * @param {() => Promise<Outcome>} request
   */
  const work = ({ source, options }, request) => {
    if (slips.some((each) => each.busy && sameSlip(each.source, source))) return;
    show({ source, options, busy: true });
    queue.current = queue.current
      .then(request)
      .catch((error) => ({ trouble: messageOf(error) }))
      .then((outcome) => show({ source, options, ...outcome }));
  };
  /** @type {CardsProps<unknown>} */
  const props = {
    stored,
    slips,
    change,
    trouble: lookFault,
    search: view.search,
    look: (search, page = 0) => setView({ search, page }),
    send: (source, options = {}) =>
      work({ source, options }, async () => {
        const answer = await change(
          source instanceof File ? "import_aircraft" : "save_aircraft",
          source,
          options,
        );
        if ("question" in answer) return { question: answer };
        return "added" in answer ? { report: answer } : {};
      }),
    takeBack: (slip) =>
      work(slip, async () => {
        if (!slip.report?.span) return {};
        const { removed } = await change("remove_aircraft", slip.report.span);
        return { note: `Took back ${removed.toLocaleString("en")} aircraft.` };
      }),
    dismiss: (slip) => setSlips((old) => old.filter((each) => each !== slip)),
    fly: (setup) => startGame({ game, setup }),
  };
  return html`<${Rulebook} info=${loaded.info}>
    <${Bar} title="Flight cards"> <a class="button" href="#/setup/${game}">Set up</a><${RulesButton} /> <//>
    <${loaded.module.Cards} ...${props} />
  <//>`;
}
