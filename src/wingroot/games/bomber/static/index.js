// What the page needs of the bomber.
import { FLIGHT_MS } from "hexes/overlays.js";

export { Board } from "./board.js";
export { SetupForm } from "./setup-form.js";

/**
 * @import { Moment } from "wingroot/table/game-module.js"
 * @import { GameTypes } from "./server.js"
 */

export const sideCount = () => 1;

/** @type {Record<string, number>} */
const MS = {
  Flew: FLIGHT_MS,
  Flak: 500,
  Bombed: 900,
  Defended: 400,
  Raked: 500,
  Corkscrewed: 700,
  Strayed: 700,
  Hit: 250,
  Ended: 700,
};
const LONGEST_MS = 2600;

/** @param {Moment<GameTypes>} moment */
export const pace = (moment) =>
  Math.min(
    LONGEST_MS,
    moment.events.reduce((ms, event) => ms + (MS[event.is] ?? 0), 150),
  );
