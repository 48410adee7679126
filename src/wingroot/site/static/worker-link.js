// The page's end of the worker: calls, how far it has loaded, and whether it has failed.
import { Refusal } from "wingroot/api/refusal.js";
import { site, storePort } from "./store-link.js";

/** @import { Answer, Progress, Report, Request, Start } from "./messages.js" */

const FAILURES = {
  fetch: "Wingroot could not be fetched whole. Check your connection. No saved game is harmed.",
  start:
    "Wingroot could not start. This browser may be too old, or short of memory. No saved game is harmed.",
  stopped: "Wingroot has stopped, perhaps for lack of memory. No saved game is harmed.",
};
const UNAVAILABLE = 503;

/** The calls that await their answers. @type {Map<number, {name: string, resolve: (answer: Answer) => void, reject: (error: Error) => void}>} */
export const pending = new Map();
export const workerState = Object.assign(new EventTarget(), {
  /** Until all that was asked while it loaded has been answered. */
  starting: true,
  progress: /** @type {Progress | null} */ ({ done: 0, total: 1 }),
  failure: "",
});

/** @param {Partial<typeof workerState>} change */
const update = (change) => Object.assign(workerState, change).dispatchEvent(new Event("change"));

const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
const lock = `wingroot worker ${Math.random()}`;
let count = 0;

/** @param {keyof typeof FAILURES} why */
function fail(why) {
  if (workerState.failure) return;
  // That also frees the store's lock for other tabs.
  worker.terminate();
  update({ failure: FAILURES[why] });
  for (const { reject } of pending.values()) reject(new Refusal(FAILURES[why], UNAVAILABLE));
  pending.clear();
}

// A script that cannot be fetched gives a bare event.
worker.onerror = (event) => fail(!event.message ? "fetch" : workerState.starting ? "start" : "stopped");
worker.onmessage = (/** @type {MessageEvent<Report>} */ { data }) => {
  if (data.kind === "locked") navigator.locks.request(lock, () => fail("stopped"));
  if (data.kind === "failed") fail(data.why);
  if (data.kind === "progress") update({ progress: data.progress });
  if (data.kind !== "answer") return;
  pending.get(data.id)?.resolve(data.answer);
  pending.delete(data.id);
  // An answer may lead straight to another call, as when Play was pressed early.
  if (workerState.starting) setTimeout(() => pending.size || update({ starting: false, progress: null }), 50);
};
worker.postMessage(/** @satisfies {Start} */ ({ site, storePort, lock }), [storePort]);

/** @param {Omit<Request, "id">} request @returns {Promise<Answer>} */
export const askWorker = (request) =>
  new Promise((resolve, reject) => {
    if (workerState.failure) throw new Refusal(workerState.failure, UNAVAILABLE);
    pending.set(++count, { name: request.name, resolve, reject });
    worker.postMessage({ id: count, ...request });
    if (workerState.starting) update({});
  });
