// The table. It owns the prompt, log, dice, hint, undo and debrief; the game supplies its board.
import { useCallback, useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Badge } from "../art/liveries.js";
import { call, loadGame, messageOf } from "../api/transport.js";
import { askFirst } from "../widgets/ask-first.js";
import { DebriefPanel } from "./debrief.js";
import { OwnDice } from "../widgets/dice.js";
import { DicePad } from "./dice-pad.js";
import { Overrides } from "./overrides.js";
import { Share } from "./share.js";
import { Bar, Dead, isBot, seatName, Uninvited } from "../widgets/frame.js";
import { asksAlways, sameAction } from "./choices.js";
import { stillMotion, useKeys, useLoaded } from "../widgets/hooks.js";
import { html } from "../widgets/html.js";
import { Log, Tray } from "./log.js";
import { focusOnOrders, useRedButton } from "./red-button.js";
import { Rulebook, RulesButton, Ruled } from "../widgets/rulebook.js";
import { useGame } from "./use-game.js";
import { usePlayback } from "./use-playback.js";
import { useRolling } from "./use-rolling.js";

/**
 * @typedef {import("../api/types.js").Snapshot} Snapshot
 * @typedef {import("../api/types.js").Hint} Hint
 * @typedef {ReturnType<typeof useGame>} Line
 */

// The second half of a double tap must not answer the next question.
const DOUBLE_TAP_MS = 350;
// With no animation to watch, a game between bots still has to be followed.
const STILL_BOT_MS = 500;
const UNDO_MEANS = {
  none: "Nothing can be taken back just now",
  free: "Take back the last decision (U)",
  afresh: "Go back to your last decision; dice are rolled afresh (U)",
};
const UNDO_ENDING = {
  question: "Take back the ending?",
  detail:
    "The game reopens at your last decision. Redo brings the ending back; if you play on instead, it is kept among your finished games.",
  yes: "Take it back",
  no: "Keep the ending",
};

/** @param {{id: string}} props */
export function TablePage({ id }) {
  const line = useGame(id);
  const name = line.game?.board;
  const [kit, fault] = useLoaded(
    async () => name && Promise.all([call(`games/${id}/box`), loadGame(name)]),
    [name],
  );
  if (line.shut) return html`<${line.shut.stranger ? Uninvited : Dead} why=${line.shut.why} />`;
  if (!kit || !line.game) return (fault || line.trouble) && html`<${Dead} why=${fault || line.trouble} />`;
  return html`<${Rulebook} box=${kit[0]}>
    <${OwnDice.Provider} value=${kit[1].OwnDie}
      ><${Table} line=${line} game=${line.game} box=${kit[0]} module=${kit[1]}
    /><//>
  <//>`;
}

/** @param {{game: Snapshot, settled: boolean, paused: boolean}} props */
function Prompt({ game, settled, paused }) {
  const side = game.to_act;
  if (!settled) return html`<span class="faint">In the air…</span>`;
  if (side === null) {
    return html`<span
      ><b>${game.debrief?.headline}.</b> <${Ruled} text=${game.debrief?.reason ?? ""}
    /></span>`;
  }
  const seat = game.seats[side];
  const yours = game.mine.length === 1 && game.mine[0] === side;
  const role = game.hosting
    ? ""
    : game.mine.length
      ? ` Your side: ${game.sides[game.mine[0]]}.`
      : " You are watching.";
  const waiting = paused
    ? "Paused."
    : seat === "umpire"
      ? "You are following the umpire's sheet."
      : `Waiting for ${seat === "friend" && !game.hosting ? "their player" : seatName(seat)}…${role}`;
  return html`<span>
    ${game.sides.length > 1 && html`<b><${Badge} side=${side} /> ${game.sides[side]}${yours && " (you)"}: </b>`}
    <${Ruled} text=${game.question?.text ?? waiting} />
  </span>`;
}

