// What the page needs of the trench game.
export { OwnDie } from "./attack-die.js";
export { Board } from "./board.js";
export { pace } from "./effects.js";
export { flights, SetupForm } from "./setup-form.js";

export const sideCount = () => 1;

/** @param {import("./server.js").State} view */
export const markings = (view) => [view.marking];
