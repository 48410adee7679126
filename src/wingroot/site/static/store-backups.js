// Backups where the browser has the only copy: offering one, restoring one, and Safari's week.
import { useState } from "preact/hooks";
import { FileButton } from "wingroot/pages/import-file.js";
import { askFirst } from "wingroot/widgets/ask-first.js";
import { BackUp } from "wingroot/widgets/back-up.js";
import { DownloadLink } from "wingroot/widgets/download-link.js";
import { useAttempt, useLoaded } from "wingroot/widgets/hooks.js";
import { html } from "wingroot/widgets/html.js";
import { askStore, site, useStoreState } from "./store-link.js";
import { workerState } from "./worker-link.js";

/** Every browser on an iPhone or iPad is Safari underneath. An installed site is exempt. */
const clearedAfterAWeek = () =>
  navigator.vendor.startsWith("Apple") &&
  /Macintosh|iPhone|iPad/.test(navigator.userAgent) &&
  !matchMedia("(display-mode: standalone)").matches;

function SafariNote() {
  if (!clearedAfterAWeek()) return null;
  const add = navigator.maxTouchPoints ? "Share, then Add to Home Screen" : "File, then Add to Dock";
  return html`<p role="note">
    Safari clears a site's saved games after a week without a visit. To keep them, choose ${add}. That copy
    starts empty: back up here, and restore there.
  </p>`;
}

/** For the first screen. */
export function StorageNote() {
  const unsaved = useStoreState().problem === "unsaved";
  if (unsaved)
    return html`<aside class="store-offer paper">
      <p>You are playing without saving. To keep these games, back them up before you close this tab.</p>
      <${BackUp} />
    </aside>`;
  return clearedAfterAWeek() && html`<aside class="store-offer paper"><${SafariNote} /></aside>`;
}

/** Once after each mission of a career or tour. @param {{id: string, missions: number}} props */
export function BackupOffer({ id, missions }) {
  const key = `wingroot-backup-offered/${id}`;
  const [offered, setOffered] = useState(Number(localStorage.getItem(key)));
  const [backedUp, setBackedUp] = useState(0);
  if (!missions || missions === offered) return null;
  /** @param {(missions: number) => void} note */
  const answer = (note) => () => {
    note(missions);
    localStorage.setItem(key, String(missions));
  };
  return html`<aside class="store-offer paper" aria-label="Backup">
    <div>
      <p>Your games are kept only in this browser. A backup keeps them if it is cleared.</p>
      <${SafariNote} />
    </div>
    <div class="row">
      <${BackUp} key=${missions} onSaved=${answer(setBackedUp)} />
      <button onClick=${answer(setOffered)}>${backedUp === missions ? "Close" : "Not now"}</button>
    </div>
  </aside>`;
}

/** @param {string} name As `kept_beside` in storage/database.py makes it. */
function keptWords(name) {
  const [, why, day, hour, minute] = name.match(/^club-before-(\w+)-([\d-]{10})-(\d\d)(\d\d)/) ?? [];
  const when = new Date(`${day}T${hour}:${minute}`).toLocaleString([], {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return `Before the ${why} of ${when}`;
}

/** @param {string} name */
async function saveKept(name) {
  const href = URL.createObjectURL(new Blob([await askStore("readKept", name)]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// Every other tab may be showing a game that the restored file does not have.
const restores = new BroadcastChannel(`wingroot-restores:${site}`);
restores.onmessage = () => location.reload();

const KEPT_ASIDE = "It takes the place of every game here. Those are kept aside, and you can put them back.";

/** @param {{onRestored: () => void}} props */
export function RestoreBackup({ onRestored }) {
  const [changes, setChanges] = useState(0);
  const [kept] = useLoaded(() => askStore("listKept"), [changes]);
  const [attempt, trouble] = useAttempt();
  const [done, setDone] = useState("");
  const { problem } = useStoreState();
  if (workerState.failure) return null;
  /** @param {Parameters<typeof askFirst>[0]} words @param {() => Promise<void>} change @param {string} said */
  const ask = (words, change, said) =>
    attempt(async () => {
      setDone("");
      if (!(await askFirst(words))) return;
      await change();
      setDone(said);
      setChanges((count) => count + 1);
    });
  function replaced() {
    if (problem !== "unsaved") restores.postMessage(null);
    onRestored();
  }
  /** @param {File} file */
  const restore = (file) =>
    ask(
      { question: `Restore ${file.name}?`, detail: KEPT_ASIDE, yes: "Restore" },
      () => askStore("restore", file).then(replaced),
      `Restored ${file.name}.`,
    );
  /** @param {string} name */
  function row(name) {
    const words = { question: "Put this copy back?", detail: KEPT_ASIDE, yes: "Put back" };
    const putBack = () => ask(words, () => askStore("putBack", name).then(replaced), "The copy is back.");
    const warning = { question: "Delete this copy?", detail: "That cannot be undone.", yes: "Delete" };
    const remove = () => ask(warning, () => askStore("deleteKept", name), "The copy is deleted.");
    return html`<li key=${name} class="row">
      <span>${keptWords(name)}</span>
      <button onClick=${putBack}>Put back</button>
      <${DownloadLink} class="button" save=${() => saveKept(name)}>Download<//>
      <button onClick=${remove}>Delete</button>
    </li>`;
  }
  /** @param {HTMLElement | null} element */
  const inView = (element) => element?.scrollIntoView({ block: "nearest" });
  const copies = html`<section class="store-kept paper" aria-label="Copies kept aside">
    <h2>Copies kept aside</h2>
    <ul>
      ${kept?.map(row)}
    </ul>
  </section>`;
  return html`<${FileButton}
      words="Restore a backup"
      title="From this browser, another one, or Wingroot on a computer"
      onFile=${restore}
    />
    ${trouble && html`<p class="trouble import-result" role="alert" ref=${inView}>${trouble}</p>`}
    ${done && html`<p class="import-result paper" role="status" ref=${inView}>${done}</p>`}
    ${!!kept?.length && copies}`;
}
