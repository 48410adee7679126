// What the shell needs of the sortie.
export { Board } from "./board.js";
export { OwnDie, pace } from "./effects.js";
export { flights, SetupForm } from "./setup-form.js";

export const sideCount = () => 2;
