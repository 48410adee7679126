// An order that the player would otherwise have to give every turn.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { sameAction } from "wingroot/table/choices.js";

/** @import { BoardProps } from "wingroot/table/game-module.js" */
/** @import { GameTypes } from "./server.js" */

/**
 * It is given only when it is the first choice, so that the player still decides when something else presses.
 * It ends with the need for it, or at an Undo, which it would otherwise reverse.
 * @param {BoardProps<GameTypes>} props
 * @param {GameTypes["actionInput"] | null} order
 * @returns {[boolean, (standing: boolean) => void]}
 */
export function useStandingOrder({ story, question, proceed }, order) {
  const [standing, setStanding] = useState(false);
  const steps = useRef(story.length);
  const stands = standing && !!order && story.length >= steps.current;
  useLayoutEffect(() => {
    steps.current = story.length;
    if (!stands) setStanding(false);
  }, [story.length, stands]);

  const first = question?.choices.find((each) => !each.why_not);
  const due = stands && !!proceed && sameAction(first?.action, order);
  useEffect(() => void (due && order && proceed?.(order)), [due, story.length]);
  return [stands, setStanding];
}
