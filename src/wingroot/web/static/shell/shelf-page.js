// The first screen: the games, and those already begun.
import { useState } from "preact/hooks";
import { call, startGame } from "./api.js";
import { Dead } from "./frame.js";
import { useAttempt, useLoaded } from "./hooks.js";
import { html } from "./html.js";

/**
 * @typedef {{name: string, title: string, line: string, built: boolean, career: boolean, cards: boolean}} Lid
 * @typedef {{id: string, game: string, title: string, seats: string[], played: number}} Saved
 * @typedef {{id: string, game: string, standing: import("./career-page.js").Standing}} Career
 * @typedef {{games: Lid[], careers: Career[], unfinished: Saved[], finished: Saved[]}} Shelf
 */

const AT_FIRST = 6;

/** @param {{lid: Lid, onPlay: () => void}} props */
function BoxLid({ lid, onPlay }) {
  return html`<article class="lid paper ${lid.built ? "" : "unbuilt"}" aria-label=${lid.title}>
    <img src="/static/games/${lid.name}/cover.svg" alt="" onClick=${lid.built && onPlay} />
    <div>
      <h2>${lid.title}</h2>
      <p>${lid.line}</p>
      ${
        lid.built
          ? html`<div class="row">
              <button class="primary" onClick=${onPlay}>Play</button>
              ${lid.career && html`<a class="button" href="#/new-career/${lid.name}">Career</a>`}
              ${lid.cards && html`<a class="button" href="#/cards/${lid.name}">Cards</a>`}
              <a class="button" href="#/setup/${lid.name}">Set up</a>
            </div>`
          : html`<p class="faint">Not built yet.</p>`
      }
    </div>
  </article>`;
}

/** @param {string[]} seats */
function players(seats) {
  const people = seats.filter((seat) => seat === "human").length;
  const bots = [...new Set(seats.filter((seat) => seat !== "human"))].join(" and ");
  if (!people) return `played by ${bots}`;
  return people > 1 ? "hot-seat" : bots ? `against the ${bots}` : "solo";
}

/** @param {{heading: string, games: Saved[], most: number, onMore: () => void}} props */
function SavedGames({ heading, games, most, onMore }) {
  if (!games.length) return null;
  /** @param {Saved} game */
  const when = (game) =>
    new Date(game.played * 1000).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return html`<section class="saved" aria-label=${heading}>
    <h2>${heading}</h2>
    <ul>
      ${games.slice(0, most).map(
        (game) =>
          html`<li key=${game.id}>
            <a class="paper" href="#/table/${game.id}">
              <img src="/static/games/${game.game}/cover.svg" alt="" />
              <span><b>${game.title}</b>, ${players(game.seats)}<small>${when(game)}</small></span>
            </a>
          </li>`,
      )}
    </ul>
    ${games.length > most && html`<button onClick=${onMore}>Show more</button>`}
  </section>`;
}

/** @param {{careers: Career[], most: number, onMore: () => void}} props */
function Careers({ careers, most, onMore }) {
  if (!careers.length) return null;
  return html`<section class="saved" aria-label="Careers">
    <h2>Careers</h2>
    <ul>
      ${careers.slice(0, most).map(
        ({ id, game, standing }) =>
          html`<li key=${id}>
            <a class="paper" href="#/career/${id}">
              <img src="/static/games/${game}/cover.svg" alt="" />
              <span><b>${standing.title}</b><small>${standing.line}</small></span>
            </a>
          </li>`,
      )}
    </ul>
    ${careers.length > most && html`<button onClick=${onMore}>Show more</button>`}
  </section>`;
}

export function ShelfPage() {
  const [most, setMost] = useState(AT_FIRST);
  const [shelf, fault] = useLoaded(
    () => /** @type {Promise<Shelf>} */ (call(`shelf?most=${most + 1}`)),
    [most],
  );
  const [attempt, trouble] = useAttempt();
  if (!shelf) return fault && html`<${Dead} why=${fault} />`;
  const more = { most, onMore: () => setMost(most * 4) };
  return html`<main class="shelf">
    <header>
      <h1><img src="/static/icon.svg" alt="" />Wingroot</h1>
      <p>Five air wargames, from five hobbyists' rule sheets. You need read none of them to begin.</p>
    </header>
    ${trouble && html`<p class="trouble" role="alert">${trouble}</p>`}
    <${Careers} careers=${shelf.careers} ...${more} />
    <${SavedGames} heading="Unfinished games" games=${shelf.unfinished} ...${more} />
    <div class="lids">
      ${shelf.games.map(
        (lid) => html`<${BoxLid} lid=${lid} onPlay=${() => attempt(() => startGame({ game: lid.name }))} />`,
      )}
    </div>
    <${SavedGames} heading="Finished games" games=${shelf.finished} ...${more} />
  </main>`;
}
