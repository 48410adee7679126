// The store as IndexedDB has it: the files' blocks, and a head. Every later build must read this form.
import { blocksIn } from "./store-files.js";

/**
 * @import { Block, Sizes } from "./store-files.js"
 * @typedef {object} Head
 * @property {number} id Tells a store that was cleared and filled again from the one before.
 * @property {number} generation Counts the writes. Each block has that of its latest.
 * @property {string} build The one that wrote last.
 * @property {Sizes} sizes
 */

/** @type {Head} */
export const EMPTY = { id: 0, generation: 0, build: "", sizes: {} };

/** Another tab wrote between this one's reading and its writing. */
export class Overtaken extends Error {}

/** @param {Head} one @param {Head} other */
const same = (one, other) => one.id === other.id && one.generation === other.generation;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const answerOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {IDBTransaction} transaction @returns {Promise<Head>} */
const headIn = async (transaction) => (await answerOf(transaction.objectStore("head").get("head"))) ?? EMPTY;

export class Disk {
  /** @type {IDBDatabase | undefined} */
  #database;

  /** @param {string} name */
  constructor(name) {
    this.name = name;
  }

  /** A browser may close the connection at any time, so it is opened when there is none. @param {IDBTransactionMode} mode */
  async #begin(mode) {
    if (!this.#database) {
      const request = indexedDB.open(this.name, 1);
      request.onupgradeneeded = () => {
        request.result.createObjectStore("head");
        const blocks = request.result.createObjectStore("blocks", { keyPath: ["name", "index"] });
        blocks.createIndex("generation", "generation");
      };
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
   * What has been written since `known`, or nothing if that is still the head.
   * @param {Head | undefined} known
   * @param {boolean} whole Whether, if there is any news, every block is wanted.
   * @returns {Promise<{head: Head, blocks: Block[]} | undefined>}
   */
  async read(known, whole) {
    const transaction = await this.#begin("readonly");
    const head = await headIn(transaction);
    if (known && same(head, known)) return;
    const since = !whole && known?.id === head.id ? known.generation : 0;
    const newer = transaction.objectStore("blocks").index("generation");
    return { head, blocks: await answerOf(newer.getAll(IDBKeyRange.lowerBound(since, true))) };
  }

  /** All or nothing, and on the disk when it resolves. @param {Head} was @param {Head} head @param {Block[]} blocks */
  async write(was, head, blocks) {
    const transaction = await this.#begin("readwrite");
    /** @type {Promise<Event>} */
    const ended = new Promise((resolve) => (transaction.oncomplete = transaction.onabort = resolve));
    const stored = transaction.objectStore("blocks");
    try {
      if (!same(await headIn(transaction), was)) throw new Overtaken();
      for (const [name, size] of Object.entries(was.sizes)) {
        const now = head.sizes[name] ?? 0;
        if (now < size) stored.delete(IDBKeyRange.bound([name, blocksIn(now)], [name, Infinity]));
      }
      for (const block of blocks) stored.put({ ...block, generation: head.generation });
      transaction.objectStore("head").put(head, "head");
    } catch (error) {
      if (!transaction.error) transaction.abort();
      throw error;
    }
    if ((await ended).type === "abort") throw transaction.error;
  }
}
