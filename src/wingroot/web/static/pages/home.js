// The first screen: the games, and those already begun.
import { useState } from "preact/hooks";
import { gameFile, startGame } from "../api/games.js";
import { call, firstScreen, hasServer, Refusal, RestoreBackup, StorageNote } from "../api/transport.js";
import { BackUp } from "../widgets/back-up.js";
import { Dead, ICON, Uninvited } from "../widgets/frame.js";
import { useAttempt, useLoaded } from "../widgets/hooks.js";
import { html } from "../widgets/html.js";
import { NeedsServer } from "../widgets/needs-server.js";
import { useTabTitle } from "../widgets/use-tab-title.js";
import { ImportFile } from "./import-file.js";
import { JoinedList, loadJoined, useLooks } from "./joined.js";
import { TourCard } from "./new-tour.js";
import { PrintKit } from "./print-kit.js";
import { careerRow, gameRow, SavedList, tourRow } from "./saved-games.js";

/** @import { GameSummary, Home, NewGame } from "../api/server.js" */

const AT_FIRST = 6;

/** @param {{game: GameSummary, forTwo: boolean, start: (wanted: Omit<NewGame, "game">) => void}} props */
function GameCard({ game, forTwo, start }) {
  const play = () => start({ by_course: true });
  const umpire = game.umpire_sheet
    ? html`<a href="#/setup/${game.name}-umpire">Umpire</a>`
    : html`<button onClick=${() => start({ seats: ["umpire"] })}>Umpire</button>`;
  return html`<article class="game-card paper" aria-label=${game.title}>
    <img src=${gameFile(game.name, "cover.svg")} alt="" onClick=${play} />
    <div>
      <h2>${game.title}</h2>
      <p>${game.line}</p>
      <div class="row">
        <button class="primary" onClick=${play}>Play</button>
        ${game.career && html`<a class="button" href="#/new-career/${game.name}">Career</a>`}
        ${hasServer && forTwo && html`<button onClick=${() => start({ seats: ["human", "friend"] })}>Invite a friend</button>`}
      </div>
      <div class="row extras">
        <a href="#/setup/${game.name}">Set up</a>
        ${game.cards && html`<a href="#/cards/${game.name}">Cards</a>`} ${umpire}
        <a href="#/lab/${game.name}">Lab</a>
        <a href="#/workshop/${game.name}">Workshop</a>
        <${PrintKit} game=${game.name} />
      </div>
    </div>
  </article>`;
}

/** @param {number} most @returns {Promise<Home & {forTwo: string[]} | {uninvited: string}>} */
async function loadHome(most) {
  try {
    const [home, forTwo] = await Promise.all([
      call("get_home", { most: most + 1 }),
      // It loads every game, which is not worth the wait where no friend can be invited.
      hasServer ? call("get_games_for_two", {}) : [],
    ]);
    return { ...home, forTwo };
  } catch (error) {
    if (error instanceof Refusal && error.status === 403) return { uninvited: error.message };
    throw error;
  }
}

const Name = () => html`<h1><img src=${ICON} alt="" />Wingroot</h1>`;

export function HomePage() {
  const [most, setMost] = useState(AT_FIRST);
  const [changes, setChanges] = useState(0);
  const looks = useLooks();
  const [loaded, fault] = useLoaded(() => loadHome(most), [most, changes, looks]);
  const [meanwhile] = useLoaded(async () => firstScreen && { ...(await firstScreen()), forTwo: [] }, []);
  const home = loaded ?? (fault ? null : meanwhile);
  const [joined, joinedFault] = useLoaded(loadJoined, [looks]);
  const [attempt, trouble] = useAttempt();
  const unfinished = home && "unfinished" in home ? home.unfinished : [];
  const waiting = unfinished.filter((each) => each.your_move);
  useTabTitle("", waiting.length > 0 || !!joined?.some((each) => each.your_move));
  const onChange = () => setChanges(changes + 1);
  const restore = RestoreBackup && html`<${RestoreBackup} onRestored=${onChange} />`;
  if (!home || !joined)
    return (fault || joinedFault) && html`<${Dead} why=${fault || joinedFault}>${restore}<//>`;
  if ("uninvited" in home) {
    if (!joined.length) return html`<${Uninvited} why=${home.uninvited} />`;
    return html`<main class="home-page">
      <header><${Name} /></header>
      <${JoinedList} games=${joined} />
    </main>`;
  }
  const others = unfinished.filter((each) => !each.your_move);
  const more = { most, onMore: () => setMost(most * 4), onChange };
  return html`<main class="home-page">
    <header>
      <${Name} />
      <p>Five air wargames, from five hobbyists' rule sheets. You need read none of them to begin.</p>
      ${!loaded && html`<small class="looking">Looking for saved games…</small>`}
    </header>
    ${StorageNote && html`<${StorageNote} />`}
    ${trouble && html`<p class="trouble" role="alert">${trouble}</p>`}
    <${SavedList} heading="Waiting for you" rows=${waiting.map(gameRow)} ...${more} />
    <${JoinedList} games=${joined} />
    <${SavedList} heading="Tours" rows=${home.tours.map(tourRow)} ...${more} />
    <${SavedList} heading="Careers" rows=${home.careers.map(careerRow)} ...${more} />
    <${SavedList}
      heading="Unfinished games"
      rows=${others.map(gameRow)}
      ...${more}
      most=${Math.max(0, most - waiting.length)}
    />
    <${TourCard} />
    <div class="game-list">
      ${home.games.map(
        (game) =>
          html`<${GameCard}
            game=${game}
            forTwo=${home.forTwo.includes(game.name)}
            start=${(wanted) => attempt(() => startGame({ game: game.name, ...wanted }))}
          />`,
      )}
    </div>
    <${NeedsServer} to="invite a friend, or hold a club night on several devices" />
    <${SavedList} heading="Finished games" rows=${home.finished.map(gameRow)} ...${more} />
    <${SavedList} heading="Deleted games" rows=${home.deleted.map(gameRow)} deleted ...${more} />
    <${SavedList} heading="Deleted careers" rows=${home.deleted_careers.map(careerRow)} deleted ...${more} />
    <${SavedList} heading="Deleted tours" rows=${home.deleted_tours.map(tourRow)} deleted ...${more} />
    <footer class="row">
      <${BackUp} />
      <${ImportFile} />${restore}
    </footer>
  </main>`;
}
