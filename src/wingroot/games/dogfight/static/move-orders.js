// The panel for a move: what the plan costs and gains, and the buttons that change or confirm it.
import { useLayoutEffect, useState } from "preact/hooks";
import { askFirst } from "wingroot/widgets/ask-first.js";
import { AskAlways } from "wingroot/table/ask-always.js";
import { html } from "wingroot/widgets/html.js";
import { Ruled } from "wingroot/widgets/rulebook.js";
import { Swing } from "wingroot/board/swing.js";

/** @import { Fly, Preview, Rules, Sight, State } from "./server.js" */
/** @typedef {import("./planner.js").Planner} Planner */

const TURNS = ["L180", "L90", "L45", "L15", "R15", "R45", "R90", "R180"];

/** @param {Sight} sight */
const oddsOf = ({ inches, odds }) =>
  `${inches}″: ${odds.map(({ text, label }) => `${text} ${label}`).join(", ")}`;

/** @param {{view: State, shot: Sight}} props */
function Shot({ view, shot }) {
  const { name } = view.aircraft[shot.target];
  if (shot.pending) {
    const now = shot.why_not ? "" : ", in your arc";
    return html`<li class="faint">${name} has yet to move. For now he is ${shot.inches}″ off${now}.</li>`;
  }
  if (shot.why_not)
    return html`<li class="faint">${name}, ${shot.inches}″. <${Ruled} text=${shot.why_not} /></li>`;
  return html`<li class="good">
    <b>${shot.facing === "rear" ? "Rear gun on" : "Shot at"}</b> ${name}, ${oddsOf(shot)}
  </li>`;
}

/** @param {{view: State, threat: Sight}} props */
function Threat({ view, threat }) {
  const { name } = view.aircraft[threat.firer];
  return threat.pending
    ? html`<li class="faint">For now ${name}'s guns bear on you, but he has yet to move.</li>`
    : html`<li class="bad"><b>Under fire</b> from ${name}, ${oddsOf(threat)}</li>`;
}

/** @param {{view: State, plan: Preview}} props */
function Consequences({ view, plan }) {
  const forgone = plan.unbombed?.shots.find((shot) => !shot.why_not && !shot.pending);
  const kept = forgone && `${view.aircraft[forgone.target].name}, ${oddsOf(forgone)}`;
  return html`<ul class="prospects">
    ${plan.why && html`<li class="bad"><${Ruled} text=${plan.why} /></li>`}
    ${plan.notes.map((note) => html`<li class="note"><${Ruled} text=${note} /></li>`)}
    ${plan.shots.map((shot) => html`<${Shot} view=${view} shot=${shot} />`)}
    ${plan.threats.map((threat) => html`<${Threat} view=${view} threat=${threat} />`)}
    ${kept && html`<li class="faint">Keeping the bombs leaves a shot at ${kept}</li>`}
  </ul>`;
}

/** How a move would take the aircraft out of the game, if it would. @param {Preview | null} plan */
const lossBy = (plan) => (plan?.verdict === "stall" ? "Stall" : plan?.leaves ? "Withdraw" : "");

/** @param {{planner: Planner, leastLeg: number, onEnter: () => void}} props */
function LegByLeg({ planner: { text, plan, write }, leastLeg, onEnter }) {
  // A finished move has no inches left, so adding to it begins another.
  const open = plan && plan.left > 0 ? text : "";
  /** @param {string | number} leg */
  const add = (leg) => write(`${open} ${leg}`.trim());
  return html`<details class="legs">
    <summary>Build it leg by leg</summary>
    <div class="turns">
      ${TURNS.map((turn) => html`<button onClick=${() => write(`${open || leastLeg} ${turn}`)}>${turn}</button>`)}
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

/** @param {{view: State, rules: Rules, planner: Planner, act: (action: Fly) => void}} props */
export function MoveOrders({ view, rules, planner, act }) {
  const { plan, trouble, due, swing } = planner;
  const { name } = view.aircraft[view.order[view.moved]];
  const usable = !!plan && !trouble && plan.verdict !== "illegal";
  const loss = lossBy(plan);
  const keepLabel = plan && lossBy(plan.unbombed) ? "Fly, keep the bombs…" : "Fly, keep the bombs";

  /** @param {Preview} move */
  async function fly(move) {
    const end = lossBy(move);
    const agreed =
      !end ||
      (await askFirst({
        question: `${end} ${name}?`,
        detail: "This takes the aircraft out of the game.",
        yes: `Yes, ${end.toLowerCase()}`,
        no: "No",
      }));
    if (agreed) act({ is: "Fly", path: move.path, bomb: move.can_bomb, stall: move.verdict === "stall" });
  }
  // A press that comes just ahead of the plan's latest answer waits for it.
  const [pressed, setPressed] = useState(/** @type {{keeping: boolean} | null} */ (null));
  const confirm = () => setPressed({ keeping: false });
  const keepBombs = () => setPressed({ keeping: true });
  useLayoutEffect(() => {
    if (!pressed || due) return;
    setPressed(null);
    if (usable) fly((pressed.keeping && plan.unbombed) || plan);
  }, [pressed, due]);

  return html`<section
    class="orders paper ${planner.handled ? "handled" : ""}"
    aria-label="Orders"
    aria-busy=${due}
  >
    <h2>Move ${name}</h2>
    <div class="row">
      <${Swing} onSwing=${swing} />
      <button class="primary" disabled=${!usable} onClick=${confirm}>
        ${loss ? `${loss}…` : plan?.can_bomb ? "Fly and bomb" : "Fly this move"}
      </button>
      ${plan?.unbombed && html`<button onClick=${keepBombs}>${keepLabel}</button>`}
    </div>
    ${trouble && html`<p class="bad" role="alert">${trouble}</p>`}
    ${
      plan &&
      !trouble &&
      html`<p class="cost">Inches: ${plan.cost}</p>
        <${Consequences} view=${view} plan=${plan} />`
    }
    <small
      >Tap or drag in the blue bands to place the aircraft. Drag the brass knob to turn its nose.<span
        class="keys"
      >
        Or use the arrow keys, Q, E and Enter.</span
      ></small
    >
    <${LegByLeg} planner=${planner} leastLeg=${rules.moves.least_leg} onEnter=${confirm} />
    <${AskAlways} label="Ask me even about hopeless shots" />
  </section>`;
}
