// What the best bot would do. A hint lasts for as long as its decision does.
import { useState } from "preact/hooks";
import { call, messageOf } from "../api/transport.js";

/** @typedef {import("../api/types.js").Hint & {asked: number}} DatedHint */

/**
 * @param {import("./use-game.js").Connection} connection
 * @param {import("../api/types.js").Snapshot} game
 * @param {boolean} offered Whether the player has a decision that a hint can be given for.
 */
export function useHint({ setTrouble }, { id, asked }, offered) {
  const [latest, setLatest] = useState(/** @type {DatedHint | null} */ (null));
  const [hintPending, setPending] = useState(false);
  function askHint() {
    if (!offered || hintPending) return;
    setPending(true);
    call("get_hint", { game_id: id })
      .then((answer) => setLatest({ ...answer, asked }))
      .catch((error) => setTrouble(messageOf(error)))
      .finally(() => setPending(false));
  }
  return { hint: offered && latest?.asked === asked ? latest : null, hintPending, askHint };
}
