// What the best bot would do. A hint lasts for as long as its decision does.
import { useState } from "preact/hooks";
import { call, messageOf } from "../api/transport.js";

/** @typedef {import("../api/types.js").Hint & {decision: string}} DatedHint */

/**
 * Names the decision that this screen faces. Notes and other players' declarations do not change it.
 * @param {import("../api/types.js").Snapshot} game
 */
export function decisionOf({ moments, question }) {
  const at = moments.findLastIndex(({ events }) => events.length);
  return JSON.stringify([at, moments[at]?.events, question]);
}

/**
 * @param {import("./use-game.js").Connection} connection
 * @param {import("../api/types.js").Snapshot} game
 * @param {boolean} offered Whether the player has a decision that a hint can be given for.
 */
export function useHint({ setTrouble }, game, offered) {
  const decision = decisionOf(game);
  const [latest, setLatest] = useState(/** @type {DatedHint | null} */ (null));
  const [hintPending, setPending] = useState(false);
  function askHint() {
    if (!offered || hintPending) return;
    setPending(true);
    call("get_hint", { game_id: game.id })
      .then((answer) => setLatest({ ...answer, decision }))
      .catch((error) => setTrouble(messageOf(error)))
      .finally(() => setPending(false));
  }
  return { hint: offered && latest?.decision === decision ? latest : null, hintPending, askHint };
}
