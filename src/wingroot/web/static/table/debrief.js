// After the game: the result, its story, the score, the luck, and a replay.
import { Badge } from "../art/liveries.js";
import { startGame } from "../api/games.js";
import { download } from "../api/transport.js";
import { DownloadLink } from "../widgets/download-link.js";
import { Die } from "../widgets/dice.js";
import { stillMotion, useAttempt } from "../widgets/hooks.js";
import { html } from "../widgets/html.js";
import { Ruled } from "../widgets/rulebook.js";
import { playedByLink } from "./players.js";
import { Rematch } from "./rematch.js";

/**
 * @typedef {import("../api/types.js").Snapshot} Snapshot
 * @typedef {import("../api/types.js").Debrief} Debrief
 * @typedef {import("./use-playback.js").Playback} Playback
 */

/** @param {{faces: number[]}} props */
function Faces({ faces }) {
  const counts = [1, 2, 3, 4, 5, 6].map((face) => faces.filter((each) => each === face).length);
  const most = Math.max(...counts, 1);
  return html`<div class="faces" role="group" aria-label="How often each face came up">
    ${counts.map(
      (count, at) =>
        html`<span>
          <small>${count}</small><i style=${{ height: `${(count / most) * 28}px` }} /><${Die}
            face=${at + 1}
          />
        </span>`,
    )}
  </div>`;
}

/** @param {{playback: Playback, last: number}} props */
function Replay({ playback: { shown, show, running, toggle }, last }) {
  return html`<div class="replay row" role="group" aria-label="Replay">
    <button aria-label="Step back" onClick=${() => show(Math.max(0, shown - 1))}>‹</button>
    <input
      type="range"
      aria-label="Step"
      min="0"
      max=${last}
      value=${shown}
      onInput=${(/** @type {{target: HTMLInputElement}} */ event) => show(Number(event.target.value))}
    />
    <button aria-label="Step on" onClick=${() => show(Math.min(last, shown + 1))}>›</button
    >${!stillMotion() && html`<button onClick=${toggle}>${running ? "Pause" : "Watch"}</button>`}
  </div>`;
}

/** @param {{tally: Debrief["tallies"][number], side: number, marked: boolean}} props */
function Tally({ tally: { name, points, items }, side, marked }) {
  return html`<dl class="tally">
    <div>
      <dt>${marked && html`<${Badge} side=${side} /> `}<b>${name}</b></dt>
      <dd><b>${points}</b></dd>
    </div>
    ${items.map(
      ([item, worth]) =>
        html`<div>
          <dt>${item}</dt>
          <dd>${worth > 0 ? "+" : ""}${worth}</dd>
        </div>`,
    )}
  </dl>`;
}

/** Whether playing again must bring the seats along. @param {Snapshot} game */
const keepsSeats = (game) =>
  game.board !== "umpire" && (playedByLink(game) || game.seats.length > game.sides.length);

/** Where the host can go from a finished game. @param {{game: Snapshot, rules: object}} props */
function WhatNext({ game, rules }) {
  const [attempt, trouble] = useAttempt();
  if (game.career) {
    return html`<div class="row">
      <a class="button primary" href="#/career/${game.career}">To the logbook</a>
    </div>`;
  }
  /** @param {string[]} seats */
  const again = (seats) => attempt(() => startGame({ game: game.game, setup: game.setup, seats, rules }));
  const sequel = keepsSeats(game) ? null : game.sequel;
  const goOn = () =>
    attempt(() => startGame({ game: game.game, scenario: sequel?.scenario, seats: sequel?.seats, rules }));
  const players = game.sides.map((_, side) => game.seats[side].player);
  const swapped = players.toReversed();
  const mayRepeat = !keepsSeats(game);
  const maySwap = mayRepeat && swapped.join() !== players.join();
  return html`<div class="row">
      ${sequel?.due && html`<button class="primary onward" onClick=${goOn}>Next: ${sequel.title}</button>`}
      ${mayRepeat && html`<button class=${sequel?.due ? "" : "primary"} onClick=${() => again(players)}>Play again</button>`}
      ${sequel && !sequel.due && html`<button onClick=${goOn}>Skip to: ${sequel.title}</button>`}
      ${maySwap && html`<button onClick=${() => again(swapped)}>Swap sides</button>`}
      <a class="button" href="#/setup/${game.game}/like/${game.id}">Set up</a>
      ${game.offers_career && html`<a class="button" href="#/new-career/${game.game}">Begin a career</a>`}
    </div>
    ${trouble && html`<p class="trouble" role="alert">${trouble}</p>`}`;
}

/** @param {{game: Snapshot, debrief: Debrief, rules: object, playback: Playback}} props */
export function DebriefPanel({ game, debrief: { headline, tallies, luck, report }, rules, playback }) {
  return html`<section class="orders debrief paper" aria-label="Debrief">
    <h2>${headline}</h2>
    ${game.mess && html`<div class="row"><a class="button primary" href="#/tour/${game.mess}">Back to the mess</a></div>`}
    ${!game.mess && keepsSeats(game) && html`<${Rematch} game=${game} />`}
    ${!game.mess && game.hosting && html`<${WhatNext} game=${game} rules=${rules} />`}
    ${!!report?.length && html`<p class="report">${report.join(" ")}</p>`}
    ${tallies.map((tally, side) => html`<${Tally} tally=${tally} side=${side} marked=${tallies.length > 1} />`)}
    <h3>
      Replay <${DownloadLink} save=${() => download("download_record", { game_id: game.id })}>Download<//>
    </h3>
    <${Replay} playback=${playback} last=${game.moments.length - 1} />
    <h3>The dice</h3>
    ${luck.map((line) => html`<p><${Ruled} text=${line} /></p>`)}
    <${Faces} faces=${game.moments.flatMap((moment) => moment.faces)} />
  </section>`;
}
