// The panel for a move: what the plan costs and gains, and the buttons that change or confirm it.
import { useLayoutEffect, useState } from "preact/hooks";
import { askFirst } from "wingroot/widgets/ask-first.js";
import { AskAlways } from "wingroot/table/ask-always.js";
import { Odds } from "wingroot/table/choices.js";
import { html } from "wingroot/widgets/html.js";
import { Ruled } from "wingroot/widgets/rulebook.js";
import { Swing } from "wingroot/board/swing.js";

/** @import { Fly, Gamble, Preview, Rules, Sight, State } from "./server.js" */
/** @typedef {import("./planner.js").Planner} Planner */

/** @param {Sight} sight */
const oddsOf = ({ inches, odds, head_on }) =>
  `${inches}″${head_on ? " head-on" : ""}: ${odds.map(({ text, label }) => `${text} ${label}`).join(", ")}`;

/** @param {{view: State, shot: Sight}} props */
function Shot({ view, shot }) {
  const { name } = view.aircraft[shot.target];
  if (shot.pending) {
    const now = shot.why_not ? "" : ` For now he is in your arc, ${shot.inches}″ off.`;
    return html`<li class="faint">${name} has yet to move, and must fly on before anybody fires.${now}</li>`;
  }
  if (shot.why_not)
    return html`<li class="faint">${name}, ${shot.inches}″. <${Ruled} text=${shot.why_not} /></li>`;
  return html`<li class="good">
    <b>${shot.facing === "rear" ? "Rear gun on" : "Shot at"}</b> ${name}, ${oddsOf(shot)}
  </li>`;
}

/** @param {State} view @param {number[]} whom */
const namesOf = (view, whom) => new Intl.ListFormat("en-GB").format(whom.map((at) => view.aircraft[at].name));

/** @param {{view: State, threats: Sight[]}} props */
function Threats({ view, threats }) {
  const unmoved = threats.filter(({ pending }) => pending).map(({ firer }) => firer);
  /** @param {Sight} threat */
  const line = (threat) =>
    html`<li class="bad"><b>Under fire</b> from ${view.aircraft[threat.firer].name}, ${oddsOf(threat)}</li>`;
  return html`${threats.filter(({ pending }) => !pending).map(line)}
  ${unmoved.length > 0 && html`<li class="faint">Yet to move, but with guns on you: ${namesOf(view, unmoved)}.</li>`}`;
}

/** @param {{view: State, plan: Preview}} props */
function Tailing({ view, plan }) {
  /** @type {(look: string, what: string, whom: number[]) => import("wingroot/widgets/html.js").Markup} */
  const line = (look, what, whom) =>
    whom.length > 0 &&
    html`<li class=${look}><b>${what}</b> <${Ruled} text="${namesOf(view, whom)} next round (A3)" /></li>`;
  return [line("good", "On the tail of", plan.on_tail_of), line("bad", "Tailed by", plan.tailed_by)];
}

/** @param {{roll: Gamble}} props */
const Roll = ({ roll }) => html`<${Ruled} text=${roll.text} /><${Odds} odds=${roll.odds} />`;

/** @param {Gamble["odds"][number]} chance */
const oddsLine = ({ exact, text, label }) => html`<li title="Exactly ${exact}"><b>${text}</b> ${label}</li>`;

/** @param {Gamble} roll */
const inWords = ({ text, odds }) => `${text} ${odds.map((each) => `${each.text} ${each.label}`).join("; ")}.`;

/** @param {{view: State, plan: Preview}} props */
function Consequences({ view, plan }) {
  const forgone = plan.unbombed?.shots.find((shot) => !shot.why_not && !shot.pending);
  const kept = forgone && `${view.aircraft[forgone.target].name}, ${oddsOf(forgone)}`;
  return html`<ul class="prospects">
    ${plan.why && html`<li class="bad"><${Ruled} text=${plan.why} /></li>`}
    ${plan.wrong_edge && html`<li class="bad"><${Roll} roll=${plan.wrong_edge} /></li>`}
    ${plan.notes.map((note) => html`<li class="note"><${Ruled} text=${note} /></li>`)}
    ${plan.shots.map((shot) => html`<${Shot} view=${view} shot=${shot} />`)}
    <${Threats} view=${view} threats=${plan.threats} />
    <${Tailing} view=${view} plan=${plan} />
    ${kept && html`<li class="faint">Keeping the bombs leaves a shot at ${kept}</li>`}
  </ul>`;
}

