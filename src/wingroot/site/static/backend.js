// What lies under the transport where there is no server: Python in a worker.
import { keepOffline, OfflineNotice } from "./offline.js";
import { Status } from "./status.js";
import { BackupOffer, RestoreBackup, StorageNote } from "./store-backups.js";
import { site } from "./store-link.js";
import { askWorker, workerState } from "./worker-link.js";

/**
 * @import { Backend } from "wingroot/api/backend.js"
 * @import { Changed } from "./messages.js"
 */

const HEAD_START_MS = 2000;
const otherTabs = new BroadcastChannel(`wingroot changes ${site}`);
/** The latest that was heard of each game. @type {Changed} */
const heard = {};
/** @type {Set<(changed: Changed) => void>} */
const listeners = new Set();

/** @param {Changed} changed */
function hear(changed) {
  Object.assign(heard, changed);
  for (const listener of listeners) listener(changed);
}
otherTabs.onmessage = ({ data }) => hear(data);

/** @type {Backend["request"]} */
async function request(name, params, body) {
  const { changed = {}, body: content, status, headers } = await askWorker({ name, params, body });
  if (Object.keys(changed).length) {
    otherTabs.postMessage(changed);
    hear(changed);
  }
  return new Response(content, { status, headers });
}

/** @type {Backend["subscribe"]} */
function subscribe(gameId, onRevision, onBreak) {
  /** @param {Changed} changed */
  const listener = (changed) => {
    const revision = changed[gameId];
    if (revision !== undefined) onRevision(revision);
    else if (gameId in changed) onBreak();
  };
  // A hidden tab may have been frozen, and have heard nothing.
  const onShown = () => document.hidden || onBreak();
  listener(heard);
  listeners.add(listener);
  document.addEventListener("visibilitychange", onShown);
  return () => {
    listeners.delete(listener);
    document.removeEventListener("visibilitychange", onShown);
  };
}

// The first table gets the connection to itself.
workerState.addEventListener("change", function whenStarted() {
  if (workerState.starting) return;
  workerState.removeEventListener("change", whenStarted);
  setTimeout(keepOffline, HEAD_START_MS);
});

const firstScreen = async () => (await fetch(new URL("../first-screen.json", import.meta.url))).json();

/** @type {Backend} */
export const backend = {
  hasServer: false,
  request,
  subscribe,
  firstScreen,
  Status,
  StorageNote,
  BackupOffer,
  RestoreBackup,
  Footer: OfflineNotice,
};
