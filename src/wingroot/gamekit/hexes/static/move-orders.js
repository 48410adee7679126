// The panel for a hex move: its level and facing, what it costs and brings, and the button that flies it.
import { useLayoutEffect, useState } from "preact/hooks";
import { Odds } from "wingroot/table/choices.js";
import { html } from "wingroot/widgets/html.js";
import { Ruled } from "wingroot/widgets/rulebook.js";
import { Swing } from "wingroot/board/swing.js";
import { marked } from "./use-hex-plan.js";

const ATTACK_HELP = " Tap a target to attack it: the run ends in a hex with a dashed gold ring.";

/**
 * @param {object} props
 * @param {import("./use-hex-plan.js").HexPlanner} props.planner
 * @param {string} props.title
 * @param {(action: import("./server.js").Move) => void} props.act
 * @param {boolean} [props.urgent] Whether the game's other orders stand at the top.
 * @param {import("wingroot/api/types.js").Markup} [props.children] The game's other orders.
 */
export function MoveOrders({ planner, title, act, urgent, children }) {
  const { start, plans, plan, facings, trouble, due, outranked } = planner;
  const levels = [...new Set(plans?.map((each) => each.end.level))].sort();
  // A press that comes just ahead of the plan's latest answer waits for it.
  const [pressed, setPressed] = useState(false);
  useLayoutEffect(() => {
    if (!pressed || due) return;
    setPressed(false);
    if (plan && !trouble) act(plan.action);
  }, [pressed, due]);

  /** @param {number} level */
  const change = (level) =>
    !start || level === start.level ? "Stay at" : level > start.level ? "Climb to" : "Dive to";
  /** @param {number} level */
  const levelButton = (level) =>
    html`<button aria-pressed=${level === plan?.end.level} onClick=${() => planner.setLevel(level)}>
      ${change(level)} ${level}
    </button>`;
  /** @param {KeyboardEvent} event */
  const flyOnEnter = (event) => event.key === "Enter" && !event.repeat && setPressed(true);
  const canAttack = plans?.some((each) => marked(each, "attack"));
  const verb = !plan
    ? "Fly"
    : marked(plan, "attack")
      ? "Fly the attack"
      : { home: "Fly home", astray: "Leave the map", none: "Fly this move" }[plan.exit ?? "none"];

  return html`<section
    class="orders hex-orders paper ${planner.handled ? "handled" : ""}"
    aria-label="Orders"
    aria-busy=${due}
  >
    <h2>${title}</h2>
    ${
      !outranked &&
      html`<div class="row go">
        <${Swing} disabled=${facings.length < 2} onSwing=${planner.swing} />
        <button class="primary" disabled=${!plan || !!trouble} onClick=${() => setPressed(true)}>
          ${verb}
        </button>
      </div>`
    }
    ${urgent && children}
    <div class="row levels" role="group" aria-label="Level">${levels.map(levelButton)}</div>
    ${trouble && html`<p class="mark danger" role="alert"><${Ruled} text=${trouble} /></p>`}
    ${
      plan &&
      !trouble &&
      html`<p class="cost">${plan.words}<small>${plan.cost}</small></p>
        ${plan.marks.map(
          ({ kind, text, odds }) =>
            html`<div class="mark ${kind}">
              <p><${Ruled} text=${text} /></p>
              ${odds && html`<${Odds} odds=${odds} />`}
            </div>`,
        )}`
    }
    ${!urgent && children}
    <small
      >Tap an outlined hex to fly there, and an arrow beside it to face that
      way.${canAttack && ATTACK_HELP}<span class="keys">
        Or use the arrow keys, Q and E, a level's number, and Enter.</span
      ></small
    >
    <details>
      <summary>Write it step by step</summary>
      <input
        type="text"
        aria-label="The move, written out"
        value=${planner.typed}
        placeholder=${plan?.written}
        onInput=${(/** @type {any} */ event) => planner.write(event.target.value)}
        onKeyDown=${flyOnEnter}
      />
      <small>Hexes Ahead as numbers, L or R to turn, SL or SR to slip, and climb, dive or dive2.</small>
    </details>
  </section>`;
}
