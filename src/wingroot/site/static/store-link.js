// The page's line to the store, which is in the worker.

/**
 * @import { Problem } from "./store.js"
 * @import { Requests } from "./store-service.js"
 */

const { port1: port, port2 } = new MessageChannel();
/** The worker's end. */
export const storePort = port2;
export const site = new URL(".", location.href).pathname;
export const storeState = Object.assign(new EventTarget(), { problem: /** @type {Problem} */ ("") });

port.onmessage = ({ data }) => {
  storeState.problem = data;
  storeState.dispatchEvent(new Event("change"));
};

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
