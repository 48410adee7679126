// The panel for a move: what the plan costs and gains, and the buttons that change or confirm it.
import { useLayoutEffect, useState } from "preact/hooks";
import { AskAlways } from "../../shell/choices.js";
import { html } from "../../shell/html.js";
import { Ruled } from "../../shell/rulebook.js";
import { Swing } from "../../shell/swing.js";
import { TURN_STEP } from "./use-plan.js";

/**
 * @typedef {import("./use-plan.js").Planner} Planner
 * @typedef {import("./types.js").Preview} Preview
 * @typedef {import("./types.js").View} View
 */

const TURNS = ["L180", "L90", "L45", "L15", "R15", "R45", "R90", "R180"];

/** @param {{view: View, plan: Preview}} props */
function Prospects({ view, plan }) {
  /** @param {number} index */
  const named = (index) =>
    view.aircraft[index].name + (view.order.indexOf(index) >= view.moved ? " (yet to move)" : "");
  /** @param {import("./types.js").Sight} sight */
  const odds = ({ inches, odds }) =>
    `${inches}″: ${odds.map(({ text, label }) => `${text} ${label}`).join(", ")}`;
  return html`<ul class="prospects">
    ${plan.why && html`<li class="bad"><${Ruled} text=${plan.why} /></li>`}
    ${plan.notes.map((note) => html`<li class="note"><${Ruled} text=${note} /></li>`)}
    ${plan.shots.map((shot) =>
      shot.why_not
        ? html`<li class="faint">
            ${named(shot.target)}, ${shot.inches}″. <${Ruled} text=${shot.why_not} />
          </li>`
        : html`<li class="good">
            <b>${shot.facing === "rear" ? "Rear gun on" : "Shot at"}</b> ${named(shot.target)}, ${odds(shot)}
          </li>`,
    )}
    ${plan.threats.map((threat) => html`<li class="bad"><b>Under fire</b> from ${named(threat.firer)}, ${odds(threat)}</li>`)}
  </ul>`;
}

/** @param {{planner: Planner, onEnter: () => void}} props */
function LegByLeg({ planner: { text, plan, write }, onEnter }) {
  // A finished move has no inches left, so adding to it begins another.
  const open = plan && plan.left > 0 ? text : "";
  /** @param {string | number} leg */
  const add = (leg) => write(`${open} ${leg}`.trim());
  return html`<details class="legs">
    <summary>Build it leg by leg</summary>
    <div class="turns">
      ${TURNS.map((turn) => html`<button onClick=${() => write(`${open || 1} ${turn}`)}>${turn}</button>`)}
    </div>
    <div class="row">
      <button onClick=${() => add(1)}>1″ on</button>
      <button disabled=${!open} onClick=${() => add(plan?.left ?? 0)}>The rest</button>
      <button onClick=${() => write(text.replace(/\s*\S*\s*$/, ""))}>Back</button>
      <input
        type="text"
        aria-label="The move, written out"
        autocapitalize="characters"
        placeholder="1 L45 3"
        value=${text}
        onInput=${(/** @type {any} */ event) => write(event.target.value)}
        onKeyDown=${(/** @type {KeyboardEvent} */ event) => event.key === "Enter" && onEnter()}
      />
    </div>
  </details>`;
}

/** @param {{view: View, planner: Planner, act: (action: object) => void}} props */
export function MoveOrders({ view, planner, act }) {
  const { plan, trouble, due, swing } = planner;
  const [doubted, setDoubted] = useState("");
  const usable = !!plan && !trouble && plan.verdict !== "illegal";
  const stall = plan?.verdict === "stall";
  const loss = stall ? "Stall" : plan?.leaves ? "Withdraw" : "";
  const asking = !!loss && doubted === plan?.path;

  /** @param {object} [extra] */
  const fly = (extra) => usable && !due && act({ is: "Fly", path: plan.path, ...extra });
  // A press that comes just ahead of the plan's latest answer waits for it.
  const [pressed, setPressed] = useState(false);
  const confirm = () => setPressed(true);
  useLayoutEffect(() => {
    if (!pressed || due) return;
    setPressed(false);
    if (loss) setDoubted(plan?.path ?? "");
    else fly({ bomb: plan?.can_bomb });
  }, [pressed, due]);

  return html`<section
    class="orders paper ${planner.handled ? "handled" : ""}"
    aria-label="Orders"
    aria-busy=${due}
  >
    <h2>Move ${view.aircraft[view.order[view.moved]].name}</h2>
    <div class="row">
      <${Swing} onSwing=${(/** @type {number} */ hand) => swing(hand * TURN_STEP)} />
      <button class=${loss ? "doubtful" : "primary"} disabled=${!usable} onClick=${confirm}>
        ${loss ? `${loss}…` : plan?.can_bomb ? "Fly and bomb" : "Fly this move"}
      </button>
      ${plan?.can_bomb && html`<button onClick=${() => fly()}>Fly, keep the bombs</button>`}
    </div>
    ${
      asking &&
      html`<p class="trouble row" role="alert">
        This takes the aircraft out of the game.
        <button onClick=${() => fly({ stall })}>Yes, ${loss.toLowerCase()}</button>
        <button onClick=${() => setDoubted("")}>No</button>
      </p>`
    }
    ${trouble && html`<p class="bad" role="alert">${trouble}</p>`}
    ${
      plan &&
      !trouble &&
      html`<p class="cost">Inches: ${plan.cost}</p>
        <${Prospects} view=${view} plan=${plan} />`
    }
    <small
      >Tap or drag in the blue bands to place the aircraft. Drag the brass knob to turn its nose.<span
        class="keys"
      >
        Or use the arrow keys, Q, E and Enter.</span
      ></small
    >
    <${LegByLeg} planner=${planner} onEnter=${confirm} />
    <${AskAlways} label="Ask me even about hopeless shots" />
  </section>`;
}
