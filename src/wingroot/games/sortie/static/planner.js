// The sortie's part in planning a move: levels, waypoints beyond one move, and the autopilot's opening.
import { apart } from "wingroot/board/stage.js";
import { onward } from "wingroot/board/places.js";
import { TURN_STEP, usePlanKeys, usePointedPlan } from "wingroot/board/use-pointed-plan.js";

/** @import { Figures, Preview } from "./server.js" */
/** @import { BoardProps, Camera, Point } from "./types.js" */

/**
 * @typedef {{plan: Preview, far?: Point, homeward?: boolean, hinted?: boolean}} Answer
 */

const FINGER_PIXELS = 22;
const KEY_PIXELS = 14;

/**
 * @param {BoardProps} props
 * @param {Camera} camera
 * @param {Figures} figures The mover's.
 * @param {boolean} moving
 */
export function usePlanner({ view, question, hint, ask }, camera, figures, moving) {
  const here = view.places[view.queue[0]];

  /** @param {Point} at */
  const beyond = (at) => (apart(at, here) - figures.inches[1]) * camera.scale > FINGER_PIXELS;

  /** The way to the depot or, when there is no going on, the way home. @returns {Promise<Answer>} */
  async function opening() {
    const { action } = await ask("autopilot", { raid: true, new: true });
    const move = action ?? question?.choices[1].action;
    return { plan: await ask("preview", { move }), homeward: !action };
  }

  /** @returns {Promise<Answer>} */
  const hinted = async () => ({ plan: await ask("preview", { move: hint?.action }), hinted: true });

  /** @param {Point & {level: number}} at @returns {Promise<Answer>} */
  const pointed = async (at) => ({ plan: await ask("path", at), far: beyond(at) ? at : undefined });

  const planning = usePointedPlan({ view, hint }, moving, { opening, hinted, pointed });
  const { answer, wish, trouble, due } = planning;
  const plan = answer?.plan ?? null;

  /** @param {Point} at */
  function point({ x, y }, level = wish.current?.level ?? plan?.end.level ?? here.level) {
    planning.point({ x, y, level });
  }

  /** @param {number} hand */
  function swing(hand) {
    if (plan) point(onward({ ...here, heading: plan.end.heading + hand * TURN_STEP }, plan.action.inches));
  }

  const from = () => (plan ? (wish.current ?? plan.end) : undefined);
  usePlanKeys(camera, { from, inches: KEY_PIXELS / camera.scale, point, swing });

  return {
    ...answer,
    plan,
    handled: planning.handled || !!answer?.hinted,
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

/** @typedef {ReturnType<typeof usePlanner>} Planner */
