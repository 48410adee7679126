// The worker's end of store-link.js.

/** @param {import("./store.js").Store} store @param {any} pyodide @param {MessagePort} port */
export function serveStore(store, pyodide, port) {
  void pyodide;
  store.onProblem = () => port.postMessage(store.problem);
  store.onProblem();
}

/** @typedef {{playUnsaved: () => void}} Requests */
