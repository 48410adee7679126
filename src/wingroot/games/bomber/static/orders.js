// The orders: a move, or the crew's jobs. Baling out and jettisoning lie folded away until they matter.
import { Choices } from "wingroot/table/choices.js";
import { html } from "wingroot/widgets/html.js";
import { MoveOrders } from "hexes/move-orders.js";

/**
 * @import { HexPlanner } from "hexes/use-hex-plan.js"
 * @import { BoardProps } from "wingroot/table/game-module.js"
 * @import { GameTypes } from "./server.js"
 */

const TITLES = {
  move: "Going down",
  fire: "Fire in the cabin",
  drop: "Over the target",
  guns: "Fighter!",
  over: "",
};

/** @param {BoardProps<GameTypes> & {planner: HexPlanner, goingDown: boolean}} props */
export function Orders({ view, question, hint, act, planner, goingDown }) {
  const offered = question?.choices ?? [];
  if (!planner.start) {
    return html`<section class="orders paper" aria-label="Orders">
      <h2>${question ? TITLES[view.phase] : "In the air…"}</h2>
      <${Choices} choices=${offered} hint=${hint} act=${act} />
    </section>`;
  }
  const others = offered.filter((choice) => choice.action?.is !== "Move");
  const choices = html`<${Choices}
    choices=${others}
    hint=${planner.handled ? null : hint}
    act=${act}
    lesser=${!planner.outranked}
  />`;
  const urgent = goingDown || planner.outranked;
  const folded = html`<details key=${view.moves}>
    <summary>${view.condition.laden ? "Jettison or bale out" : "Abandon the aircraft"}</summary>
    ${choices}
  </details>`;
  return html`<${MoveOrders} planner=${planner} title="Move ${view.moves + 1}" act=${act} urgent=${urgent}>
    ${others.length > 0 && (urgent ? choices : folded)}
  <//>`;
}
