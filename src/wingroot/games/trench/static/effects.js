// Tracers, bomb bursts and the enemy's fire: what is seen for a moment as a move is played.
import { html } from "wingroot/widgets/html.js";
import { Pin } from "wingroot/board/stage.js";
import { centre, towards } from "hexes/grid.js";
import { FLIGHT_MS } from "hexes/overlays.js";

/** @import { Point } from "wingroot/api/types.js" */
/** @import { Moment } from "wingroot/table/game-module.js" */
/** @import { GameTypes } from "./server.js" */

/** @type {Record<string, number>} */
const MS = {
  Flew: FLIGHT_MS + 60,
  Unjammed: 400,
  Attacked: 1400,
  Shot: 1300,
  FiredOn: 900,
  Hit: 500,
  Chased: 650,
  ScoutRolled: 700,
};
const BLAST = "M0-1L.2-.4.75-.7.45-.12 1 .15.4.3.55.9 0 .5-.5.9-.42.28-1 .1-.45-.15-.7-.75-.2-.42z";

/** The events one after another, each with when it starts and how long it takes. @param {Moment<GameTypes>} moment */
export function timeline({ events }) {
  let end = 0;
  return events.map((event) => {
    const [start, ms] = [end, MS[event.is] ?? 0];
    end += ms;
    return { event, start, ms };
  });
}

/** @param {Moment<GameTypes>} moment */
export const pace = (moment) => timeline(moment).reduce((sum, { ms }) => sum + ms, 0);

/** @type {(from: Point, to: Point, seconds: number, look?: string) => import("wingroot/api/types.js").Markup} */
const tracer = (from, to, seconds, look = "") =>
  html`<path
    class="gun-tracer ${look}"
    d="M${from.x} ${from.y} ${to.x} ${to.y}"
    style=${{ animationDelay: `${seconds}s` }}
  />`;

/** @type {(at: Point, size: number, seconds: number) => import("wingroot/api/types.js").Markup} */
const burst = ({ x, y }, size, seconds) =>
  html`<g transform="translate(${x} ${y}) scale(${size})"
    ><path class="explosion" d=${BLAST} style=${{ animationDelay: `${seconds}s` }}
  /></g>`;

/** @param {{camera: import("wingroot/board/camera.js").Camera, moment: Moment<GameTypes>}} props */
export function Effects({ camera, moment }) {
  const { aircraft, targets } = moment.view;
  /** @type {(at: Point, text: string, scored: boolean) => import("wingroot/api/types.js").Markup} */
  const told = (at, text, scored) =>
    html`<${Pin} camera=${camera} at=${at}
      ><text class="told ${scored ? "scored" : ""}" y="-24">${text}</text><//
    >`;

  /** @param {GameTypes["event"]} event @param {number} begins In seconds. */
  function effect(event, begins) {
    if (!("aircraft" in event)) return null;
    const { hex: flown, facing } = aircraft[event.aircraft].position;
    if (event.is === "Hit") return burst(towards(flown, event.general, 0.2), 0.35, begins - 0.3);
    if (event.is === "FiredOn")
      return event.sources.map((hex) => tracer(centre(hex), towards(flown, facing, 0.3), begins, "theirs"));
    if (event.is === "Shot") {
      const [scout, down] = [centre(event.scout), event.results.includes("Target")];
      return [
        tracer(centre(flown), scout, begins),
        down && burst(scout, 0.85, begins + 0.5),
        told(scout, down ? "shot down" : "missed", down),
      ];
    }
    if (event.is !== "Attacked") return null;
    const { hex, points, destroyed_by } = targets[event.target];
    const [runIn, destroyed] = [towards(hex, facing, -1.8), destroyed_by !== null];
    const dice = event.results.map((result, at) => {
      const fall = towards(hex, at * 2.4, result === "Target" ? 0.1 : 0.42);
      const strafes = event.weapon === "guns";
      return [
        strafes && tracer(runIn, fall, begins),
        result !== "A/J" && burst(fall, strafes ? 0.2 : 0.45, begins + (strafes ? 0.3 : at * 0.12)),
        result === "D" && tracer(towards(hex, at * 2 + 1, 0.4), centre(flown), begins + 0.7, "theirs"),
      ];
    });
    return [
      dice,
      destroyed && burst(centre(hex), 0.85, begins + 0.5),
      told(centre(hex), destroyed ? `+${points}` : "still standing", destroyed),
    ];
  }
  return html`${timeline(moment).map(({ event, start }) => effect(event, start / 1000))}`;
}
