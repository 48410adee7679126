// A list of saved games, each of which can be opened, named, exported, deleted or brought back.
import { useState } from "preact/hooks";
import { call } from "./api.js";
import { Dialog } from "./dialog.js";
import { TextField } from "./fields.js";
import { useAttempt } from "./hooks.js";
import { html } from "./html.js";

/** @typedef {{id: string, game: string, title: string, seats: string[], played: number}} Saved */

/** @param {string[]} seats */
function players(seats) {
  if (seats.includes("umpire")) return "at a real table";
  if (seats.includes("friend")) return "by link";
  const people = seats.filter((seat) => seat === "human").length;
  const bots = [...new Set(seats.filter((seat) => seat !== "human"))].join(" and ");
  if (!people) return `played by ${bots}`;
  return people > 1 ? "hot-seat" : bots ? `against the ${bots}` : "solo";
}

/** @param {Saved} game */
const when = (game) =>
  new Date(game.played * 1000).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {{game: Saved, file: (game: Saved, filing: object) => void, trouble: string, onClose: () => void}} props */
function Filing({ game, file, trouble, onClose }) {
  const [title, setTitle] = useState(game.title);
  return html`<${Dialog} title="Saved game" onClose=${onClose}>
    <${TextField} label="Name" value=${title} onChange=${setTitle} />
    ${trouble && html`<p class="trouble" role="alert">${trouble}</p>`}
    <div class="row">
      <button class="primary" onClick=${() => file(game, { title })}>Keep this name</button>
      <a class="button" href="/api/games/${game.id}/record" download>Export</a>
      <button onClick=${() => file(game, { deleted: true })}>Delete</button>
    </div>
    <small>A deleted game can be brought back from the foot of the first screen.</small>
  <//>`;
}

/** @param {{heading: string, games: Saved[], deleted?: boolean, most: number, onMore: () => void, onChange: () => void}} props */
export function SavedGames({ heading, games, deleted, most, onMore, onChange }) {
  const [chosen, choose] = useState(/** @type {Saved | null} */ (null));
  const [attempt, trouble] = useAttempt();
  if (!games.length) return null;
  /** @param {Saved} game @param {object} filing */
  const file = (game, filing) =>
    attempt(async () => {
      await call(`games/${game.id}/filing`, filing);
      choose(null);
      onChange();
    });
  return html`<section class="saved" aria-label=${heading}>
      <h2>${heading}</h2>
      ${trouble && !chosen && html`<p class="trouble" role="alert">${trouble}</p>`}
      <ul>
        ${games.slice(0, most).map(
          (game) =>
            html`<li key=${game.id} class="filed paper">
              <a href=${deleted ? null : `#/table/${game.id}`}>
                <img src="/static/games/${game.game}/cover.svg" alt="" />
                <span><b>${game.title}</b>, ${players(game.seats)}<small>${when(game)}</small></span>
              </a>
              ${
                deleted
                  ? html`<button onClick=${() => file(game, { deleted: false })}>Bring back</button>`
                  : html`<button
                      aria-label="Name, export or delete ${game.title}"
                      onClick=${() => choose(game)}
                    >
                      …
                    </button>`
              }
            </li>`,
        )}
      </ul>
      ${games.length > most && html`<button onClick=${onMore}>Show more</button>`}
    </section>
    ${chosen && html`<${Filing} game=${chosen} file=${file} trouble=${trouble} onClose=${() => choose(null)} />`}`;
}

export function ImportGame() {
  const [attempt, trouble] = useAttempt();
  /** @param {Event} event */
  function upload(event) {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const [file] = input.files ?? [];
    attempt(async () => (location.hash = `#/table/${(await call("game-imports", file)).id}`));
    input.value = "";
  }
  return html`<label class="button upload"
      >Import a saved game<input type="file" accept=".json" onChange=${upload}
    /></label>
    ${trouble && html`<p class="trouble" role="alert">${trouble}</p>`}`;
}
