// The panels for declarations and targets, and the notice that stands while aircraft fly themselves.
import { Choices } from "wingroot/table/choices.js";
import { useKeys } from "wingroot/widgets/hooks.js";
import { html } from "wingroot/widgets/html.js";
import { Ruled } from "wingroot/widgets/rulebook.js";
import { Swing } from "wingroot/board/swing.js";
import { TURN_STEP } from "./planner.js";
import { doing } from "./use-autopilot.js";

/**
 * @typedef {import("./types.js").BoardProps & {question: import("wingroot/api/types.js").Question, standing: Standing}} Asked
 * @typedef {import("./use-autopilot.js").Standing} Standing
 */

/** @param {Asked & {heading: number, onHeading: (heading: number) => void}} props */
export function TakeOffOrders({ view, question, hint, act, standing, heading, onHeading }) {
  const [away, ...others] = question.choices;
  const action = { ...away.action, heading };
  /** @param {number} hand */
  const swing = (hand) => onHeading(heading + hand * TURN_STEP);
  useKeys(({ key }) => {
    const hand = { q: -1, e: 1 }[key.toLowerCase()];
    if (hand) swing(hand);
    return !!hand;
  });
  const razed = view.depots[1 - view.aircraft[view.queue[0]].side].fell !== null;
  function raid() {
    if (!razed) standing.give({ raid: true, new: false });
    act(action);
  }
  const course = String(Math.round(heading + 90) % 360).padStart(3, "0");
  return html`<section class="orders paper" aria-label="Orders">
    <h2>Send up ${view.aircraft[view.queue[0]].name}</h2>
    <div class="row main">
      <${Swing} onSwing=${swing} /><button class=${hint ? "" : "primary"} onClick=${raid}>
        ${razed ? "Take off and hunt" : "Take off and raid"}
      </button>
    </div>
    <small
      >${!razed && "It makes for the enemy's depot, and hands back when you are needed. "}Tap the map to
      change the course from <b>${course}°</b>.</small
    >
    <${Choices}
      lesser
      choices=${[{ ...away, label: "Take off only", action }, ...others]}
      hint=${hint}
      act=${act}
    />
  </section>`;
}

/** @param {Asked} props */
export function PlainOrders({ view, question, hint, act, standing }) {
  const declaring = view.step === "declare";
  /** @param {object} action */
  function answer(action) {
    if (declaring) standing.cancel(view.queue[0]);
    act(action);
  }
  return html`<section class="orders paper ${declaring ? "" : "firing"}" aria-label="Orders">
    <h2>${declaring ? `Orders for turn ${view.turn}` : "Choose a target"}</h2>
    <${Choices} choices=${question.choices} hint=${hint} act=${answer} />
    ${declaring && standing.stop && html`<p class="stop"><b>Over to you. </b><${Ruled} text=${standing.stop} /></p>`}
    ${declaring && html`<button onClick=${() => standing.give({})}>Return to base</button>`}
  </section>`;
}

/**
 * It lies over the prompt. As the legend of the table's fieldset, its button works even while a move is being sent.
 * @param {{view: import("./types.js").View, standing: Standing}} props
 */
export function UnderOrders({ view, standing }) {
  const words = standing.held.flatMap((order, at) =>
    order ? [`${view.aircraft[at].name} is ${doing(order)}.`] : [],
  );
  return html`<legend class="under-orders paper">
    <span>${words.join(" ")}</span><button onClick=${standing.cancelAll}>Take over</button>
  </legend>`;
}
