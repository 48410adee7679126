// The player's own changes to the game: act, undo and redo, one at a time.
import { useState } from "preact/hooks";
import { askFirst } from "../widgets/ask-first.js";
import { asksAlways } from "./ask-always.js";

// The second half of a double tap must not answer the next question.
const DOUBLE_TAP_MS = 350;
const UNDO_ENDING = {
  question: "Take back the ending?",
  detail:
    "The game reopens at your last decision. Redo brings the ending back; " +
    "if you play on instead, it is kept among your finished games.",
  yes: "Take it back",
  no: "Keep the ending",
};

/**
 * @param {import("./use-game.js").Connection} connection
 * @param {import("../api/types.js").Snapshot} game
 * @param {object} table
 * @param {ReturnType<typeof import("./use-rolling.js").useRolling>} table.dice
 * @param {boolean} table.umpiring Whether an action waits for real dice.
 * @param {boolean} table.hintPending No order is taken until the hint is on the red button.
 */
export function useDecisions(connection, game, { dice, umpiring, hintPending }) {
  const { send, sending, lost, idle } = connection;
  const { revision } = game;
  const [justDecided, setJustDecided] = useState(false);
  const [undos, setUndos] = useState(0);
  const free = !sending || (sending === "let_bots_play" && !!game.question);
  const ready = free && !lost && !justDecided && !hintPending;

  /** @param {() => unknown} change */
  function decide(change) {
    if (!ready) return;
    setJustDecided(true);
    setTimeout(() => setJustDecided(false), DOUBLE_TAP_MS);
    change();
  }

  /** @param {object} action */
  const sendAction = (action) => send("act", revision, action);

  /** @param {object} action */
  function act(action) {
    if (!dice.roll) decide(() => (umpiring ? dice.begin(revision, action) : sendAction(action)));
  }

  async function undo() {
    if (dice.roll) return dice.tap({ is: "back" });
    setUndos(undos + 1);
    if (game.undo === "none" || !ready) return;
    if (game.debrief && !(await askFirst(UNDO_ENDING))) return;
    // Undo must go past a question that would at once be answered again.
    decide(() => send("undo", revision, undefined, { past_routine: !umpiring && !asksAlways() }));
  }

  const redo = () => decide(() => send("redo", revision));
  return { ready, act, proceed: idle ? sendAction : null, undo, undos, redo };
}
