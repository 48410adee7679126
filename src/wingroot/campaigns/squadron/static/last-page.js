// The last page of a squadron's diary. Printed, it stands alone, with the whole diary after it.
import { Badge } from "wingroot/art/liveries.js";
import { html } from "wingroot/widgets/html.js";
import { DiaryPage, RollOfHonour } from "./diary.js";
import { FrontCourse } from "./front-map.js";
import { Medals, Portrait } from "./portraits.js";

/** @param {{mess: import("./server.js").Mess, side: number}} props */
export function LastPage({ mess, side }) {
  const squadron = mess.squadrons[side];
  const page = squadron.last_page;
  if (!page) return null;
  const arrived = squadron.roster.filter(({ condition }) => condition !== "new");
  return html`<section class="last-page paper ${page.result}">
    <header>
      <p><${Badge} side=${side} /> ${squadron.name}</p>
      <small>${squadron.diary[0].date} to ${mess.date}</small>
      <h2>${page.grade}</h2>
      <p>${page.headline}</p>
    </header>
    <ul class="last-photograph">
      ${arrived.map(
        (pilot) =>
          html`<li>
            <${Portrait} pilot=${pilot} />
            <b>${pilot.name}</b>
            ${pilot.record.split(", ").map((part) => html`<small>${part}</small>`)}
            <span><${Medals} pilot=${pilot} /></span>
          </li>`,
      )}
    </ul>
    <div class="diary-story">${page.story.map((paragraph) => html`<p>${paragraph}</p>`)}</div>
    <ul class="last-figures">
      ${page.figures.map(([figure, what]) => html`<li><b>${figure}</b> ${what}</li>`)}
    </ul>
    <h3>The front, mission by mission</h3>
    <${FrontCourse} front=${mess.front} side=${side} />
    <h3>Roll of honour</h3>
    <${RollOfHonour} squadron=${squadron} />
    ${page.marks.map((mark) => html`<p class="diary-mark">${mark}</p>`)}
    <footer>
      <small>${mess.house_note}</small>
      <button onClick=${() => print()}>Print or save as PDF, with the diary</button>
    </footer>
    <div class="war-diary">
      <div class="diary-page diary-story"><p>${squadron.preface}</p></div>
      ${squadron.diary.map((entry) => html`<${DiaryPage} entry=${entry} />`)}
    </div>
  </section>`;
}
