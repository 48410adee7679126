// A game's flight cards. The shell takes in figures and lists, and keeps them; the game's cards.js draws them.
import { useRef, useState } from "preact/hooks";
import { call, loadGame, messageOf, startGame } from "../api/transport.js";
import { Bar, Dead } from "../widgets/frame.js";
import { useLoaded } from "../widgets/hooks.js";
import { html } from "../widgets/html.js";
import { Rulebook, RulesButton } from "../widgets/rulebook.js";

/**
 * @typedef {{first: number, last: number}} Span The ids of some kept aircraft.
 * @typedef {{option: string, candidates: string[], shown?: string[]}} Choice
 * @typedef {Choice & {question: string}} Question
 * @typedef {{line: number, name: string, why: string} & Choice} BadRow
 * @typedef {Record<string, string>} Options
 *
 * @typedef {object} Report
 * @property {number} added
 * @property {Span | null} span
 * @property {number} already
 * @property {string[]} renamed
 * @property {number} renamed_count
 * @property {BadRow[]} bad_rows
 * @property {number} bad_count
 * @property {string[]} [understood]
 * @property {any[]} [read] The first of a list's aircraft, in the game's own type.
 *
 * @typedef {{busy?: boolean, question?: Question, report?: Report, note?: string, trouble?: string}} Outcome
 * @typedef {{source: File | object, options: Options} & Outcome} Slip A list or typed figures, and what came of it.
 */

/**
 * @template Entry
 * @typedef {object} CardsProps
 * @property {{classes: string[], kept: number, found: number, page: number, pages: number, own: Entry[], shipped: Entry[]}} hangar
 * @property {Slip[]} slips
 * @property {string} trouble
 * @property {string} search
 * @property {(search: string, page?: number) => void} look
 * @property {(source: File | object, options?: Options) => void} send Sent again, a source keeps its slip.
 * @property {(slip: Slip) => void} takeBack
 * @property {(slip: Slip) => void} dismiss
 * @property {(route: string, body: object, options?: Options) => Promise<any>} change Asks the hangar, and looks again.
 * @property {(setup: object) => Promise<void>} fly
 */

/** There is one slip for each file, and one for typed figures. @param {object} one @param {object} other */
const sameSlip = (one, other) => one === other || !(one instanceof File || other instanceof File);

/** @param {{game: string}} props */
export function CardsPage({ game }) {
  const [loaded, fault] = useLoaded(async () => {
    const box = await call(`boxes/${game}`);
    await call(`hangars/${game}?most=1`); // a game with no cards is told so, not sent for a missing script
    return { box, module: await loadGame(game, "cards.js", "cards.css") };
  }, [game]);
  const [view, setView] = useState({ search: "", page: 0 });
  const [hangar, lookFault] = useLoaded(
    () => call(`hangars/${game}?page=${view.page}&search=${encodeURIComponent(view.search)}`),
    [view],
  );
  const [slips, setSlips] = useState(/** @type {Slip[]} */ ([]));
  const queue = useRef(Promise.resolve());
  if (!loaded || !hangar) return (fault || lookFault) && html`<${Dead} why=${fault || lookFault} />`;

  /** @type {CardsProps<unknown>["change"]} */
  const change = async (route, body, options = {}) => {
    const query = `options=${encodeURIComponent(JSON.stringify(options))}`;
    const answer = await call(`hangars/${game}/${route}?${query}`, body);
    setView((old) => (answer.added ? { search: "", page: 0 } : { ...old }));
    return answer;
  };
  /** @param {Slip} slip */
  const show = (slip) =>
    setSlips((old) => {
      const at = old.findIndex((each) => sameSlip(each.source, slip.source));
      if (at >= 0) return old.with(at, slip);
      return slip.source instanceof File ? [...old, slip] : [slip, ...old];
    });
  /** In turn, so that a file dropped during another's reading waits. @param {Slip} slip @param {() => Promise<Outcome>} request */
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
    hangar,
    slips,
    change,
    trouble: lookFault,
    search: view.search,
    look: (search, page = 0) => setView({ search, page }),
    send: (source, options = {}) =>
      work({ source, options }, async () => {
        const answer = await change(source instanceof File ? "list" : "typed", source, options);
        return answer.question ? { question: answer } : { report: answer };
      }),
    takeBack: (slip) =>
      work(slip, async () => {
        const { removed } = await change("remove", slip.report?.span ?? {});
        return { note: `Took back ${removed.toLocaleString("en")} aircraft.` };
      }),
    dismiss: (slip) => setSlips((old) => old.filter((each) => each !== slip)),
    fly: (setup) => startGame({ game, setup }),
  };
  return html`<${Rulebook} box=${loaded.box}>
    <${Bar} title="Flight cards"> <a class="button" href="#/setup/${game}">Set up</a><${RulesButton} /> <//>
    <${loaded.module.Cards} ...${props} />
  <//>`;
}
