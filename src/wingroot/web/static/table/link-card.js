// One of a game's links: its QR code, its address, and buttons to copy and renew it.
import { useState } from "preact/hooks";
import { askFirst } from "../widgets/ask-first.js";
import { html } from "../widgets/html.js";

/** @import { Invitation } from "../api/server.js" */

/** @param {{link: Invitation, label: string, big?: boolean, onRenew: (link: Invitation) => void}} props */
export function LinkCard({ link, label, big = false, onRenew }) {
  const { address, code } = link;
  const [copied, setCopied] = useState("");
  const modules = code.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  /** Phones on a local network get no clipboard API, so the field is copied. @param {Event} event */
  function copy(event) {
    /** @type {Element} */ (event.target).closest(".link")?.querySelector("input")?.select();
    if (document.execCommand("copy")) setCopied(address);
  }
  async function renew() {
    const detail = `${label} stops working at once, and you get a new one to hand out.`;
    if (await askFirst({ question: "Renew this link?", detail, yes: "Renew it" })) onRenew(link);
  }
  return html`<div class="link ${big ? "big" : ""}">
    <svg
      viewBox="-3 -3 ${code.length + 6} ${code.length + 6}"
      role="img"
      aria-label="QR code"
      shape-rendering="crispEdges"
    >
      <path d=${modules} />
    </svg>
    <input type="text" readonly aria-label=${label} value=${address} />
    <div class="row">
      <button onClick=${copy}>${copied === address ? "Copied" : "Copy the link"}</button>
      <button onClick=${renew}>Renew</button>
    </div>
  </div>`;
}
