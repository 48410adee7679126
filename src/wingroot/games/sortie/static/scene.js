// Where each model and label goes on the screen, for one frame.
import { useLayoutEffect, useState } from "preact/hooks";
import { onward } from "wingroot/board/places.js";
import { apart } from "wingroot/board/stage.js";
import { placeOfTarget } from "./effects.js";
import { note, placed, shortened, tag } from "./labels.js";
import { scaleBox, townsInSight } from "./map.js";
import { underWay } from "./pieces.js";
import { collide, fanOut, screenOf } from "./room.js";

/**
 * @import { Figures, Flak, Place, Preview, Rules, Shot, Spot, State } from "./server.js"
 * @import { Camera, Point } from "./types.js"
 * @import { Label } from "./labels.js"
 * @import { Box } from "./room.js"
 * @typedef {object} Subject
 * @property {Camera} camera
 * @property {State} view
 * @property {Rules} rules
 * @property {Place[]} places
 * @property {Figures[]} figures
 * @property {number} square The inches across a square of the map.
 * @property {number} [chosen] The aircraft that the player is deciding about.
 * @property {Preview | null} plan
 * @property {Spot[]} spots
 * @property {Shot[]} shots Those being fired.
 * @property {Flak[]} flak
 * @property {boolean} homing
 */

const MODEL_PIXELS = 34;
const MOST_CHANCES = 3;
// Square pixels of screen for each aircraft.
const ROOM_FOR_A_NAME = 45_000;

/** @param {Point} at @param {number} width @returns {Box} */
const boxAt = ({ x, y }, width) => ({ x, y, width, height: width });

/** The zoom buttons and the tray of dice, as they lie over the board. @param {Camera} camera @param {unknown} cue */
export function useOverlaid({ frame }, cue) {
  const [boxes, setBoxes] = useState(
    /** @type {{buttons: Box[], dice: Box[]}} */ ({ buttons: [], dice: [] }),
  );
  useLayoutEffect(() => {
    const board = /** @type {HTMLElement} */ (frame.current);
    const table = /** @type {HTMLElement} */ (board.closest(".table"));
    /** @param {string} selector */
    const measure = (selector) =>
      [...table.querySelectorAll(selector)].map((element) => {
        const [whole, { x, y, width, height }] = [board, element].map((each) => each.getBoundingClientRect());
        const [left, top] = [x - whole.x - whole.width / 2, y - whole.y - whole.height / 2];
        return { x: left + width / 2, y: top + height / 2, width, height };
      });
    const watcher = new ResizeObserver(() =>
      setBoxes({ buttons: measure(".zoom"), dice: measure(".tray li") }),
    );
    for (const element of [board, ...table.querySelectorAll(".tray")]) watcher.observe(element);
    return () => watcher.disconnect();
  }, [cue]);
  return boxes;
}

