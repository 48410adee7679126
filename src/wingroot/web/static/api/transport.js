// The page's only way to the service layer: `call`, `subscribe` and `download`.
import { ROUTES } from "./routes.js";

/** @import { Api } from "./server.js" */

const RETRY_MS = 1500;
const HIDDEN_MS = 5000;
const NOT_ANSWERING = "Wingroot is not answering. Is it still running? Your games are saved.";

/** The server said no, or (status 0) could not be reached. */
export class Refusal extends Error {
  /**
   * @param {string} message @param {number} status
   * @param {Omit<Api["refusal"], "error">} blame Which part of the request is at fault, and what to say there.
   */
  constructor(message, status, { field = [], advice = message } = {}) {
    super(message);
    this.status = status;
    this.field = field;
    this.advice = advice;
  }
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** Parameters that the path does not name go in the query string. @param {string} path @param {object} params */
function addressOf(path, params) {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(params)) {
    if (value === undefined) continue;
    const text = typeof value === "object" ? JSON.stringify(value) : String(value);
    if (path.includes(`{${name}}`)) path = path.replace(`{${name}}`, encodeURIComponent(text));
    else query.set(name, text);
  }
  return String(query) ? `api/${path}?${query}` : `api/${path}`;
}

/** @returns {never} */
function unreachable() {
  throw new Refusal(NOT_ANSWERING, 0);
}

/**
 * A file goes as it is, so that the server is its only reader.
 * @param {keyof typeof ROUTES} name @param {object} params @param {unknown} body
 */
async function request(name, params, body) {
  const [method, path] = ROUTES[name];
  const content = method === "POST" && {
    body: body instanceof File ? body : JSON.stringify(body),
    headers: { "Content-Type": "application/json" },
  };
  const response = await fetch(addressOf(path, params), { method, ...content }).catch(unreachable);
  if (response.ok) return response;
  /** @type {Api["refusal"]} */
  const refusal = await response.json().catch(unreachable);
  throw new Refusal(refusal.error ?? "Something went wrong at the server.", response.status, refusal);
}

/**
 * Runs the use case of this name in service/endpoints.py.
 * @template {keyof Api["calls"]} Name
 * @param {Name} name
 * @param {Api["calls"][Name]["params"]} params
 * @param {Api["calls"][Name]["body"]} [body]
 * @returns {Promise<Api["calls"][Name]["answer"]>}
 */
export async function call(name, params, body) {
  return (await request(name, params, body)).json().catch(unreachable);
}

/**
 * Runs a use case that answers with a file, and has the browser save it.
 * @template {keyof Api["downloads"]} Name
 * @param {Name} name
 * @param {Api["downloads"][Name]["params"]} params
 * @param {Api["downloads"][Name]["body"]} [body]
 */
export async function download(name, params, body) {
  const response = await request(name, params, body);
  const [, fileName] = String(response.headers.get("Content-Disposition")).split("UTF-8''");
  const href = URL.createObjectURL(await response.blob().catch(unreachable));
  Object.assign(document.createElement("a"), { href, download: decodeURIComponent(fileName) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Reports a game's revision now, and after each change, until the function that it returns is called.
 * @param {string} gameId
 * @param {(revision: number) => void} onRevision
 * @param {() => void} onBreak Changes may have been missed. It connects again by itself.
 */
export function subscribe(gameId, onRevision, onBreak) {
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
