// A sheet of paper laid over the page.
import { useLayoutEffect, useRef } from "preact/hooks";
import { html } from "./html.js";

/**
 * @param {object} props
 * @param {string} props.title
 * @param {() => void} props.onClose
 * @param {import("../api/types.js").Markup} props.children
 * @param {import("../api/types.js").Markup} [props.tools]
 */
export function Dialog({ title, onClose, tools, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = () => dialog.current?.close();
  return html`<dialog
    ref=${dialog}
    class="dialog paper"
    aria-label=${title}
    onClose=${onClose}
    onClick=${(/** @type {Event} */ event) => event.target === dialog.current && close()}
  >
    <header>
      <h2>${title}</h2>
      ${tools}<button onClick=${close} autofocus>Close</button>
    </header>
    <div class="pages" tabindex="0">${children}</div>
  </dialog>`;
}
