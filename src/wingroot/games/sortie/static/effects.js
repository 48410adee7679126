// What is seen for a moment as a step is played: flights, gunfire and the percentile die.
import { html } from "wingroot/widgets/html.js";
import { Pin } from "wingroot/board/stage.js";

/** @import { Flew, State } from "./server.js" */
/** @import { Camera, Moment } from "./types.js" */

const PHASE_MS = 150;
const MOST_FLYING_MS = 1200;
const SHOT_MS = 1100;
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

/** @param {{camera: Camera, moment: Moment}} props */
export function Gunfire({ camera, moment: { view, events } }) {
  const shots = events.filter((event) => event.is === "Shot");
  return shots.map(({ aircraft, target, hit }, at) => {
    const [from, to] = [view.places[aircraft], placeOfTarget(view, aircraft, target)];
    const earlier = shots.slice(0, at).filter((each) => each.target === target).length;
    return html`<line class="tracer" x1=${from.x} y1=${from.y} x2=${to.x} y2=${to.y} />
      <${Pin} camera=${camera} at=${to}>
        ${hit && html`<path class="blast" d=${BLAST} />`}
        <text class="verdict" y=${-22 - earlier * 20}>${hit ? "Hit!" : "miss"}</text>
      <//>`;
  });
}

/** @param {{face: number}} props */
export function OwnDie({ face }) {
  return html`<svg class="die d100" viewBox="0 0 24 24" role="img" aria-label="${face} on d100">
    <path d="M12 .5L23.5 9V16L12 23.5.5 16V9z" />
    <text x="12" y="16.5">${face}</text>
  </svg>`;
}
