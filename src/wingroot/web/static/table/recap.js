// What has happened since a player's last move, for one who comes back to a game.
import { useEffect, useState } from "preact/hooks";
import { html } from "../widgets/html.js";
import { Entry } from "./log.js";
import { playedByLink } from "./players.js";

/** @import { Line, Moment, Snapshot } from "../api/types.js" */

const MOST_LINES = 4;

/** The gravest news, made up with the latest, in the order that it happened. @param {Line[]} lines */
function summary(lines) {
  const grave = lines.filter(({ tone }) => tone === "grave");
  const chosen = [...lines.filter((line) => !grave.includes(line)), ...grave].slice(-MOST_LINES);
  return lines.filter((line) => chosen.includes(line));
}

/** @param {Moment[]} moments */
const newsIn = (moments) => moments.flatMap(({ lines }) => lines).filter(({ tone }) => tone !== "heading");

/**
 * Offered when the page opens or its tab is shown again, until it is closed or the player moves.
 * @param {Snapshot} game
 * @returns {[number | null, () => void]} The step that it follows on from, and how to close it.
 */
export function useRecap(game) {
  const { mine, moments, last_own_step } = game;
  const own = last_own_step ?? 0;
  const byLink = mine.length > 0 && playedByLink(game) && game.seats[0].player !== "umpire";
  const hasNews = byLink && moments.slice(own + 1).some(({ events }) => events.length);
  const [from, setFrom] = useState(hasNews ? own : null);
  useEffect(() => {
    if (document.hidden && hasNews) setFrom(own);
  }, [moments.length]);
  return [hasNews && from === own ? from : null, () => setFrom(null)];
}

/** @param {{game: Snapshot, from: number, onWatch: () => void, onClose: () => void}} props */
export function Recap({ game, from, onWatch, onClose }) {
  const news = newsIn(game.moments.slice(from + 1));
  const heading = game.last_own_step === null ? "So far" : "Since your last move";
  const more = news.length - MOST_LINES;
  return html`<section class="recap paper" aria-label=${heading}>
    <header>
      <h3>${heading}</h3>
      <button onClick=${onWatch}>Watch</button>
      <button onClick=${onClose}>Close</button>
    </header>
    <ol>
      ${summary(news).map((line) => html`<${Entry} line=${line} marked=${game.sides.length > 1} bare />`)}
    </ol>
    ${more > 0 && html`<small>And ${more} more in the log.</small>`}
  </section>`;
}
