// The page's only way to the service layer: `call`, `subscribe` and `download`.
import { backend } from "wingroot-backend";
import { Refusal, unreachable } from "./refusal.js";

/** @import { Api } from "./server.js" */

export { Refusal };
export const { hasServer, subscribe, firstScreen } = backend;
export const { Status, Footer, StorageNote, BackupOffer, RestoreBackup } = backend;

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * A file goes as it is, so that the service is its only reader.
 * @param {keyof Api["calls"] | keyof Api["downloads"]} name @param {object} params @param {unknown} body
 */
async function request(name, params, body) {
  const texts = Object.entries(params)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => [key, typeof value === "object" ? JSON.stringify(value) : String(value)]);
  const content = body instanceof File ? body : JSON.stringify(body);
  const response = await backend.request(name, Object.fromEntries(texts), content);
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
 * Runs a use case that answers with a file, and has the browser save it. It gives the file's name.
 * @template {keyof Api["downloads"]} Name
 * @param {Name} name
 * @param {Api["downloads"][Name]["params"]} params
 * @param {Api["downloads"][Name]["body"]} [body]
 */
export async function download(name, params, body) {
  const response = await request(name, params, body);
  const [, encoded] = String(response.headers.get("Content-Disposition")).split("UTF-8''");
  const fileName = decodeURIComponent(encoded);
  const href = URL.createObjectURL(await response.blob().catch(unreachable));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return fileName;
}
