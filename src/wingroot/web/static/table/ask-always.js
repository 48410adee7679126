// The player's choice to be asked routine questions, which the page otherwise answers by itself.
import { html } from "../widgets/html.js";

const ASK_ALWAYS = "wingroot.askAlways";

/** Whether this player wants to be asked even routine questions. */
export const asksAlways = () => localStorage.getItem(ASK_ALWAYS) === "true";

/** @param {{label: string}} props */
export function AskAlways({ label }) {
  /** @param {Event} event */
  const keep = (event) =>
    localStorage.setItem(ASK_ALWAYS, String(/** @type {HTMLInputElement} */ (event.target).checked));
  return html`<label class="tick"
    ><input type="checkbox" defaultChecked=${asksAlways()} onChange=${keep} /><small>${label}</small></label
  >`;
}
