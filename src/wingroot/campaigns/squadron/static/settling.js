// The ways to settle a mission, and the way to one's seat in a mission that is under way.
import { useState } from "preact/hooks";
import { askFirst } from "wingroot/widgets/ask-first.js";
import { useAttempt } from "wingroot/widgets/hooks.js";
import { html } from "wingroot/widgets/html.js";
import { Ruled } from "wingroot/widgets/rulebook.js";
import { ReportSummary, TypedReport } from "./report-form.js";

/**
 * @import { MissionGameView, TourView } from "wingroot/api/server.js"
 * @import { Scene } from "./types.js"
 * @typedef {NonNullable<TourView["mission"]>} Mission
 * @typedef {Mission["ways"][number]} Way
 */

const WAYS = {
  flown: ["Fly it", "Take the controls, on this screen."],
  bots: ["Leave it to bots", "Wait in the mess for the news."],
  table: ["Fight it on a real table", "The umpire's sheet writes the report."],
  typed: ["Type the report", "For a mission fought without the sheet."],
};

/** @param {{games: MissionGameView[]}} props */
function Seats({ games }) {
  const open = games.filter((each) => !each.finished);
  const own = open.find((each) => each.seated);
  /** @param {MissionGameView} each */
  function seat(each) {
    const words = !each.seated ? "Watch" : each.way === "table" ? "To the umpire's sheet" : "Take your seat";
    return html`<a class="button ${each === own ? "primary" : ""}" href="#/table/${each.id}">
      <b>${words}</b><small>${each.title}</small>
    </a>`;
  }
  return open.length > 0 && html`<div class="ways">${open.map(seat)}</div>`;
}

/** @param {{scene: Scene, mission: Mission}} props */
export function Settling({ scene, mission: { way: underWay, ways, proposal, games, damage } }) {
  const { mess, orders } = scene;
  const [typing, setTyping] = useState(false);
  const [attempt, trouble] = useAttempt();
  const toAnswer = proposal && !proposal.yours && ways.length > 0 ? proposal : null;

  /** @param {Way["way"]} way @param {object | null} [report] */
  async function settle(way, report) {
    const detail = ways.find((each) => each.way === way)?.warning;
    const [yes] = WAYS[way];
    if (!detail || (await askFirst({ question: `${yes}?`, detail, yes }))) await orders.settle(way, report);
  }
  /** @param {Way} offered */
  function button({ way, refused }) {
    const [words, line] = WAYS[way];
    const red = way === "flown" && !underWay && !toAnswer;
    const press = () => (way === "typed" ? setTyping(true) : attempt(() => settle(way)));
    return html`<button class=${red ? "primary" : ""} disabled=${!!refused || !orders.ready} onClick=${press}>
      <b>${words}</b><small><${Ruled} bare text=${refused || line} /></small>
    </button>`;
  }

  const others = ways.filter(({ way }) => way !== underWay);
  const buttons = html`<div class="ways">${others.map(button)}</div>`;
  const agree = () => toAnswer && attempt(() => settle(toAnswer.way, toAnswer.report));
  return html`${damage && html`<p class="trouble" role="alert">${damage}</p>`} <${Seats} games=${games} /> ${
      proposal &&
      html`<div class="slip paper" role="status">
        <p>${proposal.words}</p>
        ${proposal.report && mess.report_needed && html`<${ReportSummary} scene=${scene} needed=${mess.report_needed} report=${proposal.report} />`}
        ${toAnswer && html`<button class="primary" disabled=${!orders.ready} onClick=${agree}>Agree</button>`}
      </div>`
    }
    ${
      others.length > 0 &&
      (underWay
        ? html`<details>
            <summary>Settle it another way</summary>
            ${buttons}
          </details>`
        : buttons)
    }
    ${trouble && html`<p class="trouble" role="alert"><${Ruled} text=${trouble} /></p>`}
    ${
      typing &&
      html`<${TypedReport}
        scene=${scene}
        send=${(/** @type {object} */ report) => settle("typed", report)}
        onClose=${() => setTyping(false)}
      />`
    }`;
}
