// Where the camera looks: close in when the player is needed, and at the whole raid while it flies itself.
import { useRef } from "preact/hooks";
import { around, cornersOf, useCamera } from "wingroot/board/camera.js";
import { apart } from "wingroot/board/stage.js";
import { onward } from "wingroot/board/places.js";
import { underWay } from "./pieces.js";

/** @import { Figures } from "./server.js" */
/** @import { BoardProps } from "./types.js" */
/** @import { Autopilot } from "./use-autopilot.js" */

/**
 * @param {BoardProps} props
 * @param {Autopilot} autopilot
 * @param {import("wingroot/board/own-aircraft.js").Crew} crew
 */
export function useView({ view, rules, story, reviewing }, { needed, held }, { own }) {
  const moment = story[story.length - 1];
  const fields = view.depots.map(({ x }) => ({ x, y: 0 }));
  const margin = Math.max(rules.raid.field * 0.6, fields[1].x * 0.2);
  const shown = reviewing
    ? story.flatMap((each) => each.view.places)
    : view.places.filter((_, at) => underWay(view.aircraft[at]));
  const all = around([...fields, ...shown], margin);
  let focus = { must: all, wish: all, least: 0, most: 8 };

  // While others move in a fight, a player's own aircraft stays in the middle.
  const fighting = own.find((at) => view.aircraft[at].status === "flying" && !held[at]);
  const actor = needed ? view.queue[0] : fighting;
  if (actor !== undefined && !reviewing && view.step !== "declare") {
    /** @type {Figures} */
    const { inches, gun_range, pivot } = moment.captions[actor];
    const [here, { side }, most] = [view.places[actor], view.aircraft[actor], inches[1]];
    const rim = [-1, -0.5, 0, 0.5, 1].map((share) =>
      onward({ ...here, heading: here.heading + share * pivot }, most),
    );
    const must = around([here, ...rim], Math.max(most * 0.35, gun_range * 0.7));
    const enemies = view.places.filter(
      (_, at) => view.aircraft[at].side !== side && underWay(view.aircraft[at]),
    );
    const near = [...enemies, ...fields].filter((each) => apart(each, here) < 1.1 * (most + gun_range));
    const wish = around([...cornersOf(must), ...cornersOf(around([here, ...near], gun_range * 0.7))], 0);
    focus = { must, wish, least: 70 / most, most: Math.max(380 / (most + gun_range), 1.8) };
  }

  // Between two of the player's own moves, the camera stays where it is.
  const last = useRef({ asked: -Infinity, cue: "" }).current;
  const now = view.turn * 3 + view.phase;
  if (needed) last.asked = now;
  const decision = `${now} ${view.step} ${actor}`;
  if (needed || reviewing || fighting !== undefined || held.some(Boolean) || now > last.asked + 1)
    last.cue = `${needed ? decision : now} ${needed} ${reviewing}`;
  const bounds = around(cornersOf(all), Math.max(margin * 2, fields[1].x * 0.4));
  return useCamera({ bounds, focus, cue: last.cue, upright: -90 });
}
