// What the page needs of the dogfight.
export { Board } from "./board.js";
export { pace } from "./effects.js";
export { scenarioNote, ScenarioPicture } from "./scenario-picture.js";
export { flights, SetupForm } from "./setup-form.js";

/** @import { Setup, State } from "./server.js" */

/** @param {State} view */
export const markings = (view) => view.table.markings;

/** @param {Setup} setup */
export const sideCount = (setup) => setup.sides.length;