/** @param {Subject} subject @param {ReturnType<typeof useOverlaid>} overlaid */
export function sceneOf(subject, { buttons, dice }) {
  const { camera, view, places, figures, chosen, plan, spots } = subject;
  const screen = screenOf(camera);
  const { pixel } = screen;
  const depots = view.depots.filter(({ present }) => present).map(({ x }) => pixel({ x, y: 0 }));
  // The mover stays in its true place, since its reach is drawn from there.
  const models = fanOut([
    ...places.map((place, at) => ({ ...pixel(place), fixed: at === chosen && place.level > 0 })),
    ...depots.map((depot) => ({ ...depot, fixed: true })),
  ]).slice(0, places.length);

  const brief = screen.width * screen.height < view.aircraft.filter(underWay).length * ROOM_FOR_A_NAME;
  const tags = view.aircraft.flatMap((aircraft, at) => {
    const toMove = chosen !== undefined && view.step === "move" && view.queue.includes(at, 1);
    const inches = chosen === undefined || screen.shows(models[at]) ? 0 : apart(places[chosen], places[at]);
    const state = { level: view.places[at].level, word: figures[at].level, toMove, brief, inches };
    const rivals = models.filter((_, other) => other !== at);
    return underWay(aircraft) ? [{ ...tag(aircraft, models[at], state), rivals }] : [];
  });
  // Those in the thick of a crowd have the fewest good places, so they choose first.
  /** @param {{at: Point, rivals: Point[]}} label */
  const crowding = ({ at, rivals }) => rivals.filter((rival) => apart(at, rival) < 1.5 * MODEL_PIXELS).length;
  tags.sort((one, other) => crowding(other) - crowding(one));
  const controls = [...buttons, scaleBox(screen)];
  const pieces = [
    ...[...models, ...depots, ...(plan ? [pixel(plan.end)] : [])].map((at) => boxAt(at, MODEL_PIXELS)),
    ...spots.map(({ end }) => boxAt(pixel(end), 2)),
    ...dice,
  ];
  const words = [...tags, ...chances(subject, pixel), ...verdicts(subject, pixel), ...signs(subject, pixel)];
  const labels = placed(words, controls, pieces, screen);

  // A town is named only where there happens to be room.
  const fields = view.depots.map(({ x }) =>
    boxAt(pixel({ x, y: 0 }), subject.rules.raid.field * camera.scale),
  );
  const taken = [...controls, ...pieces, ...fields, ...labels.map(({ box }) => box)];
  const towns = townsInSight(camera, subject.square).flatMap(({ name, at, lift }) => {
    const label = note(name, pixel(at), -lift, "town-name");
    const box = { x: label.at.x, y: label.at.y - lift, width: label.width, height: label.height };
    if (taken.some((other) => collide(box, other))) return [];
    taken.push(box);
    return [{ ...label, box, away: false }];
  });
  return { middle: screen.middle, stalks: places.map(pixel), models, labels, towns };
}

/** @typedef {ReturnType<typeof sceneOf>} Scene @typedef {(at: Point) => Point} Pixel */

/** The best few chances, each beside a spot that gives it. @param {Subject} subject @param {Pixel} pixel */
function chances({ spots }, pixel) {
  return spots
    .filter((spot, at) => spot.needed !== spots[at - 1]?.needed)
    .slice(0, MOST_CHANCES)
    .map(({ end, needed }) => ({
      ...note(`${needed}%`, pixel(end), -14, "chance", 13),
      leader: "var(--green)",
    }));
}

/** @param {Subject} subject @param {Pixel} pixel */
function verdicts({ view, places, shots, flak }, pixel) {
  return [
    ...shots.map(({ aircraft, target, hit }) =>
      note(hit ? "Hit!" : "miss", pixel(placeOfTarget(view, aircraft, target)), -30, "verdict", 19),
    ),
    ...flak
      .filter(({ hit }) => hit)
      .map(({ aircraft }) => note("Flak hits!", pixel(places[aircraft]), -32, "verdict", 15)),
  ];
}

/** The fields' names, and the approach's. @param {Subject} subject @param {Pixel} pixel @returns {Label[]} */
function signs({ view, rules, figures, chosen, homing }, pixel) {
  const fields = view.depots.map(({ x, present, hits, fell, side_name }) => {
    const condition = fell === null ? `${hits} of ${rules.guns.depot_hits} hits` : "destroyed";
    const owner = shortened(side_name);
    return note(present ? `${owner} depot: ${condition}` : `${owner} field`, pixel({ x, y: 0 }), -26, "");
  });
  if (!homing || chosen === undefined) return fields;
  const [from, x] = [view.places[chosen], view.depots[view.aircraft[chosen].side].x];
  const heading = (Math.atan2(from.y, from.x - x) * 180) / Math.PI + 35;
  const rim = pixel(onward({ x, y: 0, heading }, figures[chosen].approach[1]));
  return [...fields, note("End a turn in this ring, facing the field", rim, 0, "approach-name")];
}
