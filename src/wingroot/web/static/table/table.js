// The table: the bar, prompt, log, dice and debrief that all games share, around the game's own board.
import { useCallback, useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { call } from "../api/transport.js";
import { Bar } from "../widgets/frame.js";
import { html } from "../widgets/html.js";
import { asksAlways } from "./ask-always.js";
import { sameAction } from "./choices.js";
import { DebriefPanel } from "./debrief.js";
import { DicePad } from "./dice-pad.js";
import { FireAtWill } from "./fire-at-will.js";
import { Latecomers } from "./joining.js";
import { Log } from "./log.js";
import { joinedLinks } from "./joined-games.js";
import { More } from "./more.js";
import { NoticeWarning } from "./notice-address.js";
import { Overrides } from "./overrides.js";
import { ownSides, personsOf, playedByLink } from "./players.js";
import { Prompt, Undone } from "./prompt.js";
import { Recap, useRecap } from "./recap.js";
import { focusOnOrders, useRedButton } from "./red-button.js";
import { Roster } from "./roster.js";
import { Share } from "./share.js";
import { FullScreen, Toolbar } from "./toolbar.js";
import { Tray } from "./tray.js";
import { Troubles } from "./troubles.js";
import { useBotTurns, useRoutineAnswers } from "./use-automatic-moves.js";
import { useDecisions } from "./use-decisions.js";
import { useHint } from "./use-hint.js";
import { useKeys } from "./use-keys.js";
import { usePlayback } from "./use-playback.js";
import { useRolling } from "./use-rolling.js";
import { useStandingOrders } from "./use-standing-orders.js";

/**
 * @typedef {import("../api/types.js").Snapshot} Snapshot
 * @typedef {import("./game-module.js").GameModule} GameModule
 * @typedef {"share" | "override" | "more" | ""} DialogName
 */

/** Which dialog is open. A new game against a friend opens with their link. @param {Snapshot} game */
function useDialog({ hosting, revision, seats, to_act, gathering, mess }) {
  const inviting =
    hosting && !mess && (gathering || (revision === 1 && seats.some((seat) => seat.player === "friend")));
  const [dialog, setDialog] = useState(/** @type {DialogName} */ (inviting ? "share" : ""));
  // An override can end the game.
  useEffect(() => {
    if (to_act === null && dialog === "override") setDialog("");
  }, [to_act]);
  return /** @type {const} */ ([dialog, setDialog]);
}

/**
 * @param {object} props
 * @param {import("./use-game.js").Connection} props.connection
 * @param {Snapshot} props.game
 * @param {import("../api/types.js").GameInfo} props.info
 * @param {GameModule} props.module
 * @param {boolean} props.bigScreen
 */
export function Table({ connection, game, info, module, bigScreen }) {
  const { id, revision, moments, seats, to_act } = game;
  const umpiring = game.hosting && seats[0].player === "umpire";
  const [dialog, setDialog] = useDialog(game);
  const [speed, setSpeed] = useState({ paused: false, hurried: false });
  const playback = usePlayback(moments, module.pace, speed.hurried && to_act !== null);
  const { shown, playing, settled } = playback;
  const dice = useRolling(connection, module.occasion?.(moments[moments.length - 1].view) ?? game.asked);
  const { roll } = dice;

  const standingOrders = useStandingOrders(connection, game);
  const asked = settled && !game.orders.answering;
  const routine = asked && !!game.question?.routine && !umpiring && !asksAlways();
  const question = asked && !routine ? game.question : null;
  const debrief = settled ? game.debrief : null;
  const botsTurn = useBotTurns(connection, game, { settled, ...speed });
  useRoutineAnswers(connection, game, routine);

  const { hint, hintPending, askHint } = useHint(
    connection,
    game,
    !!question && !umpiring && game.hints !== "off",
  );
  const realDice = seats[0].player === "umpire";
  const decisions = useDecisions(connection, game, { dice, umpiring: realDice, hintPending });
  const { ready, undo } = decisions;
  const [recapFrom, closeRecap] = useRecap(game);
  function watchRecap() {
    playback.recap(recapFrom ?? 0);
    closeRecap();
  }

  useRedButton();
  // Tabbing to an order chose it for that decision only.
  useLayoutEffect(() => {
    if (hint || document.activeElement?.closest(".orders button")) focusOnOrders();
  }, [game.asked, hint]);
  useKeys(({ key, repeat }) => {
    const press = { u: undo, h: askHint }[key.toLowerCase()];
    if (!repeat) press?.();
    return !!press;
  });

  const ask = useCallback(
    (/** @type {string} */ name, params = {}) => call("ask", { game_id: id, name }, params),
    [id],
  );
  const story = useMemo(() => moments.slice(0, shown + 1), [moments, shown]);
  const marked = game.sides.length > 1;
  const log = useMemo(() => html`<${Log} story=${story} marked=${marked} />`, [story]);

  const undone = !roll && game.redo;
  const mayRollOpening = umpiring && moments.length === 1 && moments[0].faces.length > 0 && !undone;
  const rollOpening = () => dice.begin(revision);
  const closeDialog = () => setDialog("");
  /** @param {object} action */
  const describe = (action) =>
    module.describe?.(moments[shown].captions, action) ??
    game.question?.choices.find((choice) => sameAction(choice.action, action))?.label;

  const toolbar = html`<${Toolbar}
    game=${game}
    umpiring=${umpiring}
    rolling=${!!roll}
    speed=${speed}
    onSpeed=${setSpeed}
    onHint=${question && askHint}
    onUndo=${undo}
    onOpen=${setDialog}
  />`;

  return html`<main
    class="table ${game.board} ${roll ? "rolling" : ""} ${bigScreen ? "big-screen" : ""}"
    aria-busy=${!ready || !settled || botsTurn || routine}
    data-revision=${revision}
  >
    <${Bar}
      title=${game.title}
      note=${moments[shown].standing + (info.altered ? ` · ${game.mess ? "the tour's rules" : info.preset || "rules changed"}` : "")}
      guest=${bigScreen || !(game.hosting || game.mine.length || joinedLinks().length)}
    >
      ${bigScreen ? html`<${FullScreen} />` : toolbar}
    <//>
    <p class="prompt paper" role="status">
      <${Prompt} game=${game} hint=${hint} settled=${asked && !routine} paused=${speed.paused} />
      ${playback.recapping && html`<button onClick=${() => playback.recap(moments.length - 1)}>Skip</button>`}
      ${mayRollOpening && html`<button disabled=${!!roll} onClick=${rollOpening}>Roll the opening yourself</button>`}
      <${FireAtWill} game=${game} standingOrders=${standingOrders} asked=${!!question} />
      ${undone && html`<${Undone} text=${undone} onRedo=${decisions.redo} />`}
    </p>
    <fieldset disabled=${!ready || !!roll}>
      <${module.Board}
        gameName=${game.game_name}
        view=${moments[shown].view}
        rules=${info.rules}
        info=${info}
        story=${story}
        playing=${playing}
        reviewing=${!!debrief}
        question=${question}
        hint=${hint}
        umpiring=${umpiring}
        ownSides=${ownSides(game)}
        mine=${game.my_pilots}
        players=${personsOf(game)}
        ask=${ask}
        act=${decisions.act}
        proceed=${decisions.proceed}
        standingOrders=${standingOrders}
        undos=${decisions.undos}
        hurried=${speed.hurried}
        onHurry=${(/** @type {boolean} */ hurried) => setSpeed({ ...speed, hurried })}
      />
    </fieldset>
    ${debrief && html`<${DebriefPanel} game=${game} debrief=${debrief} rules=${info.rules} playback=${playback} />`}
    ${
      roll &&
      html`<${DicePad}
        roll=${roll}
        about=${roll.action && describe(roll.action)}
        kind=${module.padDice?.find((kind) => kind === roll.need.kind)}
        odds=${async () => module.oddsOf?.(ask, roll.action)}
        onTap=${dice.tap}
        onCancel=${dice.cancel}
      />`
    }
    ${dialog === "share" && html`<${Share} game=${game} onClose=${closeDialog} />`}
    ${dialog !== "share" && html`<${Latecomers} game=${game} floating />`}
    ${dialog === "override" && html`<${Overrides} game=${game} set=${connection.override} onClose=${closeDialog} />`}
    ${dialog === "more" && html`<${More} game=${game} onClose=${closeDialog} onTrouble=${connection.setTrouble} />`}
    ${recapFrom !== null && html`<${Recap} game=${game} from=${recapFrom} onWatch=${watchRecap} onClose=${closeRecap} />`}
    ${playedByLink(game) && game.pilots.length > 0 && html`<${Roster} game=${game} settled=${settled} />`}
    <${Tray} story=${story} seats=${seats.map((seat) => seat.player)} marked=${marked} />
    ${log}
    ${game.hosting && !bigScreen && html`<${NoticeWarning} gameId=${id} sharing=${dialog === "share"} />`}
    <${Troubles} connection=${connection} />
  </main>`;
}
