// The panel for a move: what the plan gains and risks, and the buttons that change it, fly it or hand it over.
import { useLayoutEffect, useState } from "preact/hooks";
import { askFirst } from "wingroot/widgets/ask-first.js";
import { html } from "wingroot/widgets/html.js";
import { Ruled } from "wingroot/widgets/rulebook.js";
import { Swing } from "wingroot/board/swing.js";

/** @import { Figures, Preview, Sight, Spot, State } from "./server.js" */
/** @import { BoardProps } from "./types.js" */
/** @import { Planner } from "./planner.js" */
/** @import { Autopilot } from "./use-autopilot.js" */

const STRANDING = {
  question: "Fly, and be stranded?",
  detail: "It will very likely crash for want of fuel.",
  yes: "Fly it anyway",
  no: "No",
};

/** @param {{spot: Spot}} props */
function BestShot({ spot: { needed, under_fire } }) {
  const title = `The best shot from this level${under_fire ? ", but under fire" : ""}`;
  return html`<b class=${under_fire ? "under-fire" : ""} title=${title}>${needed}%</b>`;
}

/** @param {{view: State, plan: Preview, figures: Figures}} props */
function Outlook({ view, plan, figures }) {
  /** @param {number | null} at */
  const named = (at) => (at === null ? "the depot" : view.aircraft[at].name);
  /** @param {Sight} sight */
  const odds = ({ odds: [hit, ...risks], working }) =>
    html`${hit.text} ${hit.label} <span class="working">(${working})</span>${risks.map(
        ({ text, label }) => html`<span class="bad">; ${text} ${label}</span>`,
      )}`;
  /** Shots with the same sum share a line. @param {Sight[]} sights */
  function alike(sights) {
    const settled = sights.filter(({ pending }) => !pending);
    /** @param {Sight} sight */
    const kind = ({ target, working }) => `${target === null} ${working}`;
    return [...new Set(settled.map(kind))].map((one) => settled.filter((each) => kind(each) === one));
  }
  /** @param {Sight[]} sights */
  function shot(sights) {
    const [sight] = sights;
    const target = sights.map((each) => named(each.target)).join(" or ");
    if (!sight.why_not) return html`<li class="good"><b>Shot at</b> ${target}: ${odds(sight)}</li>`;
    const waiting =
      sight.target !== null && view.queue.includes(sight.target) ? ", which has yet to move" : "";
    return html`<li class="faint">No shot at ${target}${waiting}. <${Ruled} text=${sight.why_not} /></li>`;
  }
  /** @param {Sight[]} sights */
  function threat(sights) {
    const firers = sights.map((each) => named(each.firer)).join(" and ");
    return html`<li class="bad">
      <b>Under fire</b> from ${firers}${sights.length > 1 && ", each"}: ${odds(sights[0])}
    </li>`;
  }
  /** Those that have yet to move share one line. @param {Sight[]} sights @param {"target" | "firer"} who @param {string} words */
  function unsettled(sights, who, words) {
    const names = sights.filter((each) => each.pending).map((each) => named(each[who]));
    return names.length > 0 && html`<li class="faint">${words}, but yet to move: ${names.join(", ")}.</li>`;
  }
  return html`<ul class="prospects">
    ${alike(plan.threats).map(threat)} ${alike(plan.shots).map(shot)}
    ${unsettled(plan.shots, "target", "In your sights")} ${unsettled(plan.threats, "firer", "Aiming at you")}
    <li class=${plan.stranded ? "bad" : ""}>
      <b class="cost">${plan.words}.</b> <${Ruled} text=${plan.fuel} />
    </li>
    ${figures.straight_next && html`<li><${Ruled} text="It must hold this heading in the next phase (S13)." /></li>`}
  </ul>`;
}

/**
 * @param {object} props
 * @param {State} props.view
 * @param {Figures} props.figures
 * @param {Spot[]} props.spots
 * @param {Planner} props.planner
 * @param {Autopilot} props.autopilot
 * @param {BoardProps["act"]} props.act
 */
export function MoveOrders({ view, figures, spots, planner, autopilot, act }) {
  const { plan, far, handled, task, trouble, due } = planner;
  const [actor] = view.queue;
  const stranded = !!plan?.stranded;
  // The red button is the move once the player has shaped one, and until then the order that makes sense.
  const best = (!handled && task) || "move";
  /** @param {string} which */
  const look = (which) => (plan && best === which ? "primary" : "");

  function fly() {
    if (plan) act(plan.action);
  }
  // A press that comes just ahead of the plan's latest answer waits for it.
  const [pressed, setPressed] = useState(false);
  useLayoutEffect(() => {
    if (!pressed || due) return;
    setPressed(false);
    if (trouble) return;
    if (stranded) askFirst(STRANDING).then((agreed) => agreed && fly());
    else if (far) autopilot.give({ to: far });
    else fly();
  }, [pressed, due]);

  return html`<section
    class="orders paper ${handled ? "handled" : ""}"
    aria-label="Orders"
    aria-busy=${due || !plan}
  >
    <h2>Move ${view.aircraft[actor].name}</h2>
    <div class="row main">
      <${Swing} onSwing=${planner.swing} disabled=${!figures.pivot} />
      <button class=${look("move")} disabled=${!plan || !!trouble} onClick=${() => setPressed(true)}>
        ${stranded ? "Fly, and be stranded…" : far ? "Fly to here" : "Fly this move"}
      </button>
    </div>
    <div class="row even">
      ${figures.tasks.map(
        (task) =>
          html`<button key=${task} class=${look(task)} onClick=${() => autopilot.give({ task })}>
            ${autopilot.label(task)}
          </button>`,
      )}
    </div>
    <div class="row even levels" role="group" aria-label="Level">
      ${figures.to_levels.map(([level, name]) => {
        const change = level - view.places[actor].level;
        const shot = spots.find(({ end }) => end.level === level);
        return html`<button aria-pressed=${level === plan?.end.level} onClick=${() => planner.toLevel(level)}>
          ${change > 0 ? "↑ " : change ? "↓ " : ""}${name} ${shot && html`<${BestShot} spot=${shot} />`}
        </button>`;
      })}
      ${figures.why_level && html`<small><${Ruled} text=${figures.why_level} /></small>`}
    </div>
    ${trouble && html`<p class="bad" role="alert">${trouble}</p>`}
    ${plan && html`<${Outlook} view=${view} plan=${plan} figures=${figures} />`}
    ${autopilot.stop && html`<p class="stop"><b>Over to you. </b><${Ruled} text=${autopilot.stop} /></p>`}
    <small>
      Tap or drag in the blue fan; the amber one is its reach with a change of level. Tap further off to fly
      there. ${spots.length > 0 && "Green dots are shots, the larger the better; a red ring is under fire."}
      <span class="keys">Or use the arrow keys, Q, E and Enter.</span>
    </small>
  </section>`;
}
