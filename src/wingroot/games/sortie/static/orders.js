// The panels for declarations and targets, and the notice that stands while aircraft fly themselves.
import { Choices } from "wingroot/table/choices.js";
import { useKeys } from "wingroot/table/use-keys.js";
import { html } from "wingroot/widgets/html.js";
import { Ruled } from "wingroot/widgets/rulebook.js";
import { Swing } from "wingroot/board/swing.js";
import { TURN_STEP } from "wingroot/board/use-pointed-plan.js";
import { doing } from "./use-autopilot.js";

/** @import { State } from "./server.js" */
/** @import { BoardProps, Question } from "./types.js" */
/** @import { Autopilot } from "./use-autopilot.js" */

/**
 * @typedef {BoardProps & {question: Question, autopilot: Autopilot}} Asked
 */

/** @param {Asked & {heading: number, onHeading: (heading: number) => void}} props */
export function TakeOffOrders({ view, question, hint, act, autopilot, heading, onHeading }) {
  const [away, ...others] = question.choices;
  const action = { ...away.action, heading };
  /** @param {number} hand */
  const swing = (hand) => onHeading(heading + hand * TURN_STEP);
  useKeys(({ key }) => {
    const hand = { q: -1, e: 1 }[key.toLowerCase()];
    if (hand) swing(hand);
    return !!hand;
  });
  const destroyed = view.depots[1 - view.aircraft[view.queue[0]].side].fell !== null;
  function raid() {
    if (!destroyed) autopilot.give({ raid: true, new: false });
    act(action);
  }
  const course = String(Math.round(heading + 90) % 360).padStart(3, "0");
  return html`<section class="orders paper" aria-label="Orders">
    <h2>Send up ${view.aircraft[view.queue[0]].name}</h2>
    <div class="row main">
      <${Swing} onSwing=${swing} /><button class=${hint ? "" : "primary"} onClick=${raid}>
        ${destroyed ? "Take off and hunt" : "Take off and raid"}
      </button>
    </div>
    <small
      >${!destroyed && "It makes for the enemy's depot, and hands back when you are needed. "}Tap the map to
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
export function PlainOrders({ view, question, hint, act, autopilot }) {
  const declaring = view.step === "declare";
  /** @type {BoardProps["act"]} */
  const answer = (action) => {
    if (declaring) autopilot.cancel(view.queue[0]);
    act(action);
  };
  return html`<section class="orders paper ${declaring ? "" : "firing"}" aria-label="Orders">
    <h2>${declaring ? `Orders for turn ${view.turn}` : "Choose a target"}</h2>
    <${Choices} choices=${question.choices} hint=${hint} act=${answer} />
    ${declaring && autopilot.stop && html`<p class="stop"><b>Over to you. </b><${Ruled} text=${autopilot.stop} /></p>`}
    ${declaring && html`<button onClick=${() => autopilot.give({})}>Return to base</button>`}
  </section>`;
}

/**
 * It lies over the prompt. As the legend of the table's fieldset, its button works even while a move is being sent.
 * @param {{view: State, autopilot: Autopilot}} props
 */
export function UnderOrders({ view, autopilot }) {
  const words = autopilot.held.flatMap((order, at) =>
    order ? [`${view.aircraft[at].name} is ${doing(order)}.`] : [],
  );
  return html`<legend class="under-orders paper">
    <span>${words.join(" ")}</span><button onClick=${autopilot.cancelAll}>Take over</button>
  </legend>`;
}
