// The page's side of the service worker: being kept for use offline, and taking an update.
import { useEffect, useState } from "preact/hooks";
import { html } from "wingroot/widgets/html.js";

const HOME = new URL("./", location.href).href;
const LICENCES = new URL("../licences.html", import.meta.url).href;
const WORDS = {
  unasked: "",
  impossible: "This copy cannot work offline: that needs an https address, and a window that is not private.",
  saving: "Saving Wingroot for use offline…",
  failed: "Not yet saved for use offline: the connection failed, or storage is full.",
  saved: "Wingroot now works offline on this device.",
};

const state = { kept: /** @type {keyof typeof WORDS} */ ("unasked"), update: false, otherTabs: false };
/** @type {Set<() => void>} */
const watchers = new Set();

/** @param {Partial<typeof state>} changes */
function change(changes) {
  Object.assign(state, changes);
  for (const watcher of watchers) watcher();
}

/** Not that of another site, whose path may hold this one's. */
async function ownRegistration() {
  const found = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  return found?.scope === HOME ? found : undefined;
}

/** @param {ServiceWorker} worker @param {"keep" | "take over"} what @returns {Promise<boolean>} */
function ask(worker, what) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(what, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

/** Resolves once it is active, or has failed. @param {ServiceWorker} worker */
function settled(worker) {
  return new Promise((resolve) => {
    const look = () => ["activated", "redundant"].includes(worker.state) && resolve(undefined);
    worker.addEventListener("statechange", look);
    look();
  });
}

/** @param {ServiceWorkerRegistration} registration */
function watchForUpdates(registration) {
  function look() {
    registration.installing?.addEventListener("statechange", look);
    change({ update: !!(registration.active && registration.waiting) });
  }
  registration.onupdatefound = look;
  look();
}

/** Fetches all that is not yet kept, and says how that went. */
export async function keepOffline() {
  if (!navigator.serviceWorker) return change({ kept: "impossible" });
  if (state.kept === "saving") return;
  change({ kept: "saving" });
  // Offline, this fails, and an earlier visit's worker serves.
  const registration = await navigator.serviceWorker.register("service-worker.js").catch(ownRegistration);
  if (!registration) return change({ kept: "failed" });
  watchForUpdates(registration);
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  if (worker) await settled(worker);
  // The browser, or another site on this host, may have cleared some of it since.
  const whole = registration.active && (await ask(registration.active, "keep"));
  change({ kept: whole ? "saved" : "failed" });
}

async function takeUpdate() {
  const waiting = (await ownRegistration())?.waiting;
  if (waiting && !(await ask(waiting, "take over"))) return change({ otherTabs: true });
  if (waiting) await settled(waiting);
  location.reload();
}

async function askForUpdate() {
  if (!document.hidden) await (await ownRegistration())?.update().catch(() => {});
}

/** For the first screen alone, so that nobody is offered an update in mid-move. */
export function OfflineNotice() {
  const [, redraw] = useState({});
  useEffect(() => {
    const watcher = () => redraw({});
    watchers.add(watcher);
    watcher();
    return () => watchers.delete(watcher);
  }, []);
  const news = state.otherTabs
    ? "Close Wingroot's other tabs and windows first: one may be in mid-move."
    : "A new version of Wingroot is ready. Your games carry over.";
  return html`
    ${
      state.update &&
      html`<aside class="update-ready paper" role="status">
        ${news} <button onClick=${takeUpdate}>Update</button>
      </aside>`
    }
    <footer class="site-footer">
      <span>${WORDS[state.kept]}</span>
      ${state.kept === "failed" && html`<button onClick=${keepOffline}>Try again</button>`}
      <a href=${LICENCES}>Licences</a>
    </footer>
  `;
}

// This does not wait for Python, which an update may be needed to mend.
ownRegistration().then((registration) => registration && watchForUpdates(registration));
// An installed app may stay open for weeks.
document.addEventListener("visibilitychange", askForUpdate);
addEventListener("online", () => state.kept === "failed" && keepOffline());
