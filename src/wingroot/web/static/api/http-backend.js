// The way to a Wingroot server: fetch, and server-sent events.
import { unreachable } from "./refusal.js";
import { ROUTES } from "./routes.js";

/** @import { Backend } from "./backend.js" */

const RETRY_MS = 1500;
const HIDDEN_MS = 5000;

/**
 * Parameters that the path does not name go in the query string.
 * @param {string} path @param {Record<string, string>} params
 */
function addressOf(path, params) {
  const query = new URLSearchParams();
  for (const [name, text] of Object.entries(params)) {
    if (path.includes(`{${name}}`)) path = path.replace(`{${name}}`, encodeURIComponent(text));
    else query.set(name, text);
  }
  return String(query) ? `api/${path}?${query}` : `api/${path}`;
}

/** @type {Backend["request"]} */
function request(name, params, body) {
  const [method, path] = ROUTES[name];
  const content = method === "POST" && { body, headers: { "Content-Type": "application/json" } };
  return fetch(addressOf(path, params), { method, ...content }).catch(unreachable);
}

/** @type {Backend["subscribe"]} */
function subscribe(gameId, onRevision, onBreak) {
  /** @type {EventSource | undefined} */
  let stream;
  let retry = 0;
  const disconnect = () => {
    clearTimeout(retry);
    stream?.close();
  };
  const connect = () => {
    disconnect();
    // Browsers allow few connections to one server, so a hidden tab gives its own up, and looks now and then.
    if (document.hidden) {
      retry = setTimeout(() => (onBreak(), connect()), HIDDEN_MS);
      return;
    }
    stream = new EventSource(addressOf("games/{game_id}/changes", { game_id: gameId }));
    stream.onmessage = (message) => onRevision(Number(message.data));
    stream.onerror = () => {
      onBreak();
      // A browser gives up for good on an error page, such as a proxy sends during a restart.
      if (stream?.readyState === EventSource.CLOSED) retry = setTimeout(connect, RETRY_MS);
    };
  };
  connect();
  document.addEventListener("visibilitychange", connect);
  return () => {
    document.removeEventListener("visibilitychange", connect);
    disconnect();
  };
}

/** @type {Backend} */
export const backend = { hasServer: true, request, subscribe };
