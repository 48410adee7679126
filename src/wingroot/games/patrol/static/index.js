// What the page needs of the patrol.
import { html } from "wingroot/widgets/html.js";
import { CommandDie } from "./command-die.js";
import { KINDS } from "./names.js";

/** @import { GameTypes } from "./server.js" */

export { Board } from "./board.js";
export { SetupForm } from "./setup-form.js";

export const sideCount = () => 1;

/** @type {Record<string, number>} */
const MS = { NewTurn: 450, Entered: 800, Archie: 900, Bombed: 900, RumplerFired: 900, WentIn: 1500 };

/** @param {import("wingroot/table/game-module.js").Moment<GameTypes>} moment */
export const pace = (moment) => Math.max(150, ...moment.events.map((event) => MS[event.is] ?? 0));

/** @param {{face: number}} props */
export const OwnDie = ({ face }) => html`<${CommandDie} kind=${KINDS[face - 1]} />`;

export const padDice = ["command"];
