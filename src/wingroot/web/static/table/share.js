// The host's links to a game: one for each friend's seat, and one for watching.
import { useState } from "preact/hooks";
import { Badge } from "../art/liveries.js";
import { call } from "../api/transport.js";
import { Dialog } from "../widgets/dialog.js";
import { SeatField } from "../widgets/fields.js";
import { useAttempt, useLoaded } from "../widgets/hooks.js";
import { html } from "../widgets/html.js";

/**
 * @typedef {import("../api/types.js").Snapshot} Snapshot
 * @typedef {import("../api/server.js").Invitation} Link
 */

/** @param {{link: Link, label: string}} props */
function LinkCard({ link: { address, code }, label }) {
  const [copied, setCopied] = useState(false);
  const modules = code.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  /** Phones on a local network get no clipboard API, so the field is copied. @param {Event} event */
  function copy(event) {
    /** @type {Element} */ (event.target).closest(".link")?.querySelector("input")?.select();
    setCopied(document.execCommand("copy"));
  }
  return html`<div class="link">
    <svg
      viewBox="-3 -3 ${code.length + 6} ${code.length + 6}"
      role="img"
      aria-label="QR code"
      shape-rendering="crispEdges"
    >
      <path d=${modules} />
    </svg>
    <input type="text" readonly aria-label=${label} value=${address} />
    <button onClick=${copy}>${copied ? "Copied" : "Copy the link"}</button>
  </div>`;
}

/** @param {{name: string, side: number, link: Link}} props */
function Invitation({ name, side, link }) {
  return html`<h3><${Badge} side=${side} /> To play: ${name}</h3>
    <p>Send this to your friend, or let them scan it. It moves this side alone.</p>
    <${LinkCard} link=${link} label="The link for ${name}" />`;
}

/** @param {{game: Snapshot, bots: string[], onChange: (side: number, seat: string) => void}} props */
function Seats({ game: { sides, seats }, bots, onChange }) {
  const advice = seats.some((seat) => seat.player === "friend")
    ? "If a friend has to go, give their seat to a bot."
    : "To invite a friend, give them a seat. Their link then appears here.";
  /** @param {string} name @param {number} side */
  const picker = (name, side) =>
    html`<div role="group" aria-label=${name}>
      <b><${Badge} side=${side} /> ${name}</b>
      <${SeatField}
        seat=${seats[side].player}
        bots=${bots}
        linked
        onChange=${(seat) => onChange(side, seat)}
      />
    </div>`;
  return html`<h3>The seats</h3>
    <p>${advice}</p>
    <div class="row">${sides.map(picker)}</div>`;
}

const NotShared = () =>
  html`<p class="trouble">
    For now these links work only on this computer. To let phones and other computers in, start it with
    <b>wingroot serve --share</b>.
  </p>`;

/** @param {{game: Snapshot, bots: string[], onClose: () => void}} props */
export function Share({ game, bots, onClose }) {
  const { id, sides, seats } = game;
  const [links, loadError] = useLoaded(() => call("get_links", { game_id: id }), [JSON.stringify(seats)]);
  const [attempt, trouble] = useAttempt();
  const error = loadError || trouble;
  /** @param {number} side @param {string} seat */
  const giveSeat = (side, seat) => attempt(() => call("change_seat", { game_id: id }, { side, seat }));
  const invitations = sides.map((name, side) => {
    const link = seats[side].player === "friend" && links?.seats[side];
    return link && html`<${Invitation} name=${name} side=${side} link=${link} />`;
  });
  return html`<${Dialog} title="Share" onClose=${onClose}>
    ${error && html`<p class="trouble" role="alert">${error}</p>`}
    ${links && !links.shared && html`<${NotShared} />`} ${invitations}
    ${sides.length > 1 && html`<${Seats} game=${game} bots=${bots} onChange=${giveSeat} />`}
    <h3>To watch</h3>
    <p>Anyone with this link can follow the game, and can change nothing.</p>
    ${links && html`<${LinkCard} link=${links.watch} label="The link to watch" />`}
  <//>`;
}
