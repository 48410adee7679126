// What the shell needs of an umpire's sheet, which is the same for every game.
import { shown } from "wingroot/table/overrides.js";

export { Board } from "./board.js";
export { SetupForm } from "./setup-form.js";

export const sideCount = () => 1;
export const pace = () => 0;

/** @type {import("wingroot/api/types.js").GameModule["oddsOf"]} */
export const oddsOf = (ask, action) => action.is === "Run" && ask("odds", action);

/** @param {import("./types.js").Panel} panel @param {{procedure?: string, picked: number[], params: Record<string, unknown>}} action */
export function describe({ cards, buttons, chore, end }, { procedure, picked, params }) {
  const offer = chore ?? buttons.find((each) => each.procedure === procedure);
  if (!offer) return end;
  const [actor, ...others] = picked.map((at) => cards[at].name);
  return [
    actor ? `${actor}: ${offer.label}` : offer.label,
    ...others.map((name, at) => `${offer.roles[at + 1]}: ${name}`),
    ...offer.settings.flatMap(({ name, label }) =>
      name in params ? `${label}: ${shown(params[name])}` : [],
    ),
  ].join(" · ");
}
