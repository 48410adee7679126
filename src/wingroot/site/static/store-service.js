// The worker's end of store-link.js: the store's state, and restoring backups.

/**
 * @import { Store } from "./store.js"
 * @typedef {ReturnType<typeof requestsOf>} Requests
 */

const DATABASE = "club.sqlite3";
/** A backup is held in memory several times over while it is checked. */
const MOST_MB = 200;

/** @param {Store} store @param {any} pyodide */
function requestsOf({ folder, aroundFiles, playUnsaved }, pyodide) {
  /** @param {string} path @param {string} name */
  function restoreFrom(path, name) {
    const refusal = pyodide.pyimport("wingroot.site.restoring").restore_or_refuse(folder.path, path, name);
    if (refusal) throw new Error(refusal);
  }
  return {
    playUnsaved,
    /** @param {File} file */
    async restore(file) {
      if (file.size > MOST_MB * 2 ** 20) throw new Error(`${file.name} is over the limit of ${MOST_MB} MB.`);
      const bytes = new Uint8Array(await file.arrayBuffer());
      await aroundFiles(() => {
        folder.FS.writeFile("/tmp/backup", bytes);
        try {
          restoreFrom("/tmp/backup", file.name);
        } finally {
          folder.FS.unlink("/tmp/backup");
        }
      });
    },
    /** The copies that were put aside before a restore or an upgrade. */
    listKept: () => aroundFiles(() => folder.names().filter((name) => name !== DATABASE)),
    /** @param {string} name @returns {Promise<Uint8Array<ArrayBuffer>>} */
    readKept: (name) => aroundFiles(() => folder.FS.readFile(folder.pathOf(name))),
    /** @param {string} name */
    deleteKept: (name) => aroundFiles(() => void folder.FS.unlink(folder.pathOf(name))),
    /** @param {string} name */
    putBack: (name) =>
      aroundFiles(() => {
        restoreFrom(folder.pathOf(name), "That copy");
        folder.FS.unlink(folder.pathOf(name));
      }),
  };
}

/** @param {Store} store @param {import("./runtime.js").Python} python @param {MessagePort} port */
export function serveStore(store, { pyodide, withPackages }, port) {
  /** @type {Record<string, (...values: any[]) => Promise<unknown>>} */
  const requests = requestsOf(store, pyodide);
  store.onState = () => port.postMessage(store.state);
  store.onState();
  port.onmessage = ({ data: { name, values }, ports: [reply] }) =>
    withPackages(() => requests[name](...values)).then(
      (answer) => reply.postMessage({ answer }),
      (error) => reply.postMessage({ error: error.message ?? "That copy is no longer here." }),
    );
}
