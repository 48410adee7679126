// Where the camera looks.
import { around, cornersOf } from "wingroot/board/camera.js";
import { onward } from "wingroot/board/places.js";
import { apart } from "wingroot/board/stage.js";

/** @import { GameTypes, State } from "./server.js" */
/** @typedef {import("wingroot/table/game-module.js").BoardProps<GameTypes>} BoardProps */

// Pixels to the inch: enough to put a finger on, and not so many that the fight is lost sight of.
const ZOOM = { least: 24, most: 52 };
const PRIZE_ZOOM = 18;
// While others move, a smaller picture will do if it shows them too.
const WAITING_ZOOM = 11;
const NEARBY_INCHES = 14;

/** @param {import("wingroot/api/types.js").Point} point */
const facingEast = ({ x, y }) => ({ x, y, heading: 0 });

/** @param {State} view @param {number} index Nearest first. */
export function enemiesOf({ aircraft, places }, index) {
  return aircraft
    .flatMap((each, at) => (each.fate === "flying" && each.side !== aircraft[index].side ? [at] : []))
    .sort((one, other) => apart(places[one], places[index]) - apart(places[other], places[index]));
}

/**
 * @param {BoardProps} props
 * @param {number | undefined} active
 * @param {import("wingroot/board/camera.js").Area} bounds
 */
export function focusOn({ view, story, playing, reviewing }, active, bounds) {
  const { places } = view;
  const fired = story[story.length - 1].events.flatMap((event) =>
    event.is === "Shot" ? [event.aircraft, event.target] : [],
  );
  if (reviewing) {
    const flown = around(
      story.flatMap((moment) => moment.view.places),
      2,
    );
    return { ...ZOOM, must: flown, wish: flown };
  }
  const flying = places.filter((_, at) => view.aircraft[at].fate === "flying");
  if ((playing && fired.length) || active === undefined) {
    const all =
      fired.length || flying.length
        ? around(fired.length ? fired.map((at) => places[at]) : flying, 3)
        : bounds;
    return { ...ZOOM, must: all, wish: all };
  }
  const here = places[active];
  const { move } = story[story.length - 1].captions.pilots[active];
  const enemies = enemiesOf(view, active).map((at) => places[at]);
  const others = enemies.filter((place, at) => !at || apart(place, here) < NEARBY_INCHES);
  // The first round shows all that is on the table, and each shows whoever is about to arrive.
  const due = places.filter((_, at) => view.aircraft[at].arrives === view.round + 1);
  others.push(...(view.round === 1 ? [...flying, ...view.targets.map(facingEast)] : []), ...due);
  const { load } = view.aircraft[active];
  const sought = view.targets.filter(({ bombed }) => load === "camera" || (load === "bombs" && !bombed));
  others.push(...sought.map(facingEast));
  const must = view.aiming.length
    ? around([here, ...view.aiming[0].targets.map((at) => places[at])], 2)
    : around(
        [here, ...[-45, 0, 45].map((off) => onward({ ...here, heading: here.heading + off }, move))],
        2.4,
      );
  const wish = around([...cornersOf(must), ...cornersOf(around([here, ...others], 3))], 0);
  // A post that is the prize is worth a smaller picture.
  const prize = enemiesOf(view, active).some((at) => view.aircraft[at].post && view.aircraft[at].worth);
  return { ...ZOOM, least: prize ? PRIZE_ZOOM : ZOOM.least, must, wish };
}

/**
 * While others decide, a player's own aircraft stays in sight, with as much of the action as will fit.
 * @param {import("wingroot/board/camera.js").Focus} action
 * @param {import("./server.js").Place[]} own Where the player's aircraft are.
 */
export function keepingInSight(action, own) {
  const { left, top } = action.must;
  const corner = { x: left, y: top };
  const [nearest] = own.toSorted((one, other) => apart(one, corner) - apart(other, corner));
  const must = around([nearest], 3);
  const wish = around([...cornersOf(must), ...cornersOf(action.must)], 0);
  return { least: WAITING_ZOOM, most: ZOOM.least * 1.5, must, wish };
}

/**
 * Somebody who flies nothing sees every aircraft, if they will fit.
 * @param {import("wingroot/board/camera.js").Focus} action
 * @param {State} view
 */
export function forSpectator(action, { aircraft, places }) {
  const flying = places.filter((_, at) => aircraft[at].fate === "flying");
  const wish = around([...cornersOf(action.must), ...flying.flatMap((at) => cornersOf(around([at], 2)))], 0);
  return { ...action, least: WAITING_ZOOM, wish };
}
