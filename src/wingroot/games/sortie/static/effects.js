// What is seen for a moment as a step is played: flights, gunfire, flak and the percentile die.
import { disc } from "wingroot/art/paths.js";
import { html } from "wingroot/widgets/html.js";
import { Pin } from "wingroot/board/stage.js";

/** @import { Flak, Flew, Shot, State } from "./server.js" */
/** @import { Camera, Moment, Point } from "./types.js" */

const PHASE_MS = 150;
const MOST_FLYING_MS = 1200;
const SHOT_MS = 1100;
const FLAK_MOMENTS = 8;
const PUFF = disc(0, 0, 5) + disc(4, -3, 4) + disc(-4, -2, 3.5) + disc(2, 4, 3.5);
const PUFFS = [
  [-25, -14],
  [24, -17],
  [28, 12],
  [-19, 22],
];
export const BLAST = "M0-20L4-8 15-14 9-2 20 3 8 6 11 18 0 10-10 18-8 6-20 2-9-3-14-15-4-8z";

/** A step's flights, phase by phase. @param {Moment} moment */
function phasesOf({ events }) {
  /** @type {Flew[][]} */
  const phases = [];
  for (const event of events) {
    if (event.is !== "Flew") continue;
    if (phases.at(-1)?.[0].phase !== event.phase) phases.push([]);
    phases[phases.length - 1].push(event);
  }
  return phases;
}

/** @param {Moment} moment */
export const flyingTime = (moment) => Math.min(MOST_FLYING_MS, phasesOf(moment).length * PHASE_MS);

/** @param {Moment} moment */
export const pace = (moment) =>
  flyingTime(moment) + (moment.events.some(({ is }) => is === "Shot" || is === "RanDry") ? SHOT_MS : 0);

/** Where everybody is, `share` of the way through a step. @param {Moment} moment @param {number} share */
export function placesAt(moment, share) {
  const [places, phases] = [[...moment.view.places], phasesOf(moment)];
  // Backwards, so that each aircraft is left on the earliest flight that it has not finished.
  for (const [at, flights] of [...phases.entries()].reverse()) {
    const part = Math.max(0, share * phases.length - at);
    for (const { aircraft, start, end, pivot } of part < 1 ? flights : []) {
      places[aircraft] = {
        x: start.x + (end.x - start.x) * part,
        y: start.y + (end.y - start.y) * part,
        heading: start.heading + pivot * Math.min(1, part * 3),
        level: start.level + (end.level - start.level) * part,
      };
    }
  }
  return places;
}

/** @param {State} view @param {number} firer @param {number | null} target */
export const placeOfTarget = (view, firer, target) =>
  target === null ? { x: view.depots[1 - view.aircraft[firer].side].x, y: 0 } : view.places[target];

/** @param {{camera: Camera, view: State, shots: Shot[]}} props */
export function Gunfire({ camera, view, shots }) {
  return shots.map(({ aircraft, target, hit }) => {
    const [from, to] = [view.places[aircraft], placeOfTarget(view, aircraft, target)];
    return html`<line class="tracer" x1=${from.x} y1=${from.y} x2=${to.x} y2=${to.y} />
      ${hit && html`<${Pin} camera=${camera} at=${to}><path class="blast" d=${BLAST} /><//>`}`;
  });
}

/** Flak hangs round an aircraft until it has moved on. @param {Moment[]} story */
export function hangingFlak(story) {
  /** @type {Map<number, Flak>} */
  const hanging = new Map();
  for (const event of story.slice(-FLAK_MOMENTS).flatMap(({ events }) => events)) {
    if (event.is === "Flak") hanging.set(event.aircraft, event);
    else if (event.is === "Flew") hanging.delete(event.aircraft);
  }
  return [...hanging.values()];
}

/** Drawn in pixels, round the models. @param {{models: Point[], flak: Flak[]}} props */
export function FlakBursts({ models, flak }) {
  return flak.map(
    ({ aircraft, hit }) =>
      html`<g key=${aircraft} transform="translate(${models[aircraft].x} ${models[aircraft].y})">
        <g class="flak">
          ${PUFFS.map(([x, y]) => html`<path class="puff" d=${PUFF} transform="translate(${x} ${y})" />`)}
          ${hit && html`<path class="fire" d=${BLAST} transform="translate(8 -6) scale(0.55)" />`}
        </g>
      </g>`,
  );
}

/** @param {{face: number}} props */
export function OwnDie({ face }) {
  return html`<svg class="die d100" viewBox="0 0 24 24" role="img" aria-label="${face} on d100">
    <path d="M12 .5L23.5 9V16L12 23.5.5 16V9z" />
    <text x="12" y="16.5">${face}</text>
  </svg>`;
}
