// The host's links to a game: one for each friend's seat, and one for watching.
import { useState } from "preact/hooks";
import { Badge } from "../art/liveries.js";
import { call } from "../api/transport.js";
import { Dialog } from "../widgets/dialog.js";
import { SeatField } from "../widgets/fields.js";
import { useAttempt, useLoaded } from "../widgets/hooks.js";
import { html } from "../widgets/html.js";

/** @typedef {{address: string, code: number[][]}} Link */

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

/** @param {{game: import("../api/types.js").Snapshot, bots: string[], onClose: () => void}} props */
export function Share({ game: { id, sides, seats }, bots, onClose }) {
  const [links, fault] = useLoaded(() => call(`games/${id}/links`), [seats.join()]);
  const [attempt, trouble] = useAttempt();
  return html`<${Dialog} title="Share" onClose=${onClose}>
    ${(fault || trouble) && html`<p class="trouble" role="alert">${fault || trouble}</p>`}
    ${links && !links.shared && html`<p class="trouble">For now these links work only on this computer. To let phones and other computers in, start it with <b>wingroot serve --share</b>.</p>`}
    ${sides.map(
      (name, side) =>
        seats[side] === "friend" &&
        links?.seats[side] &&
        html`<h3><${Badge} side=${side} /> To play: ${name}</h3>
          <p>Send this to your friend, or let them scan it. It moves this side alone.</p>
          <${LinkCard} link=${links.seats[side]} label="The link for ${name}" />`,
    )}
    ${
      sides.length > 1 &&
      html`<h3>The seats</h3>
        <p>
          ${seats.includes("friend") ? "If a friend has to go, give their seat to a bot." : "To invite a friend, give them a seat. Their link then appears here."}
        </p>
        <div class="row">
          ${sides.map(
            (name, side) =>
              html`<div role="group" aria-label=${name}>
                <b><${Badge} side=${side} /> ${name}</b>
                <${SeatField}
                  seat=${seats[side]}
                  bots=${bots}
                  linked
                  onChange=${(/** @type {string} */ seat) => attempt(() => call(`games/${id}/seats`, { side, seat }))}
                />
              </div>`,
          )}
        </div>`
    }
    <h3>To watch</h3>
    <p>Anyone with this link can follow the game, and can change nothing.</p>
    ${links && html`<${LinkCard} link=${links.watch} label="The link to watch" />`}
  <//>`;
}
