// The button that downloads a backup, and then says where it went.
import { useState } from "preact/hooks";
import { download } from "../api/transport.js";
import { DownloadLink } from "./download-link.js";
import { html } from "./html.js";

/** @param {HTMLElement | null} element */
const inView = (element) => element?.scrollIntoView({ block: "nearest" });

/** It goes in a `.row`. @param {{onSaved?: () => void}} props */
export function BackUp({ onSaved }) {
  const [file, setFile] = useState("");
  async function save() {
    setFile("");
    setFile(await download("download_backup", {}));
    onSaved?.();
  }
  // A page cannot see whether the browser kept the file, so this does not say that it did.
  const made = html`<p class="backup-made paper" role="status" ref=${inView}>
    The backup is made. Look for ${file} among your downloads.
  </p>`;
  return html`<${DownloadLink}
      class="button"
      title="Every game, career, tour and link, in one file"
      save=${save}
      >Back up everything<//
    >${file && made}`;
}
