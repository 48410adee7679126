// A game's flight cards. The shell takes in figures and lists, and keeps them; the game's cards.js draws them.
import { useRef, useState } from "preact/hooks";
import { call, loadGame, messageOf, startGame } from "./api.js";
import { Bar, Dead } from "./frame.js";
import { useLoaded } from "./hooks.js";
import { html } from "./html.js";
import { Rulebook, RulesButton } from "./rulebook.js";

/**
 * @typedef {{first: number, last: number}} Span The ids of some kept aircraft.
 * @typedef {{option: string, candidates: string[]}} Choice
 * @typedef {Choice & {question: string}} Question
 * @typedef {{line: number, why: string} & Choice} BadRow
 * @typedef {{added: number, span: Span | null, already: number, renamed: string[], renamed_count: number, bad_rows: BadRow[], bad_count: number}} Report
 * @typedef {{source: File | object, options: Record<string, string>}} Sent
 * @typedef {Partial<Sent> & {busy?: boolean, question?: Question, report?: Report, note?: string, trouble?: string}} Desk What was last sent, and what came of it.
 */

/**
 * @template Entry
 * @typedef {object} CardsProps
 * @property {{classes: string[], kept: number, found: number, page: number, pages: number, own: Entry[], shipped: Entry[]}} hangar
 * @property {Desk} desk
 * @property {string} search
 * @property {(search: string, page?: number) => void} look
 * @property {(source: File | object, options?: Record<string, string>) => void} send A list, or typed figures.
 * @property {(span: Span) => void} remove
 * @property {(setup: object) => Promise<void>} fly
 */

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
  const [desk, setDesk] = useState(/** @type {Desk} */ ({}));
  const working = useRef(false);
  if (!loaded || !hangar) return (fault || lookFault) && html`<${Dead} why=${fault || lookFault} />`;

  /** One at a time, so that a double tap asks once. @param {() => Promise<Desk>} request */
  const work = async (request) => {
    if (working.current) return;
    working.current = true;
    setDesk((old) => ({ ...old, busy: true }));
    setDesk(await request().catch((error) => ({ trouble: messageOf(error) })));
    working.current = false;
  };
  /** @type {CardsProps<unknown>} */
  const props = {
    hangar,
    desk: lookFault ? { ...desk, trouble: lookFault } : desk,
    search: view.search,
    look: (search, page = 0) => setView({ search, page }),
    send: (source, options = {}) =>
      work(async () => {
        const route = `hangars/${game}/${source instanceof File ? "list" : "typed"}`;
        const answer = await call(`${route}?options=${encodeURIComponent(JSON.stringify(options))}`, source);
        if (answer.question) return { source, options, question: answer };
        setView({ search: "", page: 0 });
        return { source, options, report: answer };
      }),
    remove: (span) =>
      work(async () => {
        const { removed } = await call(`hangars/${game}/remove`, span);
        setView((old) => ({ ...old }));
        return { note: `Removed ${removed.toLocaleString("en")} aircraft.` };
      }),
    fly: (setup) => startGame({ game, setup }),
  };
  return html`<${Rulebook} box=${loaded.box}>
    <${Bar} title="Flight cards"> <a class="button" href="#/setup/${game}">Set up</a><${RulesButton} /> <//>
    <${loaded.module.Cards} ...${props} />
  <//>`;
}
