// What the logbook records: the flights, latest first, and the roll of honour.
import { html } from "wingroot/widgets/html.js";
import { dated, flights, hours, points, POSTS } from "./words.js";
import { Portrait } from "wingroot/art/portraits.js";

/** @import { Honoured, Logbook } from "./server.js" */

/** @type {Record<string, string>} */
const STAMPS = { completed: "Completed", aborted: "Home early", lost: "Aircraft lost", scrubbed: "Scrubbed" };

/** @param {{logbook: Logbook, games: string[]}} props */
export function Flights({ logbook, games }) {
  const entries = logbook.flights.map(({ day, duty, entry }, at) => {
    const [pilot] = entry.crew;
    const absent = pilot.health === "dead" || pilot.health === "captured";
    return html`<li key=${games[at]}>
      <div class="margin">
        <time datetime=${day}>${dated(day, { day: "numeric", month: "short" })}</time>
        <small>${entry.serial}</small><small>${hours(entry.minutes)}</small>
      </div>
      <div class="remarks">
        <span class="outcome-stamp ${entry.outcome}">${STAMPS[entry.outcome]}</span>
        <h4>${at + 1}. ${duty}</h4>
        <p class="hand">${entry.story.join(" ")}</p>
        <footer>
          <a href="#/table/${games[at]}">See flight ${at + 1}</a><span>Score ${points(entry.score)}</span>
          <span class="hand">${absent ? `The Adjutant, for ${pilot.name}` : pilot.name}</span>
        </footer>
      </div>
    </li>`;
  });
  return html`<section class="entries" aria-label="Flights">
    <header><span>Date</span><span>Duty and remarks</span></header>
    <ol>
      ${entries.toReversed()}
    </ol>
    <div class="blank">
      ${!entries.length && html`<p class="hand">Reported at Redcar. No flights yet.</p>`}
    </div>
  </section>`;
}

/** @param {{honours: Honoured[]}} props */
export function RollOfHonour({ honours }) {
  if (!honours.length) return null;
  return html`<section class="honours" aria-label="Roll of honour">
    <h3>Roll of Honour</h3>
    <ul>
      ${honours.map(
        ({ man, day, fate }) =>
          html`<li>
            <${Portrait} ...${man} />
            <span>
              <b>${man.name}</b><small>${POSTS[man.post]}, ${flights(man.flights)}</small>
              <small>${dated(day)}: ${fate}</small>
            </span>
          </li>`,
      )}
    </ul>
  </section>`;
}
