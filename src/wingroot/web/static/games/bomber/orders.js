// The orders: a move, or the crew's jobs. What cannot be taken back lies behind a second press.
import { Choices } from "../../shell/choices.js";
import { html } from "../../shell/html.js";
import { MoveOrders } from "../hexes/move-orders.js";

const DRASTIC = ["BaleOut", "Jettison"];
const TITLES = {
  move: "Going down",
  fire: "Fire in the cabin",
  drop: "Over the target",
  guns: "Fighter!",
  over: "",
};

/** @param {import("./types.js").BoardProps & {captions: import("./types.js").Captions, planner: import("../hexes/use-hex-plan.js").HexPlanner}} props */
export function Orders({ view, question, hint, act, planner }) {
  const choices = question?.choices ?? [];
  const drastic = choices.filter(
    (choice) => DRASTIC.includes(choice.action?.is) || (planner.start && choice.why_not),
  );
  const plain = choices.filter((choice) => !drastic.includes(choice) && choice.action?.is !== "Move");
  const lastResorts =
    drastic.length > 0 &&
    html`<details key=${view.moves} open=${!planner.start || DRASTIC.includes(hint?.action.is)}>
      <summary>Last resorts</summary>
      <${Choices} choices=${drastic} hint=${hint} act=${act} lesser />
    </details>`;
  if (planner.start)
    return html`<${MoveOrders} planner=${planner} title="Move ${view.moves + 1}" act=${act}
      >${lastResorts}<//
    >`;
  return html`<section class="orders paper" aria-label="Orders">
    <h2>${question ? TITLES[view.phase] : "In the air…"}</h2>
    <${Choices} choices=${plain} hint=${hint} act=${act} />${lastResorts}
  </section>`;
}
