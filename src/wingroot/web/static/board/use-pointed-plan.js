// A move being planned on an open table. The player points; the server finds a legal move and judges it.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useKeys } from "../table/use-keys.js";
import { useLatest } from "../widgets/hooks.js";

/** @typedef {import("../api/types.js").Point} Point */

const RETRY_MS = 1000;
/** How far one press swings the nose, in degrees. */
export const TURN_STEP = 15;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Holds the server's latest answer for as long as the position stays the same.
 * @template Answer
 * @template {Point} Wish
 * @param {{view: unknown, hint: unknown}} props
 * @param {boolean} moving Whether a person at this screen has a move to make.
 * @param {object} requests
 * @param {() => Promise<Answer>} requests.opening The plan before the player has touched it.
 * @param {() => Promise<Answer>} requests.hinted The plan that the hint suggests.
 * @param {(wish: Wish) => Promise<Answer>} requests.pointed The plan that ends nearest a place.
 */
export function usePointedPlan({ view, hint }, moving, { opening, hinted, pointed }) {
  const [latest, setLatest] = useState(/** @type {{view: unknown, answer: Answer} | null} */ (null));
  const [trouble, setTrouble] = useState("");
  const [handledView, setHandledView] = useState(/** @type {unknown} */ (null));
  // Where the player last pointed, which may be nowhere that the aircraft can reach.
  const wish = useRef(/** @type {Wish | null} */ (null));
  const answer = moving && latest && latest.view === view ? latest.answer : null;

  const [send, due] = useLatest((/** @type {{view: unknown, answer: Answer}} */ fresh) => {
    setLatest(fresh);
    setTrouble("");
  }, setTrouble);

  /** Replaces the plan with one that was not pointed at. @param {() => Promise<Answer>} request */
  function replan(request) {
    wish.current = null;
    send(async () => ({ view, answer: await request() }));
  }

  /** @param {Wish} at */
  function point(at) {
    wish.current = at;
    setHandledView(view);
    send(async () => ({ view, answer: await pointed(at) }));
  }

  // If the server does not answer, it is asked again.
  const unplanned = moving && !answer && !due;
  useEffect(() => {
    if (!unplanned) return;
    const timer = setTimeout(() => replan(opening), trouble ? RETRY_MS : 0);
    return () => clearTimeout(timer);
  }, [unplanned, view]);
  useLayoutEffect(() => {
    if (moving && hint) replan(hinted);
  }, [hint]);

  return { answer, trouble, due, handled: handledView === view, wish, replan, point };
}

/**
 * Q and E swing the nose, and the arrow keys nudge the plan across the screen.
 * @param {import("./camera.js").Camera} camera
 * @param {object} plan
 * @param {() => Point | undefined} plan.from Where a nudge starts. Without a plan there is none.
 * @param {number} plan.inches The size of a nudge.
 * @param {(at: Point) => void} plan.point
 * @param {(hand: number) => void} plan.swing 1 is to the right, and -1 to the left.
 */
export function usePlanKeys(camera, { from, inches, point, swing }) {
  useKeys(({ key }) => {
    const start = from();
    if (!start) return false;
    const hand = { q: -1, e: 1 }[key.toLowerCase()];
    if (hand) swing(hand);
    else if (key in ARROWS) {
      const step = camera.along(...ARROWS[key]);
      point({ x: start.x + step.x * inches, y: start.y + step.y * inches });
    } else return false;
    return true;
  });
}
