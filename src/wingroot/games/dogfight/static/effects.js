// Gunfire, bombs and cameras: what is seen for a moment as a step is played.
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
  Stalled: 1500,
  Bombed: 1500,
  Photographed: 1200,
};

/** @param {Moment} moment */
export const pace = (moment) => Math.max(0, ...moment.events.map((event) => MS[event.is] ?? 0));

const BLAST = "M0-1L.2-.4.75-.7.45-.12 1 .15.4.3.55.9 0 .5-.5.9-.42.28-1 .1-.45-.15-.7-.75-.2-.42z";

/** @param {{camera: import("wingroot/board/camera.js").Camera, moment: Moment}} props */
export function Effects({ camera, moment }) {
  const { places, targets } = moment.view;
  return moment.events.map((event, at) => {
    if (event.is === "Shot") {
      const [from, to, { damage }] = [places[event.aircraft], places[event.target], event.burst];
      const earlier = moment.events
        .slice(0, at)
        .filter((each) => each.is === "Shot" && each.target === event.target);
      const blast = html`<path class="explosion" d=${BLAST} />`;
      return html`<line class="gun-tracer" x1=${from.x} y1=${from.y} x2=${to.x} y2=${to.y} />
        ${damage > 0 && html`<g transform="translate(${to.x} ${to.y}) scale(0.6)">${blast}</g>`}
        <${Pin} camera=${camera} at=${to}>
          <text class="damage ${damage ? "" : "miss"}" x=${earlier.length * 44} y="-14"
            >${damage ? `−${damage}` : "miss"}</text
          >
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
