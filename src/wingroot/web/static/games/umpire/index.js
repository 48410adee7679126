// What the shell needs of an umpire's sheet, which is the same for every game.
export { Board } from "./board.js";
export { SetupForm } from "./setup-form.js";

export const sideCount = () => 1;
export const pace = () => 0;

/** @type {import("../../shell/types.js").GameModule["oddsOf"]} */
export const oddsOf = (ask, action) => action.is === "Run" && ask("odds", action);
