// The orders on offer. The server lists them most pressing first; here they are only grouped.
import { useEffect, useState } from "preact/hooks";
import { Choices, sameAction } from "../../shell/choices.js";
import { useLoaded } from "../../shell/hooks.js";
import { html } from "../../shell/html.js";
import { Ruled } from "../../shell/rulebook.js";
import { Hand } from "./hand.js";
import { KINDS } from "./types.js";

/** @typedef {import("../../shell/types.js").Choice} Choice @typedef {import("./types.js").BoardProps} BoardProps */

const NONE = KINDS.map(() => 0);
const ROLLS = ["Spot", "Aim", "Bomb", "FindWay", "Restart", "Lewis", "Improvise", "Repair", "Reckon"];

/** @param {{view: import("./types.js").View, outlook: import("./types.js").Outlook, rules: import("./types.js").Rules}} props */
function Briefing({ view, outlook, rules }) {
  return html`<div class="briefing">
    <small>Royal Naval Air Station, Redcar</small>
    <h2>Orders for ${view.serial}</h2>
    <p><b>Mission ${view.mission}.</b> ${outlook.mission}.</p>
    <p><${Ruled} text=${outlook.task} /></p>
    <p>${outlook.weather}.</p>
    ${!rules.mercy.spare_engine && html`<small>By the printed rules, one bad engine card can put you in the sea whatever you do. <a href="#/setup/patrol">Set up</a> has a more forgiving preset.</small>`}
  </div>`;
}

/** @param {BoardProps & {outlook: import("./types.js").Outlook, chosen: string}} props `chosen` is a zone tapped on the chart. */
export function Orders({ view, rules, story, question, hint, ask, act, outlook, chosen }) {
  const [pick, setPick] = useState({ view, counts: NONE });
  const counts = pick.view === view ? pick.counts : NONE;
  const picked = KINDS.flatMap((kind, at) => Array(counts[at]).fill(kind));
  const hinted = hint?.action;
  const [answer] = useLoaded(
    async () =>
      question &&
      (picked.length || hinted) && {
        view,
        counts,
        hinted,
        choices: await ask("orders", { picked, also: hinted }),
      },
    [view, counts, hinted],
  );
  useEffect(() => void (hinted && setPick({ view, counts: NONE })), [hinted]);
  const asked = !!picked.length || !!hinted;
  const fresh = answer && answer.view === view && answer.counts === counts && answer.hinted === hinted;
  /** @type {Choice[]} */
  const choices = !question
    ? []
    : asked && answer && answer.view === view
      ? answer.choices
      : question.choices;

  const wanted = choices.filter((each) =>
    hint ? sameAction(each.action, hinted) : chosen && each.action.zone === chosen,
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
  // Until the picked dice have been priced, the buttons would roll the wrong ones.
  const give = { hint, act: (/** @type {object} */ action) => (!asked || fresh) && act(action) };

  return html`<section class="orders paper" aria-label="Orders" aria-busy=${!!question && asked && !fresh}>
    ${
      view.phase === "briefing"
        ? html`<${Briefing} rules=${rules} view=${view} outlook=${outlook} />`
        : html`<${Hand}
            view=${view}
            rolled=${rolled}
            picked=${counts}
            onPick=${rolls ? (/** @type {number[]} */ counts) => setPick({ view, counts }) : null}
          />`
    }
    ${rolls && html`<small class="tip">Tap dice to choose how many to roll, Wilds too.</small>`}
    <${Choices} choices=${main.filter((each) => !barred.includes(each))} ...${give} />
    ${handy.length > 0 && html`<${Choices} choices=${handy} lesser ...${give} />`}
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