/** How a move would take the aircraft out of the game, if it would. @param {Preview | null} plan */
const lossBy = (plan) => (plan?.verdict === "stall" ? "Stall" : plan?.leaves ? "Withdraw" : "");

/** @param {{planner: Planner, leastLeg: number, onEnter: () => void}} props */
function LegByLeg({ planner: { text, plan, due, write }, leastLeg, onEnter }) {
  // A finished move has no inches left, so adding to it begins another.
  const open = plan && plan.left > 0 ? text : "";
  /** @param {string | number} leg */
  const add = (leg) => write(`${open} ${leg}`.trim());
  const keys = plan?.turn_keys ?? [];
  /** @param {string} hand @returns {(key: import("./server.js").TurnKey) => import("wingroot/widgets/html.js").Markup} */
  const turnKey =
    (hand) =>
    ({ degrees, legal }) =>
      html`<button disabled=${!legal && !due} onClick=${() => write(`${open || leastLeg} ${hand}${degrees}`)}>
        ${hand}${degrees}
      </button>`;
  return html`<details class="legs">
    <summary>Build it leg by leg</summary>
    <div class="turns">${keys.map(turnKey("L")).reverse()} ${keys.map(turnKey("R"))}</div>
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
  const { name, side } = view.aircraft[view.order[view.moved]];
  const usable = !!plan && !trouble && plan.verdict !== "illegal";
  const loss = lossBy(plan);
  // The red button is the one that a sensible pilot would press.
  const leaving = planner.leaving && usable && !!plan.break_off;
  const gunPosts = view.aircraft.some((each) => each.post?.guns && each.side === side);
  const keepLabel = plan && lossBy(plan.unbombed) ? "Fly, keep the bombs…" : "Fly, keep the bombs";

  /** @param {Preview} move */
  async function fly(move) {
    const end = lossBy(move);
    const agreed =
      !end ||
      (await askFirst({
        question: `${end} ${name}?`,
        detail: move.wrong_edge ? inWords(move.wrong_edge) : "This takes the aircraft out of the game.",
        yes: `Yes, ${end.toLowerCase()}`,
        no: "No",
      }));
    if (agreed) act({ is: "Fly", path: move.path, bomb: move.can_bomb, stall: move.verdict === "stall" });
  }
  /** @param {Preview} move */
  async function breakOff({ path, break_off: roll }) {
    if (!roll) return;
    const asking = {
      question: `Break off with ${name}?`,
      detail: inWords(roll),
      yes: "Yes, break off",
      no: "No",
    };
    if (await askFirst(asking)) act({ is: "Fly", path, break_off: true });
  }
  // A press that comes just ahead of the plan's latest answer waits for it.
  const [pressed, setPressed] = useState(/** @type {"fly" | "keep bombs" | "break off" | null} */ (null));
  const confirm = () => setPressed("fly");
  const keepBombs = () => setPressed("keep bombs");
  useLayoutEffect(() => {
    if (!pressed || due) return;
    setPressed(null);
    if (!usable) return;
    if (pressed === "break off") breakOff(plan);
    else fly((pressed === "keep bombs" && plan.unbombed) || plan);
  }, [pressed, due]);

  return html`<section
    class="orders paper ${planner.handled ? "handled" : ""}"
    aria-label="Orders"
    aria-busy=${due}
  >
    <h2>Move ${name}</h2>
    <div class="row">
      <${Swing} onSwing=${swing} />
      <button class=${leaving ? "" : "primary"} disabled=${!usable} onClick=${confirm}>
        ${loss ? `${loss}…` : plan?.can_bomb ? "Fly and bomb" : "Fly this move"}
      </button>
      ${plan?.unbombed && html`<button onClick=${keepBombs}>${keepLabel}</button>`}
    </div>
    ${
      usable &&
      plan.break_off &&
      html`<div class="break-off" role="group" aria-label="Breaking off">
        <button class=${leaving ? "primary" : ""} onClick=${() => setPressed("break off")}>Break off…</button>
        <ul>
          ${plan.break_off.odds.map(oddsLine)}
        </ul>
      </div>`
    }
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
    <${AskAlways} label="Ask me even about hopeless shots${gunPosts ? ", and the fire of posts" : ""}" />
  </section>`;
}
