// The worker: it answers the page's calls with Python, each inside the store.
import { NotFetched, startPython } from "./runtime.js";
import { serveStore } from "./store-service.js";
import { openStore } from "./store.js";

/** @import { Answer, Report, Request, Start } from "./messages.js" */

const FOLDER = "/club";
const NOT_FETCHED = "That needs a part of Wingroot that could not be fetched. Go online, and try again.";

/** @param {Report} report */
const tell = (report) => postMessage(report);

/** @param {number} status @param {string} error @returns {Answer} */
const refusal = (status, error) => ({ status, body: JSON.stringify({ error }) });

/** @param {Request["body"]} body @param {number} most No more of a file is read. */
const bytesOf = async (body, most) =>
  body instanceof File
    ? new Uint8Array(await body.slice(0, most).arrayBuffer())
    : new TextEncoder().encode(body);

/** @param {Start} start */
async function begin({ site, storePort }) {
  const { pyodide, withPackages } = await startPython((progress) => tell({ kind: "progress", progress }));
  const service = await withPackages(() => pyodide.pyimport("wingroot.site.entry").Service(FOLDER));
  const store = openStore(pyodide.FS, FOLDER, () => service.reopen(), site);
  serveStore(store, { pyodide, withPackages }, storePort);
  // After a fatal error, such as a lack of memory, Pyodide runs nothing more.
  pyodide._api.on_fatal = () => tell({ kind: "failed", why: "stopped" });

  /** @param {Request} request @param {Uint8Array} bytes @returns {Answer} */
  function call({ name, params }, bytes) {
    const answer = service.call_from_js(name, params, bytes);
    try {
      return answer.toJs({ dict_converter: Object.fromEntries });
    } finally {
      answer.destroy();
    }
  }

  return async (/** @type {Request} */ request) => {
    const bytes = await bytesOf(request.body, service.most_bytes(request.name) + 1).catch(() => null);
    if (!bytes) return refusal(400, "That file cannot be read. It may have been moved or changed.");
    return withPackages(() => store.around(() => call(request, bytes)));
  };
}

/** @param {any} error @returns {Answer} */
function refusalFor(error) {
  if (error instanceof NotFetched) return refusal(503, NOT_FETCHED);
  console.error(error);
  // The store's errors are sentences. Python's are tracebacks.
  if (error.name !== "PythonError") return refusal(507, error.message);
  return refusal(500, "Wingroot met a fault of its own. Every earlier move is saved.");
}

onmessage = (/** @type {MessageEvent<Start>} */ { data: start }) => {
  // The page waits for this lock, and so learns of a death that raises no error.
  navigator.locks?.request(start.lock, () => new Promise(() => tell({ kind: "locked" }))).catch(() => {});
  const ready = begin(start);
  ready.catch((error) => {
    console.error(error);
    tell({ kind: "failed", why: error instanceof NotFetched ? "fetch" : "start" });
  });
  onmessage = (/** @type {MessageEvent<Request>} */ { data: request }) =>
    ready.then(
      async (answerTo) =>
        tell({ kind: "answer", id: request.id, answer: await answerTo(request).catch(refusalFor) }),
      () => {},
    );
};
