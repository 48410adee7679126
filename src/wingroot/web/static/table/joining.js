// Coming and going in mid-game: latecomers' requests for the host, and leaving for a guest.
import { call } from "../api/transport.js";
import { askFirst } from "../widgets/ask-first.js";
import { useAttempt, useLoaded } from "../widgets/hooks.js";
import { html } from "../widgets/html.js";

/** @typedef {import("../api/types.js").Snapshot} Snapshot */

/** Those who wait for the host's answer. @param {{game: Snapshot, floating?: boolean}} props */
export function Latecomers({ game: { id, latecomers, revision, outcome }, floating = false }) {
  const asked = latecomers > 0 && !outcome;
  const [waiting] = useLoaded(
    async () => (asked ? call("get_latecomers", { game_id: id }) : []),
    [asked && revision],
  );
  const [attempt, trouble] = useAttempt();
  if (!asked || !waiting?.length) return null;
  /** @param {import("../api/server.js").Latecomer} latecomer */
  function request({ number, name, wants }) {
    const answer = (/** @type {boolean} */ agreed) => () =>
      attempt(() => call("answer_latecomer", { game_id: id }, { number, agreed }));
    return html`<div class="row" key=${number}>
      <p><b>${name}</b> asks to take over ${wants}.</p>
      <button onClick=${answer(true)}>Let them in</button>
      <button onClick=${answer(false)}>No</button>
    </div>`;
  }
  return html`<div class="latecomers paper ${floating ? "floating" : ""}" role="alert">
    ${waiting.map(request)} ${trouble && html`<p class="trouble">${trouble}</p>`}
  </div>`;
}

/** @param {Snapshot} game */
export const mayLeave = ({ hosting, mine, outcome, mess, tour }) =>
  !hosting && mine.length > 0 && !outcome && (!mess || !!tour);

/** Asks first. The page then finds that its link has ended, and says so. @param {Snapshot} game */
export async function leaveGame({ id, gathering, seats, tour }) {
  const heir = seats.some((seat) => seat.player === "umpire") ? "The umpire" : "A bot";
  const detail = `${gathering || tour ? "Your pilots are free to pick again" : `${heir} takes over`}, and your link stops working.`;
  if (await askFirst({ question: "Leave the game?", detail, yes: "Leave" }))
    await call("leave_game", { game_id: id });
}
