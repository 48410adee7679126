// A link that saves a file from the service layer, or says why it cannot.
import { useRef, useState } from "preact/hooks";
import { messageOf } from "../api/transport.js";
import { Dialog } from "./dialog.js";
import { html } from "./html.js";

/**
 * @param {object} props
 * @param {() => Promise<unknown>} props.save Calls the transport's `download`.
 * @param {string} [props.class]
 * @param {string} [props.title]
 * @param {import("../api/types.js").Markup} props.children
 */
export function DownloadLink({ save, children, ...attributes }) {
  const saving = useRef(false);
  const [trouble, setTrouble] = useState("");
  /** @param {Event} event */
  const onClick = (event) => {
    event.preventDefault();
    if (saving.current) return;
    saving.current = true;
    save()
      .catch((error) => setTrouble(messageOf(error)))
      .finally(() => (saving.current = false));
  };
  const refusal = html`<${Dialog} title="No file was saved" onClose=${() => setTrouble("")}>
    <p role="alert">${trouble}</p>
  <//>`;
  return html`<a ...${attributes} href=${location.hash || "#"} onClick=${onClick}>${children}</a
    >${trouble && refusal}`;
}
