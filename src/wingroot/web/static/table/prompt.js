// The sentence above the board: whose turn it is, and what they are asked.
import { Badge } from "../art/liveries.js";
import { html } from "../widgets/html.js";
import { Ruled } from "../widgets/rulebook.js";
import { orderText, ownSides, playedByLink, waitingText } from "./players.js";

/** @typedef {import("../api/types.js").Snapshot} Snapshot */

/** @param {{game: Snapshot, hint: import("../api/types.js").Hint | null, settled: boolean, paused: boolean}} props */
export function Prompt({ game, hint, settled, paused }) {
  const { to_act: side, debrief, question, sides } = game;
  const label = game.hints === "logged" ? "Hint (in the log)" : "Hint";
  if (hint) return html`<span><b>${label}: </b><${Ruled} text=${hint.text} /></span>`;
  if (!settled) return html`<span class="faint">In the air…</span>`;
  if (side === null)
    return html`<span><b>${debrief?.headline}.</b> <${Ruled} text=${debrief?.reason ?? ""} /></span>`;
  const yours = !!question && ownSides(game).length === 1;
  const text = question?.text ?? (paused ? "Paused." : waitingText(game));
  const order =
    game.seats.length > sides.length || playedByLink(game) || !game.hosting ? orderText(game) : "";
  // While several declare at once, the table waits for no one side.
  const named = sides.length > 1 && (!!question || game.waiting_for.length === 1);
  return html`<span>
    ${named && html`<b><${Badge} side=${side} /> ${sides[side]}${yours && " (you)"}: </b>`}
    <${Ruled} text=${text} />
    ${order && html` <small class="order">${order}</small>`}
  </span>`;
}

/** What the last Undo took back. @param {{text: string, onRedo: () => void}} props */
export function Undone({ text, onRedo }) {
  const what = html`<span>Took back: <${Ruled} text=${text} bare /></span>`;
  return html`<span class="undone">${what}<button onClick=${onRedo}>Redo</button></span>`;
}
