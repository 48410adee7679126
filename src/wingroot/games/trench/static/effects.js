// Tracers, bomb bursts and fire from the ground: what is seen for a moment as an attack is played.
import { html } from "wingroot/widgets/html.js";
import { Pin } from "wingroot/board/stage.js";
import { centre, towards } from "hexes/grid.js";
import { FLIGHT_MS } from "hexes/overlays.js";

/** @import { Point } from "wingroot/api/types.js" */
/** @import { Moment } from "wingroot/table/game-module.js" */
/** @import { GameTypes } from "./server.js" */

/** @type {Record<string, number>} */
const MS = { Flew: FLIGHT_MS + 60, Attacked: 1400, Hit: 2000, Unjammed: 700 };
const BLAST = "M0-1L.2-.4.75-.7.45-.12 1 .15.4.3.55.9 0 .5-.5.9-.42.28-1 .1-.45-.15-.7-.75-.2-.42z";

/** @param {Moment<GameTypes>} moment */
export const pace = (moment) => Math.max(0, ...moment.events.map((event) => MS[event.is] ?? 0));

/** @type {(from: Point, to: Point, look?: string) => import("wingroot/api/types.js").Markup} */
const tracer = (from, to, look = "") =>
  html`<path class="gun-tracer ${look}" d="M${from.x} ${from.y} ${to.x} ${to.y}" />`;

/** @type {(at: Point, size: number, seconds: number) => import("wingroot/api/types.js").Markup} */
const burst = ({ x, y }, size, seconds) =>
  html`<g transform="translate(${x} ${y}) scale(${size})"
    ><path class="explosion" d=${BLAST} style=${{ animationDelay: `${seconds}s` }}
  /></g>`;

/** @param {{camera: import("wingroot/board/camera.js").Camera, moment: Moment<GameTypes>}} props */
export function Effects({ camera, moment: { events, view } }) {
  const attack = events.find((event) => event.is === "Attacked");
  if (!attack) return null;
  const { hex, points, destroyed_by } = view.targets[attack.target];
  const { hex: flown, facing } = view.aircraft[attack.aircraft].position;
  const [target, aircraft, runIn] = [centre(hex), centre(flown), towards(hex, facing, -1.8)];
  const hits = events.filter((event) => event.is === "Hit");
  const groundFire = hits.map((_, at) => [
    tracer(towards(hex, at * 2 + 1, 0.4), aircraft, "theirs"),
    burst(towards(flown, at * 2, 0.2), 0.35, 1 + at * 0.12),
  ]);
  return html`${attack.results.map((result, at) => {
      const fall = towards(hex, at * 2.4, result === "Target" ? 0.1 : 0.42);
      if (attack.weapon === "guns") return [tracer(runIn, fall), result !== "A/J" && burst(fall, 0.2, 0.3)];
      return result !== "A/J" && burst(fall, 0.45, at * 0.12);
    })}
    ${destroyed_by !== null && burst(target, 0.85, 0.5)} ${groundFire}
    <${Pin} camera=${camera} at=${target}>
      <text class="told ${destroyed_by === null ? "" : "scored"}" y="-24"
        >${destroyed_by === null ? "still standing" : `+${points}`}</text
      >
    <//>`;
}
