// The page's line to the store, which is in the worker.
import { useEffect, useState } from "preact/hooks";

/**
 * @import { StoreState } from "./store.js"
 * @import { Requests } from "./store-service.js"
 */

const { port1: port, port2 } = new MessageChannel();
/** The worker's end. */
export const storePort = port2;
export const site = new URL(".", location.href).pathname;

// A browser that stores nothing throws at the very mention of these, which would stop the page.
for (const name of /** @type {const} */ (["localStorage", "sessionStorage"])) {
  try {
    window[name].length;
  } catch {
    const items = new Map();
    const value = {
      getItem: (/** @type {string} */ key) => items.get(key) ?? null,
      setItem: items.set.bind(items),
      removeItem: items.delete.bind(items),
    };
    Object.defineProperty(window, name, { value });
  }
}

/** @type {StoreState} */
let state = { problem: "", played: false };
port.onmessage = ({ data }) => {
  // Firefox asks the player, so this waits until there is something to keep.
  if (data.played && !state.played) navigator.storage?.persist();
  state = data;
};

/** A new value each time that the store speaks, even of the same problem. */
export function useStoreState() {
  const [shown, setShown] = useState(state);
  useEffect(() => {
    const show = () => setShown(state);
    show();
    port.addEventListener("message", show);
    return () => port.removeEventListener("message", show);
  }, []);
  return shown;
}

/**
 * @template {keyof Requests} Name
 * @param {Name} name @param {Parameters<Requests[Name]>} values
 * @returns {Promise<Awaited<ReturnType<Requests[Name]>>>}
 */
export function askStore(name, ...values) {
  const { port1, port2 } = new MessageChannel();
  port.postMessage({ name, values }, [port2]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => {
      port1.close();
      if ("error" in data) reject(new Error(data.error));
      else resolve(data.answer);
    };
  });
}
