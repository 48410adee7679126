// The store as IndexedDB has it: blocks of files, and one head that lists them. Every build reads this form.

/**
 * @import { Block, BlockKey, Listing } from "./store-files.js"
 * @typedef {{generation: number, build: string, listing: Listing}} Head
 */

/** @type {Head} */
export const EMPTY = { generation: 0, build: "", listing: {} };

/** Another tab wrote between this one's reading and its writing. */
export class Overtaken extends Error {}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const answerOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Disk {
  /** @type {IDBDatabase | undefined} */
  #database;

  /** @param {string} name */
  constructor(name) {
    this.name = name;
  }

  /** A browser may close the connection at any time, so it is opened whenever there is none. @param {IDBTransactionMode} mode */
  async #begin(mode) {
    if (!this.#database) {
      const request = indexedDB.open(this.name, 1);
      request.onupgradeneeded = () =>
        ["head", "blocks"].map((each) => request.result.createObjectStore(each));
      this.#database = await answerOf(request);
      this.#database.onclose = this.#database.onversionchange = () => this.close();
    }
    return this.#database.transaction(["head", "blocks"], mode, { durability: "strict" });
  }

  close() {
    this.#database?.close();
    this.#database = undefined;
  }

  /**
   * The head and the blocks that are `wanted` of it, as they were at one moment.
   * @param {number | undefined} known A generation that need not be read again.
   * @param {(head: Head) => BlockKey[]} wanted
   * @returns {Promise<{head: Head, blocks: Block[]} | undefined>}
   */
  async read(known, wanted) {
    const transaction = await this.#begin("readonly");
    const heads = transaction.objectStore("head");
    if (((await answerOf(heads.get("generation"))) ?? 0) === known) return;
    const head = (await answerOf(heads.get("head"))) ?? EMPTY;
    const stored = transaction.objectStore("blocks");
    const blocks = wanted(head).map(async (key) => ({ key, bytes: await answerOf(stored.get(key)) }));
    return { head, blocks: await Promise.all(blocks) };
  }

  /** All or nothing, and on the disk when it resolves. @param {Head} was @param {Head} head @param {Block[]} blocks */
  async write(was, head, blocks) {
    const transaction = await this.#begin("readwrite");
    const ended = new Promise((resolve) => (transaction.oncomplete = transaction.onabort = resolve));
    const heads = transaction.objectStore("head");
    const stored = transaction.objectStore("blocks");
    if (((await answerOf(heads.get("generation"))) ?? 0) !== was.generation) throw new Overtaken();
    try {
      for (const name of Object.keys(was.listing))
        stored.delete(IDBKeyRange.bound([name, head.listing[name]?.blocks.length ?? 0], [name, Infinity]));
      for (const { key, bytes } of blocks) stored.put(bytes, key);
      heads.put(head, "head");
      heads.put(head.generation, "generation");
    } catch (error) {
      transaction.abort();
      throw error;
    }
    if ((await ended).type === "abort") throw transaction.error ?? new Error("The write was aborted.");
  }
}
