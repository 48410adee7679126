// The mess: the blackboard and the photographs, the map, the honours and the diary.
import { useState } from "preact/hooks";
import { html } from "wingroot/widgets/html.js";
import { Ruled } from "wingroot/widgets/rulebook.js";
import { Aftermath } from "./aftermath.js";
import { Aces, Diary, Rival, RollOfHonour } from "./diary.js";
import { FrontMap } from "./front-map.js";
import { LastPage } from "./last-page.js";
import { PilotSheet } from "./pilot-sheet.js";
import { Correction } from "./report-form.js";
import { Roster } from "./roster.js";
import { Today } from "./today.js";

/** @import { Scene } from "./types.js" */

/** @param {{scene: Scene}} props */
function Wall({ scene: { mess, side } }) {
  const squadron = mess.squadrons[side];
  return html`<aside class="mess-wall">
    <section class="framed paper" aria-label="The front">
      <${FrontMap} front=${mess.front} side=${side} />
      <p><b>${mess.front.text}</b> <${Ruled} text=${squadron.standing} /></p>
    </section>
    <section class="pinned paper" aria-label="The rival">
      <h2>Our rival</h2>
      <${Rival} squadron=${squadron} />
    </section>
    <section aria-label="The board of aces">
      <h2 class="plaque">The board of aces</h2>
      <${Aces} mess=${mess} />
    </section>
    ${
      !squadron.last_page &&
      squadron.roll_of_honour.length > 0 &&
      html`<section class="pinned paper" aria-label="Roll of honour">
        <h2>Roll of honour</h2>
        <${RollOfHonour} squadron=${squadron} />
      </section>`
    }
  </aside>`;
}

/** @param {import("wingroot/pages/tour.js").MessProps} props */
export function MessRoom({ game, tour, side, orders, news }) {
  const moment = game.moments[game.moments.length - 1];
  /** @type {Scene} */
  const scene = { game, tour, side, orders, mess: moment.captions, state: moment.view };
  const { mess, state } = scene;
  const [opened, open] = useState(/** @type {number | null} */ (null));
  const [correcting, setCorrecting] = useState(false);
  const pilot = mess.squadrons.flatMap(({ roster }) => roster).find(({ line }) => line === opened);

  /** @param {import("./server.js").DiaryEntry} entry */
  function extras({ mission }) {
    const games = tour.played.filter((each) => each.mission === mission);
    const mayCorrect = tour.may_correct && !!mess.last_report && mission === state.diary.length;
    return [
      games.map(
        ({ id, title }) =>
          html`<a class="button" href="#/table/${id}"
            >${games.length > 1 ? `Replay: ${title}` : "Replay"}</a
          >`,
      ),
      mayCorrect && html`<button onClick=${() => setCorrecting(true)}>Correct the report</button>`,
    ];
  }

  const room = html`<div class="mess-room">
    <div class="mess-main">
      ${
        mess.stage === "over"
          ? html`<${LastPage} mess=${mess} side=${side} />`
          : html`<${Today} scene=${scene} onOpen=${open} />`
      }
    </div>
    <${Wall} scene=${scene} />
    <div class="mess-desk">
      <section aria-label="Across the lines" class="across">
        <h2 class="plaque">Across the lines: ${mess.squadrons[1 - side].name}</h2>
        <${Roster} scene=${scene} side=${1 - side} onTap=${open} />
      </section>
      <section class="diary-book paper" aria-label="War diary">
        <h2>War diary</h2>
        <${Diary} squadron=${mess.squadrons[side]} extras=${extras} />
        <small>${mess.house_note}</small>
      </section>
    </div>
  </div>`;

  return html`${news.fresh ? html`<${Aftermath} key=${news.fresh} scene=${scene} extras=${extras} onRead=${news.read} />` : room}
  ${pilot && html`<${PilotSheet} scene=${scene} pilot=${pilot} onClose=${() => open(null)} />`}
  ${correcting && html`<${Correction} scene=${scene} onClose=${() => setCorrecting(false)} />`}`;
}
