// The first screen: the games, and those already begun.
import { useState } from "preact/hooks";
import { call, Refusal, startGame } from "../api/transport.js";
import { Dead, Uninvited } from "../widgets/frame.js";
import { useAttempt, useLoaded } from "../widgets/hooks.js";
import { html } from "../widgets/html.js";
import { ImportFile } from "./import-file.js";
import { PrintKit } from "./print-kit.js";
import { careerRow, gameRow, SavedList } from "./saved-games.js";

/**
 * @typedef {{name: string, title: string, line: string, desk: boolean, career: boolean, cards: boolean}} Lid
 * @typedef {import("./saved-games.js").Saved} Saved
 * @typedef {import("./saved-games.js").SavedCareer} Career
 * @typedef {{games: Lid[], careers: Career[], deleted_careers: Career[], unfinished: Saved[], finished: Saved[], deleted: Saved[]}} Shelf
 */

const AT_FIRST = 6;

/** @param {{lid: Lid, onPlay: () => void, onUmpire: () => void, onInvite?: () => void}} props */
function BoxLid({ lid, onPlay, onUmpire, onInvite }) {
  return html`<article class="lid paper" aria-label=${lid.title}>
    <img src="/static/games/${lid.name}/cover.svg" alt="" onClick=${onPlay} />
    <div>
      <h2>${lid.title}</h2>
      <p>${lid.line}</p>
      <div class="row">
        <button class="primary" onClick=${onPlay}>Play</button>
        ${lid.career && html`<a class="button" href="#/new-career/${lid.name}">Career</a>`}
        ${onInvite && html`<button onClick=${onInvite}>Invite a friend</button>`}
      </div>
      <div class="row extras">
        <a href="#/setup/${lid.name}">Set up</a>
        ${lid.cards && html`<a href="#/cards/${lid.name}">Cards</a>`}
        ${lid.desk ? html`<a href="#/setup/${lid.name}-umpire">Umpire</a>` : html`<button onClick=${onUmpire}>Umpire</button>`}
        <a href="#/lab/${lid.name}">Lab</a>
        <${PrintKit} game=${lid.name} />
      </div>
    </div>
  </article>`;
}

/** @param {number} most @returns {Promise<Shelf & {forTwo: string[]} | {uninvited: string}>} */
async function loadShelf(most) {
  try {
    const [shelf, forTwo] = await Promise.all([call(`shelf?most=${most + 1}`), call("games-for-two")]);
    return { ...shelf, forTwo };
  } catch (error) {
    if (error instanceof Refusal && error.status === 403) return { uninvited: error.message };
    throw error;
  }
}

export function ShelfPage() {
  const [most, setMost] = useState(AT_FIRST);
  const [changes, setChanges] = useState(0);
  const [shelf, fault] = useLoaded(() => loadShelf(most), [most, changes]);
  const [attempt, trouble] = useAttempt();
  if (!shelf) return fault && html`<${Dead} why=${fault} />`;
  if ("uninvited" in shelf) return html`<${Uninvited} why=${shelf.uninvited} />`;
  const more = { most, onMore: () => setMost(most * 4), onChange: () => setChanges(changes + 1) };
  return html`<main class="shelf">
    <header>
      <h1><img src="/static/icon.svg" alt="" />Wingroot</h1>
      <p>Five air wargames, from five hobbyists' rule sheets. You need read none of them to begin.</p>
    </header>
    ${trouble && html`<p class="trouble" role="alert">${trouble}</p>`}
    <${SavedList} heading="Careers" rows=${shelf.careers.map(careerRow)} ...${more} />
    <${SavedList} heading="Unfinished games" rows=${shelf.unfinished.map(gameRow)} ...${more} />
    <div class="lids">
      ${shelf.games.map(
        (lid) =>
          html`<${BoxLid}
            lid=${lid}
            onUmpire=${() => attempt(() => startGame({ game: lid.name, seats: ["umpire"] }))}
            onInvite=${shelf.forTwo.includes(lid.name) ? () => attempt(() => startGame({ game: lid.name, seats: ["human", "friend"] })) : undefined}
            onPlay=${() => attempt(() => startGame({ game: lid.name }))}
          />`,
      )}
    </div>
    <${SavedList} heading="Finished games" rows=${shelf.finished.map(gameRow)} ...${more} />
    <${SavedList} heading="Deleted games" rows=${shelf.deleted.map(gameRow)} deleted ...${more} />
    <${SavedList} heading="Deleted careers" rows=${shelf.deleted_careers.map(careerRow)} deleted ...${more} />
    <footer class="row">
      <a class="button" href="/api/backup" download title="Every game, career and link, in one file"
        >Back up everything</a
      >
      <${ImportFile} />
    </footer>
  </main>`;
}
