// Gunfire, bombs and cameras: what is seen for a moment as a step is played.
import { disc } from "wingroot/art/paths.js";
import { html } from "wingroot/widgets/html.js";
import { Pin } from "wingroot/board/stage.js";

/** @import { GameTypes } from "./server.js" */
/** @typedef {import("wingroot/table/game-module.js").Moment<GameTypes>} Moment */

export const FLIGHT_MS = 600;
/** @type {Partial<Record<GameTypes["event"]["is"], number>>} */
const MS = {
  Flew: FLIGHT_MS + 60,
  Shot: 1300,
  Crashed: 1900,
  CriticalHit: 1700,
  Stalled: 1500,
  BreakOffRoll: 1700,
  HauledDown: 1500,
  Bombed: 1500,
  Photographed: 1200,
};

/** @param {Moment} moment */
export const pace = (moment) => Math.max(0, ...moment.events.map((event) => MS[event.is] ?? 0));

const BLAST = "M0-1L.2-.4.75-.7.45-.12 1 .15.4.3.55.9 0 .5-.5.9-.42.28-1 .1-.45-.15-.7-.75-.2-.42z";

const PUFF = disc(-0.14, 0.04, 0.2) + disc(0.04, -0.12, 0.22) + disc(0.17, 0.07, 0.18) + disc(0, 0.15, 0.16);
const PUFF_ANGLES = [0.4, 2.7, 4.3, 1.6, 5.5];

/**
 * Archie's shells burst about their target: close in for a hit, and wide for a miss.
 * @param {{at: import("./server.js").Place, hit: boolean, firer: number}} props
 */
function Puffs({ at, hit, firer }) {
  return PUFF_ANGLES.map((angle, order) => {
    const out = (hit ? 0.55 : 1.2) + (order % 3) * 0.22;
    const [x, y] = [at.x + out * Math.cos(angle + firer), at.y + out * Math.sin(angle + firer)];
    return html`<g transform="translate(${x} ${y})">
      <g class="puff" style=${{ animationDelay: `${order * 0.08}s` }}
        ><path d=${PUFF} /><circle r="0.09"
      /></g>
    </g>`;
  });
}

/** @param {{camera: import("wingroot/board/camera.js").Camera, moment: Moment}} props */
export function Effects({ camera, moment }) {
  const { aircraft, places, targets } = moment.view;
  return moment.events.map((event, at) => {
    if (event.is === "Shot") {
      const [from, to, { damage }] = [places[event.aircraft], places[event.target], event.burst];
      const earlier = moment.events
        .slice(0, at)
        .filter((each) => each.is === "Shot" && each.target === event.target);
      const blast = html`<path class="explosion" d=${BLAST} />`;
      const fire =
        aircraft[event.aircraft].post?.kind === "archie"
          ? html`<g transform="translate(${from.x} ${from.y}) scale(0.35)">${blast}</g>
              <${Puffs} at=${to} hit=${damage > 0} firer=${event.aircraft} />`
          : html`<line class="gun-tracer" x1=${from.x} y1=${from.y} x2=${to.x} y2=${to.y} />`;
      return html`${fire}
        ${damage > 0 && html`<g transform="translate(${to.x} ${to.y}) scale(0.6)">${blast}</g>`}
        <${Pin} camera=${camera} at=${to}>
          <text class="damage ${damage ? "" : "miss"}" x=${earlier.length * 44} y="-14"
            >${damage ? `−${damage}` : "miss"}</text
          >
        <//>`;
    }
    if (event.is === "CriticalHit" && !event.repeat) {
      return html`<${Pin} camera=${camera} at=${places[event.aircraft]}>
        <text class="damage critical" y="-42">Critical hit</text>
      <//>`;
    }
    if (event.is === "BreakOffRoll" || event.is === "HauledDown") {
      const failed = event.is === "BreakOffRoll" && event.attempt.wrong_edge ? "Forced down" : "No escape";
      const words = event.is === "HauledDown" ? "Hauled down" : event.made ? "Gets away" : failed;
      return html`<${Pin} camera=${camera} at=${places[event.aircraft]}>
        <text class="damage critical" y="-20">${words}</text>
      <//>`;
    }
    if (event.is !== "Bombed" && event.is !== "Photographed") return null;
    const { x, y } = targets[event.target];
    const flash =
      event.is === "Bombed"
        ? html`<path class="explosion late" d=${BLAST} />`
        : html`<circle class="flash" r="1" />`;
    return html`<g transform="translate(${x} ${y}) scale(1.5)">${flash}</g>`;
  });
}
