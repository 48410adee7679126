// The orders on offer. The server lists them most pressing first; here they are only grouped.
import { useLayoutEffect } from "preact/hooks";
import { Choices, sameAction } from "wingroot/table/choices.js";
import { html } from "wingroot/widgets/html.js";
import { Ruled } from "wingroot/widgets/rulebook.js";
import { Hand } from "./hand.js";
import { usePricedOrders } from "./use-priced-orders.js";
import { useStandingOrder } from "./use-standing-order.js";

/** @import { BoardProps } from "wingroot/table/game-module.js" */
/** @import { GameTypes, Outlook, State } from "./server.js" */

const ROLLS = ["Spot", "Aim", "Bomb", "FindWay", "Restart", "Lewis", "Improvise", "Repair", "Reckon"];

/** @param {{view: State, outlook: Outlook}} props */
function Briefing({ view, outlook }) {
  return html`<div class="briefing">
    <small>Royal Naval Air Station, Redcar</small>
    <h2>Orders for ${view.serial}</h2>
    <p><b>Mission ${view.mission}.</b> ${outlook.mission}.</p>
    <p><${Ruled} text=${outlook.task} /></p>
    <p>${outlook.weather}.</p>
  </div>`;
}

/**
 * `chosen` is a zone tapped on the chart.
 * @param {BoardProps<GameTypes> & {outlook: Outlook, chosen: string, choose: (zone: string) => void}} props
 */
export function Orders(props) {
  const { view, rules, story, question, outlook, chosen, choose } = props;
  const { counts, pick, choices, pricing, act } = usePricedOrders(props);
  const [nursing, setNursing] = useStandingOrder(props, outlook.nursing);
  // A hint replaces what the player had picked, and picking again replaces the hint.
  useLayoutEffect(() => void (props.hint && choose("")), [props.hint]);
  const hint = chosen || counts.some(Boolean) ? null : props.hint;

  const wanted = choices.filter((each) =>
    hint ? sameAction(each.action, hint.action) : chosen && each.action.zone === chosen,
  );
  const rest = choices.filter((each) => !wanted.includes(each));
  const end = choices.findIndex((each) => each.action.is === "EndTurn");
  const main = [...wanted, ...rest.filter((each) => end < 0 || choices.indexOf(each) <= end)];
  const later = rest.filter((each) => !main.includes(each));
  // The first button stays in one place from turn to turn, so what cannot be done goes below.
  const barred = main.filter((each) => each.why_not && !wanted.includes(each));
  const ahead = [outlook.homeward, outlook.route[1]];
  const handy = later.filter(
    (each) =>
      !each.why_not && (each.action.zone ? ahead.includes(each.action.zone) : each.action.is !== "Land"),
  );
  const tucked = later.filter((each) => !handy.includes(each));
  const rolls = choices.some((each) => !each.why_not && ROLLS.includes(each.action.is));
  const rolled = story[story.length - 1].events.find((event) => event.is === "NewTurn")?.faces ?? [];
  const give = { hint, act };

  return html`<section class="orders paper" aria-label="Orders" aria-busy=${pricing}>
    ${
      view.phase === "briefing"
        ? html`<${Briefing} view=${view} outlook=${outlook} />`
        : html`<${Hand} view=${view} rolled=${rolled} picked=${counts} onPick=${rolls ? pick : null} />`
    }
    ${rolls && html`<small class="tip">Tap dice to choose how many to roll, Wilds too.</small>`}
    <${Choices} choices=${main.filter((each) => !barred.includes(each))} ...${give} />
    ${
      question &&
      outlook.nursing &&
      html`<label class="tick">
        <input type="checkbox" checked=${nursing} onChange=${() => setNursing(!nursing)} />
        <small>Standing order: nurse the engine every turn</small>
      </label>`
    }
    ${handy.length > 0 && html`<${Choices} choices=${handy} lesser ...${give} />`}
    ${
      view.phase === "briefing" &&
      !rules.mercy.spare_engine &&
      html`<small>
        By the printed rules, one bad engine card can put you in the sea whatever you do.${" "}
        <a href="#/setup/patrol">Set up</a> has a more forgiving preset.
      </small>`
    }
    ${barred.length > 0 && html`<${Choices} choices=${barred} ...${give} />`}
    ${
      tucked.length > 0 &&
      html`<details>
        <summary>Other orders</summary>
        <${Choices} choices=${tucked} lesser ...${give} />
      </details>`
    }
  </section>`;
}
