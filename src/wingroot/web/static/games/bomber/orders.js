// The orders: a move, or the crew's jobs. Baling out and jettisoning lie behind a second press.
import { Choices } from "../../shell/choices.js";
import { html } from "../../shell/html.js";
import { MoveOrders } from "../hexes/move-orders.js";

const TITLES = {
  move: "Going down",
  fire: "Fire in the cabin",
  drop: "Over the target",
  guns: "Fighter!",
  over: "",
};

/** @param {import("./types.js").BoardProps & {planner: import("../hexes/use-hex-plan.js").HexPlanner}} props */
export function Orders({ view, question, hint, act, planner }) {
  // While she can be flown, and when she cannot, none of a move's other choices gets the red button.
  const choices = html`<${Choices}
    choices=${question?.choices ?? []}
    hint=${hint}
    act=${act}
    lesser=${view.phase === "move"}
  />`;
  if (!planner.start) {
    return html`<section class="orders paper" aria-label="Orders">
      <h2>${question ? TITLES[view.phase] : "In the air…"}</h2>
      ${choices}
    </section>`;
  }
  return html`<${MoveOrders} planner=${planner} title="Move ${view.moves + 1}" act=${act}>
    ${
      !!question?.choices.length &&
      html`<details key=${view.moves} open=${!!hint && hint.action.is !== "Move"}>
        <summary>${view.condition.laden ? "Jettison or bale out" : "Abandon the aircraft"}</summary>
        ${choices}
      </details>`
    }
  <//>`;
}
