// The moves that the page asks for by itself, once the player has seen everything before them.
import { useEffect } from "preact/hooks";
import { hasServer } from "../api/transport.js";
import { isBot } from "../widgets/frame.js";
import { stillMotion } from "../widgets/hooks.js";

/**
 * @typedef {import("../api/types.js").Snapshot} Snapshot
 * @typedef {import("./use-game.js").Connection} Connection
 */

// With no animation to watch, a game between bots still has to be slow enough to follow.
const STILL_BOT_MS = 500;
// The server plays a game by link unasked. A page asks only if nothing comes, and so learns what is wrong.
const BY_LINK_MS = 5000;

/**
 * Has the server play the bots' turns and this screen's standing orders. A link to watch does not.
 * @param {Connection} connection
 * @param {Snapshot} game
 * @param {{settled: boolean, paused: boolean, hurried: boolean}} playback
 * @returns Whether one of those is to come.
 */
export function useBotTurns({ idle, send }, game, { settled, paused, hurried }) {
  const { revision, seats, waiting_for, hosting, mine } = game;
  const waitsForBot = !game.question && waiting_for.some((at) => isBot(seats[at].player));
  const botsTurn = settled && (waitsForBot || game.orders.answering) && (hosting || mine.length > 0);
  const due = botsTurn && !paused && idle;
  useEffect(() => {
    if (!due) return;
    const slowed = seats.every((seat) => isBot(seat.player)) && !hurried && stillMotion();
    const unasked = hasServer && seats.some((seat) => seat.player === "friend");
    const delay = unasked ? BY_LINK_MS : slowed ? STILL_BOT_MS : 0;
    const timer = setTimeout(() => send("let_bots_play", revision), delay);
    return () => clearTimeout(timer);
  }, [due, revision]);
  return botsTurn;
}

/**
 * Answers a routine question with its first choice.
 * @param {Connection} connection
 * @param {Snapshot} game
 * @param {boolean} routine
 */
export function useRoutineAnswers({ idle, send }, { revision, question }, routine) {
  const due = routine && idle;
  useEffect(() => {
    if (due) send("act", revision, question?.choices[0].action);
  }, [due, revision]);
}
