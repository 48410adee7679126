// The logbook's left page: the crew, the aircraft, the next flight's orders and the totals.
import { useState } from "preact/hooks";
import { SelectField, TextField } from "wingroot/widgets/fields.js";
import { html } from "wingroot/widgets/html.js";
import { useDraft } from "wingroot/widgets/use-draft.js";
import { dated, flights, hours, points, POSTS } from "./words.js";
import { Portrait } from "wingroot/art/portraits.js";

/** @import { LogbookProps } from "wingroot/pages/career.js" */
/** @import { Logbook as LogbookData, Plan } from "./server.js" */

/** @param {{totals: Record<string, number>}} props */
function Totals({ totals }) {
  const rows = [
    ["Flights", totals.flights],
    ["Completed", totals.completed],
    ["Time in the air", hours(totals.minutes)],
    ["Vessels sunk", totals.sunk],
    ["Rumplers downed", totals.shot_down],
    ["Aircraft lost", totals.lost],
    ["Score", points(totals.score)],
  ];
  return html`<section class="sums" aria-label="Totals">
    <h3>Totals to date</h3>
    <dl class="totals">
      ${rows.map(
        ([what, sum]) =>
          html`<div>
            <dt>${what}</dt>
            <dd>${sum}</dd>
          </div>`,
      )}
    </dl>
  </section>`;
}

/** @param {LogbookProps<LogbookData, Plan>} props */
export function Flyleaf({ career, trouble, replan, playNext }) {
  const { station, posted, missions, totals } = career.logbook;
  // What is typed stands over one name, and lapses when that changes, here or in another window.
  const [typed, setTyped] = useDraft(
    `career/${career.id}`,
    /** @type {Record<string, {over: string, name: string}>} */ ({}),
  );
  const names = station.crew.map(({ post, name }) => (typed[post]?.over === name ? typed[post].name : name));
  const [chosen, setChosen] = useDraft(
    `career/${career.id}/${career.played}`,
    /** @type {{mission?: number | null}} */ ({}),
  );
  const { mission = career.plan.mission } = chosen;
  const [renaming, setRenaming] = useState(names.some((name, at) => name !== station.crew[at].name));
  const between = !career.open_game && !career.standing.over;
  const crew = station.crew.map((man, at) => ({ ...man, name: (between && names[at].trim()) || man.name }));
  const plan = {
    mission,
    names: Object.fromEntries(crew.map((man, at) => [man.post, { was: posted[at], now: man.name }])),
  };
  /** @param {Event} event */
  const keepNames = (event) => {
    event.preventDefault();
    replan(plan, () => setRenaming(false));
  };
  /** @param {number} at @param {string} name */
  const type = (at, name) => setTyped({ ...typed, [crew[at].post]: { over: station.crew[at].name, name } });
  const nameFields = html`<form class="fields" onSubmit=${keepNames}>
    ${crew.map(
      (man, at) =>
        html`<${TextField}
          label=${POSTS[man.post]}
          value=${names[at]}
          placeholder=${man.name}
          onChange=${(/** @type {string} */ name) => type(at, name)}
        />`,
    )}
    <button>Keep these names</button>
  </form>`;
  const orders = html`${station.news.map((line) => html`<p class="hand">${line}</p>`)}
    <${SelectField}
      label="Mission"
      value=${String(mission ?? "")}
      options=${[["", "Let the dice choose"], ...Object.entries(missions)]}
      onChange=${(/** @type {string} */ key) => setChosen({ mission: Number(key) || null })}
    />
    <div class="row">
      <button class="primary" onClick=${() => playNext(plan)}>To the briefing</button>
      ${!renaming && html`<button onClick=${() => setRenaming(true)}>Rename the crew</button>`}
    </div>`;
  const away = html`<p class="hand">Flight ${career.games.length} is under way.</p>
    <a class="button primary" href="#/table/${career.open_game}">Back to the aircraft</a>`;
  const closed = html`<p class="hand">
      ${crew[0].name} ${crew[0].health === "dead" ? "did not come back" : "is a prisoner of war"}. This
      logbook is closed.
    </p>
    <a class="button primary" href="#/new-career/${career.game}">Begin a new career</a>`;
  return html`<header>
      <p class="overline">Air Station, Redcar</p>
      <h2>Pilot's Flying Log Book</h2>
      <p class="hand owner">${crew[0].name}</p>
      <small>Aircraft ${station.serial}, ${hours(station.air_minutes)} in the air</small>
    </header>
    <ul class="photographs" aria-label="Crew">
      ${crew.map(
        (man) =>
          html`<li>
            <${Portrait} ...${man} /><b>${man.name}</b><small>${POSTS[man.post]}</small>
            <small>${flights(man.flights)}</small>
          </li>`,
      )}
    </ul>
    ${between && renaming && nameFields}
    <section class="chit" aria-label="Next flight">
      <h3>${dated(station.day)}</h3>
      ${between ? orders : career.open_game ? away : closed}
      ${trouble && html`<p class="trouble" role="alert">${trouble}</p>`}
    </section>
    <${Totals} totals=${totals} />`;
}
