// The move being planned. The player points; the server finds the path and judges it.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useKeys, useLatest, useLoaded } from "wingroot/widgets/hooks.js";
import { apart } from "wingroot/board/stage.js";
import { handleOf } from "./overlays.js";

/**
 * @typedef {import("./types.js").Preview} Preview
 * @typedef {import("wingroot/api/types.js").Point} Point
 */

const RETRY_MS = 1000;
const HANDLE_PIXELS = 24;
const KEY_INCHES = 0.5;
export const TURN_STEP = 15;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {import("./types.js").BoardProps} props @param {import("wingroot/board/camera.js").Camera} camera */
export function usePlan({ view, rules, question, hint, ask }, camera) {
  const moving = !!question && !view.aiming.length;
  const [answer, setAnswer] = useState(/** @type {{view: unknown, plan: Preview} | null} */ (null));
  const [text, setText] = useState("");
  const [trouble, setTrouble] = useState("");
  const [handled, setHandled] = useState(/** @type {unknown} */ (null));
  // Where the player last pointed, which may be nowhere that the aircraft can reach.
  const wish = useRef(/** @type {(Point & {heading?: number}) | null} */ (null));
  const plan = moving && answer?.view === view ? answer.plan : null;

  const [send, due] = useLatest((/** @type {{view: unknown, plan: Preview, typed: boolean}} */ fresh) => {
    setAnswer(fresh);
    setTrouble("");
    if (!fresh.typed) setText(fresh.plan.path);
  }, setTrouble);

  /** @param {string} path */
  function write(path) {
    wish.current = null;
    setText(path);
    send(async () => ({ view, plan: await ask("preview", { path }), typed: true }));
  }

  /** @param {Point & {heading?: number}} at */
  function point(at) {
    wish.current = at;
    setHandled(view);
    send(async () => ({ view, plan: await ask("path", at), typed: false }));
  }

  /** @param {number} degrees */
  function swing(degrees) {
    if (!plan) return;
    const { x, y } = wish.current ?? plan.end;
    point({ x, y, heading: ((due ? wish.current?.heading : undefined) ?? plan.end.heading) + degrees });
  }

  // A plan starts as the first choice offered. If the server does not answer, it is asked again.
  const unplanned = moving && !plan && !due;
  useEffect(() => {
    if (!unplanned) return;
    const timer = setTimeout(() => write(question.choices[0].action.path), trouble ? RETRY_MS : 0);
    return () => clearTimeout(timer);
  }, [unplanned, view]);
  useLayoutEffect(() => void (moving && hint && write(hint.action.path)), [hint]);
  const [reach] = useLoaded(async () => plan && { view, outlines: await ask("reach") }, [!plan, view]);

  useKeys(({ key }) => {
    if (!plan) return false;
    const turn = { q: -TURN_STEP, e: TURN_STEP }[key.toLowerCase()];
    if (turn) swing(turn);
    else if (key in ARROWS) {
      const step = camera.along(...ARROWS[key]);
      const from = wish.current && apart(wish.current, plan.end) < 2 ? wish.current : plan.end;
      point({ x: from.x + step.x * KEY_INCHES, y: from.y + step.y * KEY_INCHES });
    }
    return !!turn || key in ARROWS;
  });

  /** @param {Point} at @returns {((point: Point) => void) | null} */
  function grab(at) {
    if (!plan) return null;
    const { x, y } = plan.end;
    if (apart(at, handleOf(plan.end, camera.scale)) * camera.scale < HANDLE_PIXELS) {
      return (to) => point({ x, y, heading: Math.round((Math.atan2(to.y - y, to.x - x) * 180) / Math.PI) });
    }
    const mover = view.order[view.moved];
    if (apart(at, view.places[mover]) > rules.aircraft[view.aircraft[mover].type].move + 1) return null;
    point(at);
    return point;
  }

  const outlines = moving && reach && reach.view === view ? reach.outlines : null;
  return {
    moving,
    plan,
    outlines,
    text,
    trouble,
    due,
    handled: handled === view,
    wish: wish.current,
    write,
    point,
    swing,
    grab,
  };
}

/** @typedef {ReturnType<typeof usePlan>} Planner */
