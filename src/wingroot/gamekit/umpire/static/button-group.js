import { html } from "wingroot/widgets/html.js";

/**
 * A labelled row of buttons, of which the umpire taps one.
 * @param {{label: string, numbers?: boolean, children: import("preact").ComponentChildren}} props
 */
export function ButtonGroup({ label, numbers, children }) {
  return html`<div class="setting" role="group" aria-label=${label}>
    <small>${label}</small>
    <div class=${numbers ? "numbers" : "words"}>${children}</div>
  </div>`;
}
