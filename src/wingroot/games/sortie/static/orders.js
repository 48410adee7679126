// The panels for declarations and targets, and the notice that stands while aircraft fly themselves.
import { Choices } from "wingroot/table/choices.js";
import { useKeys } from "wingroot/table/use-keys.js";
import { html } from "wingroot/widgets/html.js";
import { Ruled } from "wingroot/widgets/rulebook.js";
import { Swing } from "wingroot/board/swing.js";
import { TURN_STEP } from "wingroot/board/use-pointed-plan.js";
import { doing } from "./use-autopilot.js";

/** @import { Figures, State } from "./server.js" */
/** @import { BoardProps, Question } from "./types.js" */
/** @import { Autopilot } from "./use-autopilot.js" */

/**
 * @typedef {BoardProps & {question: Question, autopilot: Autopilot, figures: Figures}} Asked
 * @typedef {Question["choices"][number]} Choice
 */

/** @param {Asked & {heading: number, onHeading: (heading: number) => void}} props */
export function TakeOffOrders({ view, question, hint, act, autopilot, figures, heading, onHeading }) {
  const away = /** @type {Choice} */ (question.choices.find(({ action }) => action.is === "TakeOff"));
  const action = { ...away.action, heading };
  /** @param {number} hand */
  const swing = (hand) => onHeading(heading + hand * TURN_STEP);
  useKeys(({ key }) => {
    const hand = { q: -1, e: 1 }[key.toLowerCase()];
    if (hand) swing(hand);
    return !!hand;
  });
  const task = figures.tasks[0] === "raid" ? "raid" : "intercept";
  async function go() {
    if (await autopilot.give({ task }, false)) act(action);
  }
  const waiting = question.choices[0] !== away;
  const course = String(Math.round(heading + 90) % 360).padStart(3, "0");
  const choices = question.choices.map((each) =>
    each === away ? { ...away, label: "Take off only", action } : each,
  );
  return html`<section class="orders paper" aria-label="Orders">
    <h2>Send up ${view.aircraft[view.queue[0]].name}</h2>
    <div class="row main">
      <${Swing} onSwing=${swing} />
      <button class=${hint || waiting ? "" : "primary"} onClick=${go}>Take off and ${task}</button>
    </div>
    <small>
      It makes for the ${task === "raid" ? "depot" : "nearest enemy"}, and hands back when you are needed. Tap
      the map to change the course from <b>${course}°</b>.
    </small>
    <${Choices} lesser=${!waiting} choices=${choices} hint=${hint} act=${act} />
  </section>`;
}

/** @param {Asked} props */
export function PlainOrders({ view, question, hint, act, autopilot }) {
  const declaring = view.step === "declare";
  const { stop, paused } = autopilot;
  const homing = declaring && paused?.task === "home";
  // An aircraft that was on its way home is offered the landing first.
  const choices = question.choices.toSorted(
    (one, other) => Number(homing && other.action.is === "Land") - Number(homing && one.action.is === "Land"),
  );
  return html`<section class="orders paper ${declaring ? "" : "firing"}" aria-label="Orders">
    <h2>${declaring ? `Orders for turn ${view.turn}` : "Choose a target"}</h2>
    <${Choices} choices=${choices} hint=${hint} act=${act} />
    ${declaring && stop && html`<p class="stop"><b>Over to you. </b><${Ruled} text=${stop} /></p>`}
    ${declaring && !homing && html`<button onClick=${() => autopilot.give({ task: "home" })}>${autopilot.label("home")}</button>`}
  </section>`;
}

/**
 * It lies over the prompt. As the legend of the table's fieldset, its buttons work even while a move is being sent.
 * @param {object} props
 * @param {State} props.view
 * @param {Autopilot} props.autopilot
 * @param {boolean} props.quiet Nobody has anything left to attack.
 * @param {boolean} props.hurried
 * @param {BoardProps["onHurry"]} props.onHurry
 */
export function UnderOrders({ view, autopilot, quiet, hurried, onHurry }) {
  const held = autopilot.held.flatMap((order, at) =>
    order ? [{ order, name: view.aircraft[at].name }] : [],
  );
  const homing = held.every(({ order }) => order.task === "home");
  function words() {
    if (quiet && homing) return "The fighting is over.";
    if (!held.length) return "You have no more orders to give.";
    if (homing && held.length > 1) return "Returning to base.";
    return held.map(({ order, name }) => `${name} is ${doing(order)}.`).join(" ");
  }
  return html`<legend class="under-orders paper">
    <span>${words()}</span>
    ${homing && html`<button aria-pressed=${hurried} onClick=${() => onHurry(!hurried)}>Skip ahead</button>`}
    ${held.length > 0 && html`<button onClick=${autopilot.cancelAll}>Take over</button>`}
  </legend>`;
}
