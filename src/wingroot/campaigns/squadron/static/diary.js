// The war diary, and the names that it keeps: the rival, the aces and the fallen.
import { Badge } from "wingroot/art/liveries.js";
import { html } from "wingroot/widgets/html.js";
import { Ruled } from "wingroot/widgets/rulebook.js";
import { Medals, Portrait } from "./portraits.js";

/**
 * @typedef {import("./server.js").DiaryEntry} DiaryEntry
 * @typedef {import("./server.js").SquadronPage} SquadronPage
 * @typedef {(entry: DiaryEntry) => import("wingroot/widgets/html.js").Markup} Extras
 */

/** @param {{entry: DiaryEntry, extras?: Extras}} props */
export function DiaryPage({ entry, extras }) {
  const tone = entry.gained > 0 ? "gain" : entry.gained < 0 ? "loss" : "";
  return html`<article class="diary-page">
    <header>
      <small>${entry.date} · Mission ${entry.mission}</small>
      <h3>${entry.title}</h3>
      <b class="diary-stamp ${tone}">${entry.result}</b>
    </header>
    <div class="diary-story">
      <ul class="diary-snaps">
        ${entry.flew.map((pilot) => html`<li title=${pilot.name}><${Portrait} pilot=${pilot} /></li>`)}
      </ul>
      ${entry.story.map((paragraph) => html`<p>${paragraph}</p>`)}
    </div>
    ${entry.marks.map((mark) => html`<p class="diary-mark">${mark}</p>`)}
    <details>
      <summary>${entry.settled} The dice and the score</summary>
      <ul>
        ${entry.reckoning.map((text) => html`<li><${Ruled} text=${text} /></li>`)}
      </ul>
    </details>
    ${extras && html`<div class="row">${extras(entry)}</div>`}
  </article>`;
}

/** @param {{squadron: SquadronPage, extras?: Extras}} props */
export function Diary({ squadron, extras }) {
  return html`<div class="war-diary">
    ${[...squadron.diary]
      .reverse()
      .map((entry) => html`<${DiaryPage} key=${entry.mission} entry=${entry} extras=${extras} />`)}
    <div class="diary-page diary-story"><p>${squadron.preface}</p></div>
  </div>`;
}

/** @param {{who: import("./server.js").Remembered}} props */
export function Likeness({ who: { pilot, text } }) {
  return html`<div class="likeness">
    <${Portrait} pilot=${pilot} />
    <p>
      <b>${pilot.rank} ${pilot.name}</b> <${Medals} pilot=${pilot} />
      <span>${text}</span>
    </p>
  </div>`;
}

/** @param {{squadron: SquadronPage}} props */
export function Rival({ squadron }) {
  return html`<${Likeness} who=${squadron.rival} />`;
}

/** @param {{squadron: SquadronPage}} props */
export function RollOfHonour({ squadron }) {
  if (!squadron.roll_of_honour.length) return html`<p class="faint">No pilot has been lost.</p>`;
  return html`<div class="likenesses">
    ${squadron.roll_of_honour.map((who) => html`<${Likeness} who=${who} />`)}
  </div>`;
}

/** @param {{mess: import("./server.js").Mess}} props */
export function Aces({ mess }) {
  return html`<ol class="aces-board">
    ${mess.aces.map((pilot) => {
      const lost = pilot.condition === "killed" || pilot.condition === "captured";
      return html`<li class="is-${pilot.grade} ${lost ? "is-lost" : ""}">
        <span><${Badge} side=${pilot.side} /> ${pilot.name} ${lost && html`<i>${pilot.condition}</i>`}</span>
        <${Medals} pilot=${pilot} />
        <b>${pilot.kills}</b>
      </li>`;
    })}
  </ol>`;
}
