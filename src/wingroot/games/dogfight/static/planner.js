// The dogfight's part in planning a move: headings, moves written out, and the outlines of its reach.
import { useState } from "preact/hooks";
import { useLoaded } from "wingroot/widgets/hooks.js";
import { apart } from "wingroot/board/stage.js";
import { TURN_STEP, usePlanKeys, usePointedPlan } from "wingroot/board/use-pointed-plan.js";
import { handleOf } from "./overlays.js";

/** @import { GameTypes } from "./server.js" */
/** @typedef {import("wingroot/api/types.js").Point} Point */

const HANDLE_PIXELS = 24;
const KEY_INCHES = 0.5;
// Arrow keys start again from the plan once the player has pointed this far past it.
const ASTRAY_INCHES = 2;

/**
 * @param {import("wingroot/table/game-module.js").BoardProps<GameTypes>} props
 * @param {import("wingroot/board/camera.js").Camera} camera
 */
export function usePlanner({ view, story, question, hint, ask }, camera) {
  const moving = !!question && !view.aiming.length;
  const [text, setText] = useState("");

  /** @param {string} path */
  const preview = (path) => ask("preview", { path });

  /** @param {string} path */
  function suggest(path) {
    setText(path);
    return preview(path);
  }

  /** @param {Point & {heading?: number}} at */
  async function pointed(at) {
    const found = await ask("path", at);
    setText(found.path);
    return found;
  }

  const planning = usePointedPlan({ view, hint }, moving, {
    opening: () => suggest(question?.choices[0].action.path),
    hinted: () => suggest(hint?.action.path),
    pointed,
  });
  const { answer: plan, trouble, due, handled, wish, point } = planning;
  const [reach] = useLoaded(async () => plan && { view, outlines: await ask("reach") }, [!plan, view]);

  /** @param {string} path */
  function write(path) {
    setText(path);
    planning.replan(() => preview(path));
  }

  /** @param {number} hand */
  function swing(hand) {
    if (!plan) return;
    const { x, y } = wish.current ?? plan.end;
    // Presses that come faster than the server's answers add up.
    const heading = (due ? wish.current?.heading : undefined) ?? plan.end.heading;
    point({ x, y, heading: heading + hand * TURN_STEP });
  }

  function from() {
    if (!plan) return undefined;
    return wish.current && apart(wish.current, plan.end) < ASTRAY_INCHES ? wish.current : plan.end;
  }
  usePlanKeys(camera, { from, inches: KEY_INCHES, point, swing });

  /** @param {Point} at @returns {((point: Point) => void) | null} */
  function grab(at) {
    if (!plan) return null;
    const { x, y } = plan.end;
    if (apart(at, handleOf(plan.end, camera.scale)) * camera.scale < HANDLE_PIXELS) {
      return (to) => point({ x, y, heading: Math.round((Math.atan2(to.y - y, to.x - x) * 180) / Math.PI) });
    }
    const mover = view.order[view.moved];
    if (apart(at, view.places[mover]) > story[story.length - 1].captions.pilots[mover].move + 1) return null;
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
    handled,
    leaving: moving && !!(hint ?? question?.choices[0])?.action.break_off,
    wish: wish.current,
    write,
    point,
    swing,
    grab,
  };
}

/** @typedef {ReturnType<typeof usePlanner>} Planner */
