// The move being planned. The player points; the server finds the nearest legal move and judges it.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useKeys, useLatest } from "wingroot/widgets/hooks.js";
import { apart } from "wingroot/board/stage.js";
import { onward } from "wingroot/board/places.js";

/**
 * @typedef {import("./types.js").Point} Point
 * @typedef {{view: unknown, plan: import("./types.js").Preview, far?: Point, homeward?: boolean}} Answer
 */

const RETRY_MS = 1000;
const FINGER_PIXELS = 22;
const KEY_PIXELS = 14;
export const TURN_STEP = 15;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {import("./types.js").BoardProps} props
 * @param {import("./types.js").Camera} camera
 * @param {import("./types.js").Figures} figures The mover's.
 * @param {boolean} moving
 */
export function usePlan({ view, question, hint, ask }, camera, figures, moving) {
  const [latest, setLatest] = useState(/** @type {Answer | null} */ (null));
  const [trouble, setTrouble] = useState("");
  const [handled, setHandled] = useState(/** @type {unknown} */ (null));
  const wish = useRef(/** @type {(Point & {level: number}) | null} */ (null));
  const answer = moving && latest?.view === view ? latest : null;
  const plan = answer?.plan ?? null;
  const here = view.places[view.queue[0]];

  const [send, due] = useLatest((/** @type {Answer} */ fresh) => {
    setLatest(fresh);
    setTrouble("");
  }, setTrouble);

  /** @param {Point} at */
  const beyond = (at) => (apart(at, here) - figures.inches[1]) * camera.scale > FINGER_PIXELS;

  /** @param {Point} at */
  function point({ x, y }, level = wish.current?.level ?? plan?.end.level ?? here.level) {
    const at = (wish.current = { x, y, level });
    const far = beyond(at) ? at : undefined;
    setHandled(view);
    send(async () => ({ view, plan: await ask("path", at), far }));
  }

  /** @param {number} hand */
  function swing(hand) {
    if (plan) point(onward({ ...here, heading: plan.end.heading + hand * TURN_STEP }, plan.action.inches));
  }

  // A plan starts as the way to the depot or, when there is no going on, as the way home.
  const unplanned = moving && !plan && !due;
  useEffect(() => {
    if (!unplanned) return;
    wish.current = null;
    async function first() {
      const { action } = await ask("autopilot", { raid: true, new: true });
      const move = action ?? question?.choices[1].action;
      return { view, plan: await ask("preview", { move }), homeward: !action };
    }
    const timer = setTimeout(() => send(first), trouble ? RETRY_MS : 0);
    return () => clearTimeout(timer);
  }, [unplanned, view]);
  useLayoutEffect(() => {
    if (!moving || !hint) return;
    setHandled(view);
    wish.current = null;
    send(async () => ({ view, plan: await ask("preview", { move: hint.action }) }));
  }, [hint]);

  useKeys(({ key }) => {
    if (!plan) return false;
    const hand = { q: -1, e: 1 }[key.toLowerCase()];
    if (hand) swing(hand);
    else if (key in ARROWS) {
      const [step, from, inches] = [
        camera.along(...ARROWS[key]),
        wish.current ?? plan.end,
        KEY_PIXELS / camera.scale,
      ];
      point({ x: from.x + step.x * inches, y: from.y + step.y * inches });
    }
    return !!hand || key in ARROWS;
  });

  return {
    ...answer,
    plan,
    handled: handled === view,
    trouble,
    due,
    point,
    swing,
    /** @param {number} level */
    toLevel: (level) => plan && point(wish.current ?? plan.end, level),
    /** @param {Point} at */
    grab(at) {
      if (!plan || beyond(at)) return null;
      point(at);
      return point;
    },
  };
}

/** @typedef {ReturnType<typeof usePlan>} Planner */
