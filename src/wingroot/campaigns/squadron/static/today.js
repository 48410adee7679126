// The blackboard, with whatever the day asks for, and the squadron's photographs under it.
import { Badge } from "wingroot/art/liveries.js";
import { waitingText } from "wingroot/table/players.js";
import { html } from "wingroot/widgets/html.js";
import { Ruled } from "wingroot/widgets/rulebook.js";
import { Chosen, Offers } from "./offers.js";
import { Machine } from "./pilot-sheet.js";
import { RefitPicker, TeamPicker } from "./picking.js";
import { Portrait } from "./portraits.js";
import { Roster } from "./roster.js";
import { Settling } from "./settling.js";

/** @import { Scene } from "./types.js" */

/** A chalk mark for each mission: gained, lost, level or still to come. @param {{scene: Scene}} props */
function Calendar({ scene: { mess, side } }) {
  const { diary } = mess.squadrons[side];
  const days = Array.from({ length: mess.missions }, (_, at) => {
    const entry = diary[at];
    const tone = entry
      ? ["lost", "level", "gained"][Math.sign(entry.gained) + 1]
      : at === diary.length
        ? "now"
        : "";
    const push = at + 1 >= mess.front.push_from ? "push" : "";
    const mark = entry ? ["▼", "=", "▲"][Math.sign(entry.gained) + 1] : at + 1;
    return html`<li class="${tone} ${push}" title=${entry && `${entry.title}: ${entry.result}`}>${mark}</li>`;
  });
  return html`<ol class="calendar" aria-hidden="true">
    ${days}
  </ol>`;
}

/** Those who have been named so far, ours first. @param {{scene: Scene}} props */
function Teams({ scene: { mess, side } }) {
  /** @param {number} whose */
  function team(whose) {
    const { roster, name } = mess.squadrons[whose];
    const pilots = mess.teams[whose].flatMap((line) => roster.filter((each) => each.line === line));
    if (!pilots.length && mess.stage !== "settle") return null;
    return html`<ul class="team" aria-label="Named by ${name}">
      <li class="whose">
        <${Badge} side=${whose} />
        ${whose === side ? "We send" : "They send"}${pilots.length ? "" : " nobody"}
      </li>
      ${pilots.map(
        (pilot) =>
          html`<li>
            <${Portrait} pilot=${pilot} />
            <span><b>${pilot.name}</b><small>${pilot.aircraft}, skill ${pilot.skill}</small></span>
          </li>`,
      )}
    </ul>`;
  }
  return html`<div class="teams">${[side, 1 - side].map(team)}</div>`;
}

/** @param {{scene: Scene, onOpen: (line: number) => void}} props */
export function Today({ scene, onOpen }) {
  const { game, tour, mess, side } = scene;
  const { stage, team_needed, refit } = mess;
  const deciding = !!game.question && game.to_act === side;
  const question = team_needed?.text ?? game.question?.text;
  const asked = tour.mission ? tour.mission.waiting : deciding ? question : waitingText(game);
  // A defender's day begins with the naming of his team.
  const dayBegins = stage === "choose" || stage === "refit" || (stage === "team" && side !== mess.attacker);
  const picker =
    deciding &&
    (team_needed
      ? html`<${TeamPicker} scene=${scene} needed=${team_needed} />`
      : refit && html`<${RefitPicker} scene=${scene} refit=${refit} />`);
  return html`<section class="today" aria-label="Today" data-orders data-stage=${stage}>
    <div class="blackboard">
      <header>
        <h2>
          ${stage === "refit" ? "New aircraft" : `Mission ${mess.mission} of ${mess.missions}`}
          ${mess.push && stage !== "refit" && html` <span class="push">The Push</span>`}
        </h2>
        <small>${mess.date}</small>
        <${Calendar} scene=${scene} />
      </header>
      ${dayBegins && html`<p class="weather"><${Ruled} text=${mess.squadrons[side].today} /></p>`}
      ${(stage === "team" || stage === "settle") && html`<div class="briefing"><${Chosen} scene=${scene} /><${Teams} scene=${scene} /></div>`}
      ${refit && html`<div class="delivery"><${Machine} type=${refit.aircraft_key} name=${refit.aircraft} side=${refit.side} /></div>`}
      <p class="asked" role="status"><${Ruled} text=${asked ?? ""} /></p>
      ${stage === "choose" && html`<${Offers} scene=${scene} deciding=${deciding} />`}
      ${tour.mission && html`<${Settling} scene=${scene} mission=${tour.mission} />`}
    </div>
    ${picker || html`<${Roster} scene=${scene} side=${side} onTap=${onOpen} />`}
  </section>`;
}
