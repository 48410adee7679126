// A tour's page. It talks to the service, and campaigns/squadron draws the mess.
import { useEffect, useState } from "preact/hooks";
import { loadGame } from "../api/games.js";
import { BackupOffer, call } from "../api/transport.js";
import { rememberGame } from "../table/joined-games.js";
import { Latecomers } from "../table/joining.js";
import { More } from "../table/more.js";
import { NoticeWarning } from "../table/notice-address.js";
import { ownSides } from "../table/players.js";
import { useRedButton } from "../table/red-button.js";
import { SHARE, Share } from "../table/share.js";
import { Troubles } from "../table/troubles.js";
import { useGame } from "../table/use-game.js";
import { Bar, Dead, Uninvited } from "../widgets/frame.js";
import { useLoaded } from "../widgets/hooks.js";
import { html } from "../widgets/html.js";
import { Rulebook, RulesButton } from "../widgets/rulebook.js";
import { useTabTitle } from "../widgets/use-tab-title.js";

/**
 * @import { Settlement, TourView } from "../api/server.js"
 * @import { Markup, Snapshot } from "../api/types.js"
 * @import { Connection } from "../table/use-game.js"
 * @typedef {ReturnType<typeof useOrders>} Orders
 * @typedef {{game: Snapshot, tour: TourView, side: number, orders: Orders, news: ReturnType<typeof useNews>}} MessProps
 */

/** What a sensible commander would do now. @param {Snapshot} game */
function useSuggestion({ id, asked, question, tour }) {
  const wanted = !!question && !tour?.mission;
  const [hint, fault] = useLoaded(
    async () => (wanted ? { asked, ...(await call("get_hint", { game_id: id })) } : null),
    [asked, wanted],
  );
  const given = wanted && hint?.asked === asked;
  return {
    suggestion: given ? hint.action : null,
    advice: given ? hint.text : "",
    thinking: wanted && !given && !fault,
  };
}

/** @param {Connection} connection @param {Snapshot} game */
function useOrders({ send, request, sending, lost }, game) {
  const { revision } = game;
  return {
    ...useSuggestion(game),
    ready: !sending && !lost,
    /** @param {object} action */
    act: (action) => send("act", revision, action),
    /** For what answers no question. The caller shows a refusal. @param {object} action */
    amend: (action) => request("act", { revision, action }),
    /** The caller shows a refusal. @param {Settlement["way"]} way @param {object | null} [report] */
    async settle(way, report) {
      const answer = await request("settle_mission", { revision, way, report });
      const seat = answer?.tour?.mission?.games.find(
        (each) => each.seated && !each.finished && each.way === way,
      );
      if (seat) location.hash = `#/table/${seat.id}`;
    },
  };
}

/** The latest report is fresh until this browser has read it. A correction makes it fresh again. @param {Snapshot} game */
function useNews({ id, moments }) {
  const key = `wingroot-read/${id}`;
  const [seen, setSeen] = useState(localStorage.getItem(key));
  const entry = moments[moments.length - 1].view.diary.at(-1);
  const latest = entry ? `${entry.number}/${entry.corrected.length}` : "";
  return {
    fresh: latest === seen ? "" : latest,
    read() {
      localStorage.setItem(key, latest);
      setSeen(latest);
    },
  };
}

/** One screen that commands both squadrons follows whichever must decide. @param {Snapshot} game @param {TourView} tour */
const sideShown = (game, { commands }) =>
  commands.find((side) => side === game.to_act) ?? ownSides(game)[0] ?? 0;

/**
 * @param {object} props
 * @param {Connection} props.connection
 * @param {Snapshot} props.game
 * @param {TourView} props.tour
 * @param {(props: MessProps) => Markup} props.MessRoom
 * @param {boolean} props.inviting
 */
function Tour({ connection, game, tour, MessRoom, inviting }) {
  const { id, revision, hosting, moments } = game;
  const [dialog, setDialog] = useState(inviting && hosting ? "share" : "");
  const orders = useOrders(connection, game);
  const news = useNews(game);
  const side = sideShown(game, tour);
  useRedButton();

  // A bot waits until the news has been read, so that a tour between bots can be followed.
  const due = tour.due && !news.fresh && (hosting || game.mine.length > 0);
  const { idle, send } = connection;
  useEffect(() => void (due && idle && send("let_bots_play", revision)), [due, idle, revision]);

  const stage = `${moments[moments.length - 1].captions.stage}/${news.fresh}`;
  useEffect(() => void scrollTo(0, 0), [stage]);

  function close() {
    setDialog("");
    history.replaceState(null, "", `#/tour/${id}`);
  }
  const undo = html`<button data-once disabled=${!orders.ready} onClick=${() => send("undo", revision)}>
    Undo
  </button>`;
  return html`<main
    class="mess side-${side}"
    aria-busy=${!orders.ready || due || orders.thinking}
    data-revision=${revision}
  >
    <${Bar}
      title=${game.title}
      note=${news.fresh ? "" : moments[moments.length - 1].captions.front.text}
      guest=${!hosting && !game.mine.length}
    >
      ${game.undo === "free" && !news.fresh && undo}
      ${hosting && html`<button onClick=${() => setDialog("share")}>${SHARE}</button>`}
      <${RulesButton} />
      ${(hosting || game.mine.length > 0) && html`<button aria-label="More" title="More" onClick=${() => setDialog("more")}>…</button>`}
    <//>
    ${BackupOffer && html`<${BackupOffer} id=${id} missions=${moments[moments.length - 1].view.diary.length} />`}
    <${MessRoom} game=${game} tour=${tour} side=${side} orders=${orders} news=${news} />
    ${dialog === "share" ? html`<${Share} game=${game} onClose=${close} />` : html`<${Latecomers} game=${game} floating />`}
    ${dialog === "more" && html`<${More} game=${game} onClose=${close} onTrouble=${connection.setTrouble} />`}
    ${hosting && html`<${NoticeWarning} gameId=${id} sharing=${dialog === "share"} />`}
    <${Troubles} connection=${connection} />
  </main>`;
}

/** @param {{id: string, inviting: boolean}} props `inviting` opens it at its links. */
export function TourPage({ id, inviting }) {
  const connection = useGame(id, false);
  const { game, denied } = connection;
  useTabTitle(game?.title ?? "", !!game?.your_move && !denied);
  const seatedByLink = !!game && !game.hosting && game.mine.length > 0;
  useEffect(() => void (seatedByLink && rememberGame(id)), [seatedByLink]);
  const board = game?.tour && game.board;
  const [loaded, loadError] = useLoaded(
    async () => (board ? Promise.all([call("get_game_info", { game_id: id }), loadGame(board)]) : null),
    [board],
  );
  if (denied) return html`<${denied.uninvited ? Uninvited : Dead} why=${denied.why} />`;
  if (game && !game.tour) return html`<${Dead} why="That address is a game's, and not a tour's." />`;
  const error = loadError || connection.trouble;
  if (!loaded || !game?.tour) return error && html`<${Dead} why=${error} />`;
  const [info, { MessRoom }] = loaded;
  return html`<${Rulebook} info=${info}>
    <${Tour}
      connection=${connection}
      game=${game}
      tour=${game.tour}
      MessRoom=${MessRoom}
      inviting=${inviting}
    />
  <//>`;
}
