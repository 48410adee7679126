// The sentence above the board: whose turn it is, and what they are asked.
import { Badge } from "../art/liveries.js";
import { seatName } from "../widgets/frame.js";
import { html } from "../widgets/html.js";
import { Ruled } from "../widgets/rulebook.js";

/** @typedef {import("../api/types.js").Snapshot} Snapshot */

/** @param {Snapshot} game */
function waitingText({ seats, sides, mine, hosting, waiting_for }) {
  const seat = seats[waiting_for[0]].player;
  if (seat === "umpire") return "You are following the umpire's sheet.";
  if (hosting) return `Waiting for ${seatName(seat)}…`;
  const role = mine.length ? `Your side: ${sides[seats[mine[0]].side]}.` : "You are watching.";
  return `Waiting for ${seat === "friend" ? "their player" : seatName(seat)}… ${role}`;
}

/** @param {{game: Snapshot, hint: import("../api/types.js").Hint | null, settled: boolean, paused: boolean}} props */
export function Prompt({ game, hint, settled, paused }) {
  const { to_act: side, debrief, question, sides, mine } = game;
  if (hint) return html`<span><b>Hint: </b><${Ruled} text=${hint.text} /></span>`;
  if (!settled) return html`<span class="faint">In the air…</span>`;
  if (side === null)
    return html`<span><b>${debrief?.headline}.</b> <${Ruled} text=${debrief?.reason ?? ""} /></span>`;
  const yours = mine.length === 1 && game.seats[mine[0]].side === side;
  const text = question?.text ?? (paused ? "Paused." : waitingText(game));
  return html`<span>
    ${sides.length > 1 && html`<b><${Badge} side=${side} /> ${sides[side]}${yours && " (you)"}: </b>`}
    <${Ruled} text=${text} />
  </span>`;
}

/** What the last Undo took back. @param {{text: string, onRedo: () => void}} props */
export function Undone({ text, onRedo }) {
  const what = html`<span>Took back: <${Ruled} text=${text} bare /></span>`;
  return html`<span class="undone">${what}<button onClick=${onRedo}>Redo</button></span>`;
}