/** @param {{line: Line, game: Snapshot, box: import("../api/types.js").Box, module: import("./game-module.js").GameModule}} props */
function Table({ line, game, box, module }) {
  const { rules } = box;
  const umpiring = game.hosting && game.seats.includes("umpire");
  const [dialog, setDialog] = useState(
    game.hosting && game.revision === 1 && game.seats.includes("friend") ? "share" : "",
  );
  const { id, revision, moments, seats, to_act } = game;
  const [hurried, setHurried] = useState(false);
  const playback = usePlayback(moments, module.pace, hurried && to_act !== null);
  const { shown, playing, settled } = playback;
  const { roll, ...dice } = useRolling(line);
  const [paused, setPaused] = useState(false);
  const [cooling, setCooling] = useState(false);
  const [advice, setAdvice] = useState(/** @type {Hint & {revision: number} | null} */ (null));
  const watching = seats.every(isBot);
  const [consulting, setConsulting] = useState(false);
  const ready = !line.sending && !line.lost && !cooling && !consulting;
  const routine = settled && !!game.question?.routine && !umpiring && !asksAlways();
  const question = settled && !routine ? game.question : null;
  const hint = question && advice?.revision === revision ? advice : null;
  const debrief = settled ? game.debrief : null;

  const botsTurn =
    settled && to_act !== null && isBot(seats[to_act]) && (game.hosting || game.mine.length > 0);
  const nudge = botsTurn && !paused && !line.sending && !line.lost && !line.trouble;
  useEffect(() => {
    if (!nudge) return;
    const timer = setTimeout(
      () => line.send("bots", revision),
      watching && !hurried && stillMotion() ? STILL_BOT_MS : 0,
    );
    return () => clearTimeout(timer);
  }, [nudge, revision]);

  const passing = routine && !line.sending && !line.lost && !line.trouble;
  useEffect(() => {
    if (passing) line.send("act", revision, game.question?.choices[0].action);
  }, [passing, revision]);

  // An override can end the game.
  useEffect(() => void (to_act === null && dialog === "override" && setDialog("")), [to_act]);

  useRedButton();
  // Tabbing to an order chose it for that decision only.
  useLayoutEffect(() => {
    if (hint || document.activeElement?.closest(".orders button")) focusOnOrders();
  }, [revision, hint]);

  /** @param {() => unknown} change */
  function decide(change) {
    if (!ready) return;
    setCooling(true);
    setTimeout(() => setCooling(false), DOUBLE_TAP_MS);
    change();
  }
  /** @param {object} action */
  const act = (action) =>
    !roll && decide(() => (umpiring ? dice.begin(revision, action) : line.send("act", revision, action)));
  const [undos, setUndos] = useState(0);
  async function undo() {
    if (roll) return dice.tap({ is: "back" });
    setUndos(undos + 1);
    if (game.undo === "none" || !ready || (game.debrief && !(await askFirst(UNDO_ENDING)))) return;
    decide(() => line.send("undo", revision, undefined, { past_routine: !umpiring && !asksAlways() }));
  }
  const redo = () => decide(() => line.send("redo", revision));
  const free = !line.sending && !line.lost && !line.trouble;
  // No order is taken until the hint is on the red button.
  function askHint() {
    if (!question || umpiring || consulting) return;
    setConsulting(true);
    call(`games/${id}/hint`)
      .then((answer) => setAdvice({ ...answer, revision }))
      .catch((error) => line.setTrouble(messageOf(error)))
      .finally(() => setConsulting(false));
  }
  useKeys(({ key, repeat }) => {
    const press = { u: undo, h: askHint }[key.toLowerCase()];
    if (!repeat) press?.();
    return !!press;
  });

  const ask = useCallback(
    (/** @type {string} */ query, params = {}) => call(`games/${id}/ask/${query}`, params),
    [id],
  );
  const story = useMemo(() => moments.slice(0, shown + 1), [moments, shown]);
  const marked = game.sides.length > 1;
  const log = useMemo(() => html`<${Log} story=${story} marked=${marked} />`, [story]);

  const mayUndo = !!roll || game.undo !== "none";
  const undoMeans = roll ? "Take back the last die (U)" : UNDO_MEANS[game.undo];
  const undone = !roll && game.redo;
  const mayRollOpening = umpiring && moments.length === 1 && moments[0].faces.length > 0 && !undone;
  const about =
    roll?.action &&
    (module.describe?.(moments[shown].captions, roll.action) ??
      game.question?.choices.find(({ action }) => sameAction(action, roll.action))?.label);

  return html`<main
    class="table ${game.board} ${roll ? "rolling" : ""}"
    aria-busy=${!ready || !settled || botsTurn || routine}
    data-revision=${revision}
  >
    <${Bar}
      title=${game.title}
      note=${moments[shown].standing + (box.altered ? " · rules changed" : "")}
      guest=${!game.hosting}
    >
      ${watching && game.hosting && to_act !== null && html`<button onClick=${() => setPaused(!paused)}>${paused ? "Go on" : "Pause"}</button><button aria-pressed=${hurried} onClick=${() => setHurried(!hurried)}>Hurry</button>`}
      ${umpiring && html`<button disabled=${to_act === null || !!roll} onClick=${() => setDialog("override")}>Override</button>`}
      ${!umpiring && game.mine.length > 0 && html`<button disabled=${!question} title="What the best bot would do (H)" onClick=${askHint}>Hint</button>`}
      ${game.mine.length > 0 && html`<button data-once disabled=${!mayUndo} title=${undoMeans} onClick=${undo}>Undo</button>`}
      ${game.hosting && (umpiring || seats.length > 1) && html`<button onClick=${() => setDialog("share")}>Share</button>`}
      <${RulesButton} />
    <//>
    <p class="prompt paper" role="status">
      ${
        hint
          ? html`<span><b>Hint: </b><${Ruled} text=${hint.text} /></span>`
          : html`<${Prompt} game=${game} settled=${settled && !routine} paused=${paused} />`
      }
      ${mayRollOpening && html`<button disabled=${!!roll} onClick=${() => dice.begin(revision)}>Roll the opening yourself</button>`}
      ${
        undone &&
        html`<span class="undone"
          ><span>Took back: <${Ruled} text=${undone} bare /></span><button onClick=${redo}>Redo</button></span
        >`
      }
    </p>
    <fieldset disabled=${!ready || !!roll}>
      <${module.Board}
        view=${moments[shown].view}
        rules=${rules}
        story=${story}
        playing=${playing}
        reviewing=${!!debrief}
        question=${question}
        hint=${hint}
        gameName=${game.lid}
        umpiring=${umpiring}
        box=${box}
        ask=${ask}
        act=${act}
        proceed=${free ? (/** @type {object} */ action) => line.send("act", revision, action) : null}
        undos=${undos}
      />
    </fieldset>
    ${debrief && html`<${DebriefPanel} game=${game} debrief=${debrief} rules=${rules} playback=${playback} />`}
    ${
      roll &&
      html`<${DicePad}
        roll=${roll}
        about=${about}
        own=${module.padDice?.includes(roll.need.kind)}
        odds=${async () => module.oddsOf?.(ask, roll.action)}
        onTap=${dice.tap}
        onCancel=${dice.cancel}
      />`
    }
    ${dialog === "share" && html`<${Share} game=${game} bots=${box.bots} onClose=${() => setDialog("")} />`}
    ${dialog === "override" && html`<${Overrides} game=${game} set=${line.override} onClose=${() => setDialog("")} />`}
    <${Tray} story=${story} seats=${seats} marked=${marked} />
    ${log}
    ${line.lost && html`<p class="trouble notice" role="alert">Wingroot is not answering. Every move is saved, and the game goes on as soon as it is back.</p>`}
    ${
      line.trouble &&
      html`<p class="trouble notice" role="alert">
        <span><${Ruled} text=${line.trouble} /></span
        ><button onClick=${() => line.setTrouble("")}>Carry on</button>
      </p>`
    }
  </main>`;
}
