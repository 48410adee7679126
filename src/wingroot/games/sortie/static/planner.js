// The sortie's part in planning a move: levels, waypoints beyond one move, and the autopilot's opening.
import { apart } from "wingroot/board/stage.js";
import { onward } from "wingroot/board/places.js";
import { TURN_STEP, usePlanKeys, usePointedPlan } from "wingroot/board/use-pointed-plan.js";

/** @import { Figures, Preview, Spot, StandingOrder } from "./server.js" */
/** @import { BoardProps, Camera, Point } from "./types.js" */

/**
 * @typedef {{plan: Preview, far?: Point, task?: StandingOrder["task"], hinted?: boolean}} Answer
 */

const FINGER_PIXELS = 22;
const SNAP_PIXELS = 9;
const KEY_PIXELS = 14;

/**
 * @param {BoardProps} props
 * @param {Camera} camera
 * @param {object} mover
 * @param {Figures} mover.figures
 * @param {boolean} mover.moving
 * @param {Spot[]} mover.spots
 * @param {StandingOrder} [mover.paused] The order that has just handed back.
 */
export function usePlanner({ view, hint, ask }, camera, { figures, moving, spots, paused }) {
  const here = view.places[view.queue[0]];

  /** @param {Point} at */
  const beyond = (at) => (apart(at, here) - figures.inches[1]) * camera.scale > FINGER_PIXELS;

  /** The next move of its order or, when there is no going on, of the way home. @returns {Promise<Answer>} */
  async function opening() {
    /** @param {StandingOrder} order @returns {Promise<Answer | undefined>} */
    async function under(order) {
      const { action: move } = await ask("autopilot", { ...order, new: true });
      if (move?.is !== "Move") return undefined;
      const plan = await ask("preview", { move });
      return order.to ? { plan, far: order.to } : { plan, task: order.task };
    }
    const usual = (paused && (await under(paused))) ?? (await under({ task: figures.tasks[0] }));
    return usual ?? /** @type {Answer} */ (await under({ task: "home" }));
  }

  /** @returns {Promise<Answer>} */
  const hinted = async () => ({ plan: await ask("preview", { move: hint?.action }), hinted: true });

  /** @param {Point & {level: number}} at @returns {Promise<Answer>} */
  const pointed = async (at) => ({ plan: await ask("path", at), far: beyond(at) ? at : undefined });

  const planning = usePointedPlan({ view, hint }, moving, { opening, hinted, pointed });
  const { answer, wish, trouble, due } = planning;
  const plan = answer?.plan ?? null;

  /** A change of level that the player did not choose must not cut short the move pointed at. @param {Point} at */
  function wanted(at) {
    const tooFar = (apart(at, here) - figures.inches_changing[1]) * camera.scale > SNAP_PIXELS;
    return wish.current?.level ?? (plan && !tooFar ? plan.end.level : here.level);
  }

  /** @param {Point} at */
  function point({ x, y }, level = wanted({ x, y })) {
    planning.point({ x, y, level });
  }

  /** A finger beside one of the dots means that dot. @param {Point} at */
  function touch(at) {
    const [nearest] = spots
      .map(({ end }) => end)
      .filter((end) => end.level === wanted(at) && apart(end, at) * camera.scale <= SNAP_PIXELS)
      .sort((one, other) => apart(one, at) - apart(other, at));
    point(nearest ?? at);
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
    /** To the best shot at that level, if it has one. @param {number} level */
    toLevel(level) {
      const best = spots.find(({ end }) => end.level === level);
      if (plan) point(best?.end ?? wish.current ?? answer?.far ?? plan.end, level);
    },
    /** @param {Point} at */
    grab(at) {
      if (!plan || beyond(at)) return null;
      touch(at);
      return touch;
    },
  };
}

/** @typedef {ReturnType<typeof usePlanner>} Planner */
