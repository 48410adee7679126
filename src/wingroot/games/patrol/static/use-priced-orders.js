// The orders, priced again by the server for the dice that the player picks or the order that a hint names.
import { useEffect, useState } from "preact/hooks";
import { sameAction } from "wingroot/table/choices.js";
import { useLoaded } from "wingroot/widgets/hooks.js";
import { KINDS } from "./names.js";

/** @import { BoardProps } from "wingroot/table/game-module.js" */
/** @import { GameTypes } from "./server.js" */

/** @typedef {import("wingroot/api/types.js").Choice} Choice */

/** @typedef {GameTypes["actionInput"]} Action */

const NONE = KINDS.map(() => 0);

/** An order, whatever dice it rolls. @param {object} action */
const bare = (action) => ({ ...action, dice: undefined, picked: undefined });

/** @param {BoardProps<GameTypes>} props */
export function usePricedOrders({ view, question, hint, ask, act }) {
  const [pick, setPick] = useState({ view, hint, counts: NONE });
  const counts = pick.view === view && pick.hint === hint ? pick.counts : NONE;
  const picked = KINDS.flatMap((kind, at) => Array(counts[at]).fill(kind));
  const listed = question?.choices.some((each) => sameAction(each.action, hint?.action));
  const also = picked.length || listed ? undefined : hint?.action;
  const asked = !!question && (picked.length > 0 || !!also);
  const [answer] = useLoaded(
    async () => asked && { view, counts, also, choices: await ask("orders", { picked, also }) },
    [view, counts, also, asked],
  );
  const known = asked && answer && answer.view === view ? answer : null;
  const pricing = asked && !(known?.counts === counts && known.also === also);
  /** @type {Choice[]} */
  const offered = known?.choices ?? question?.choices ?? [];
  const choices = pricing && also ? [{ label: "Do as the hint says", action: also }, ...offered] : offered;

  // Until the picked dice are priced a button would roll the wrong ones, so its press waits.
  const [waiting, setWaiting] = useState(/** @type {{counts: number[], action: Action} | null} */ (null));
  useEffect(() => {
    if (!waiting || pricing) return;
    setWaiting(null);
    const meant = choices.find((each) => sameAction(bare(each.action), bare(waiting.action)));
    if (waiting.counts === counts && meant && !meant.why_not) act(meant.action);
  }, [waiting, pricing]);

  return {
    counts,
    pick: (/** @type {number[]} */ counts) => setPick({ view, hint, counts }),
    choices,
    pricing,
    act: (/** @type {Action} */ action) => (pricing && !also ? setWaiting({ counts, action }) : act(action)),
  };
}
