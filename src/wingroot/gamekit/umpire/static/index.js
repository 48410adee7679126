// What the page needs of an umpire's sheet, which is the same for every game.
import { valueText } from "wingroot/widgets/value-text.js";

export { Board } from "./board.js";
export { SetupForm } from "./setup-form.js";

/** @typedef {import("wingroot/table/game-module.js").GameModule<import("./server.js").GameTypes>} Module */

export const sideCount = () => 1;
export const pace = () => 0;

/** @type {Module["markings"]} */
export const markings = (view) => view.terms.markings;

/** @type {Module["occasion"]} */
export const occasion = ({ turn, phase, agenda, ending }) => `${turn} ${phase} ${agenda.length} ${ending}`;

/** @type {Module["oddsOf"]} */
export const oddsOf = (ask, action) => action.is === "Run" && ask("odds", action);

/** @type {Module["describe"]} */
export const describe = ({ cards, buttons, chore, end }, action) => {
  if (action.is === "EndGame") return "End the game";
  if (action.is !== "Run") return chore ? "Pass over it" : end;
  const { procedure, picked, params } = action;
  const offer = chore ?? buttons.find((each) => each.procedure === procedure);
  if (!offer) return end;
  const [actor, ...others] = picked.map((at) => cards[at].name);
  const given = offer.settings.filter(({ name }) => name in params);
  return [
    actor ? `${actor}: ${offer.label}` : offer.label,
    ...others.map((name, at) => `${offer.roles[at + 1]}: ${name}`),
    ...given.map(({ name, label }) => `${label}: ${valueText(params[name])}`),
  ].join(" · ");
};
