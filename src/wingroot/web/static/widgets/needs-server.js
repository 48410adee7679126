// The one line that stands in for a feature where the page has no server.
import { hasServer } from "../api/transport.js";
import { html } from "./html.js";

/** @param {{to: string}} props What could be done with one, such as "invite a friend". */
export function NeedsServer({ to }) {
  if (hasServer) return null;
  return html`<p class="needs-server" role="note">
    To ${to}, download Wingroot to a computer and run <code>python3 run.py serve --share</code>.
  </p>`;
}
