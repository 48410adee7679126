// Where there is no server, and so nothing to share: who has which pilot on this one device.
import { useState } from "preact/hooks";
import { call, messageOf } from "../api/transport.js";
import { Dialog } from "../widgets/dialog.js";
import { useLoaded } from "../widgets/hooks.js";
import { html } from "../widgets/html.js";
import { NeedsServer } from "../widgets/needs-server.js";
import { playedByLink } from "./players.js";
import { SeatPickers } from "./seat-pickers.js";

/** @param {{game: import("../api/types.js").Snapshot, onClose: () => void}} props */
export function PlayersHere({ game, onClose }) {
  const where = { game_id: game.id };
  const [seating, fault] = useLoaded(() => call("get_places", where), [game.revision]);
  const [trouble, setTrouble] = useState("");
  /** @param {Promise<unknown>} request */
  const choose = (request) => (setTrouble(""), request.catch((error) => setTrouble(messageOf(error))));
  const here = seating && { ...seating, players: seating.players.filter((each) => each !== "friend") };
  // A backup from a server can bring a game that was waiting for its players.
  const start = html`<button
    class="primary"
    onClick=${() => choose(call("start_play", where, { bot: here?.usual_bot ?? "" }))}
  >
    Start, with bots for the rest
  </button>`;
  return html`<${Dialog} title="Players" onClose=${onClose}>
    ${(fault || trouble) && html`<p class="trouble" role="alert">${fault || trouble}</p>`}
    ${playedByLink(game) && html`<p>No link reaches this copy of the game. Give those seats to a person here, or to a bot.</p>`}
    ${here && html`<${SeatPickers} game=${game} links=${here} onGive=${(body) => choose(call("change_seat", where, body))} />`}
    ${here && game.gathering && start}
    <${NeedsServer} to="let others play or watch on their own devices" />
  <//>`;
}
