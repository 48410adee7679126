// The games that this browser has joined by link: a guest's whole first screen, and part of a host's.
import { useEffect, useState } from "preact/hooks";
import { gameFile } from "../api/games.js";
import { call, Refusal } from "../api/transport.js";
import { joinedLinks } from "../table/joined-games.js";
import { html } from "../widgets/html.js";
import { YourMove } from "./saved-games.js";

/** @import { JoinedGame } from "../api/server.js" */

const LOOK_AGAIN_MS = 15_000;

/** A link that opens nothing is left out, but kept: a deleted game can be brought back. @param {string} link */
const look = (link) =>
  call("get_joined_game", { game_id: link }).catch((error) => {
    if (error instanceof Refusal && [400, 403, 404].includes(error.status)) return [];
    throw error;
  });

/** Those that wait for this player first, and finished ones last. */
export async function loadJoined() {
  const games = (await Promise.all(joinedLinks().map(look))).flat();
  return games.toSorted((a, b) => +b.your_move - +a.your_move || +!!a.result - +!!b.result);
}

/** A count that goes up whenever a list of games is worth loading again. */
export function useLooks() {
  const [looks, setLooks] = useState(0);
  useEffect(() => {
    const again = () => setLooks((count) => count + 1);
    const timer = setInterval(again, LOOK_AGAIN_MS);
    addEventListener("focus", again);
    return () => {
      clearInterval(timer);
      removeEventListener("focus", again);
    };
  }, []);
  return looks;
}

/** @param {{joined: JoinedGame}} props */
function JoinedRow({ joined: { id, game, title, side, your_move, result, tour } }) {
  return html`<li class="saved-row paper">
    <a href="#/${tour ? "tour" : "table"}/${id}">
      <img src=${gameFile(game, "cover.svg")} alt="" />
      <span>
        <b>${title}</b>, ${side || "watching"}
        <small>${your_move ? html`<${YourMove} />` : result || "In play"}</small>
      </span>
    </a>
  </li>`;
}

/** @param {{games: JoinedGame[]}} props */
export function JoinedList({ games }) {
  if (!games.length) return null;
  return html`<section class="saved" aria-label="Games you have joined">
    <h2>Games you have joined</h2>
    <ul>
      ${games.map((joined) => html`<${JoinedRow} key=${joined.id} joined=${joined} />`)}
    </ul>
  </section>`;
}
