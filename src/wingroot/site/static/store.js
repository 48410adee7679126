// Keeps the club's folder in the browser. A call is answered only once all that it changed is stored.
import { Disk, EMPTY, Overtaken } from "./store-disk.js";
import { Folder, newerBlocks } from "./store-files.js";

/** @typedef {"" | "unavailable" | "full" | "outdated" | "unsaved"} Problem */

/** Each build is in a folder of its own. */
const BUILD = import.meta.url;
const DATABASE = "club.sqlite3";
const NOT_DONE = {
  unavailable: "This browser is not letting Wingroot save, so that was not done.",
  full: "This browser has no room left for Wingroot, so that was not done.",
  outdated: "Wingroot has been updated in another tab. Reload this one to go on.",
};

/**
 * @param {any} FS Emscripten's file system.
 * @param {string} path The club's folder.
 * @param {() => unknown} reopen Closes the database, if it is open, and opens it.
 * @param {string} site The site's path. Two sites of one host have a store each.
 */
export const openStore = (FS, path, reopen, site) =>
  new Store(new Folder(FS, path), reopen, `wingroot:${site}`);

export class Store {
  /** @type {Problem} */
  problem = "";
  onProblem = () => {};
  #head = EMPTY;
  /** Whether the folder is what `#head` lists, apart from changes that opening it made. */
  #loaded = false;
  /** The file that Python has open. @type {object | undefined} */
  #opened;
  /** Whether this tab has seen the store marked as its own build's. */
  #claimed = false;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {Folder} folder @param {() => unknown} reopen @param {string} name */
  constructor(folder, reopen, name) {
    this.folder = folder;
    this.reopen = reopen;
    this.disk = new Disk(name);
  }

  /**
   * Runs one call on the latest games, alone among all tabs. If it throws, nothing has changed.
   * @template T
   * @param {() => T | Promise<T>} work
   * @param {{opening?: boolean}} [how] Work on the files themselves needs no database that opens.
   * @returns {Promise<T>}
   */
  around = (work, { opening = true } = {}) => {
    const run = () => this.#run(work, opening);
    // Plain http has no locks. There the check of the generation alone keeps tabs apart.
    const done = this.#queue.then(() => navigator.locks?.request(this.disk.name, run) ?? run());
    this.#queue = done.catch(() => {});
    return done;
  };

  /** From now on this tab keeps its games in memory alone. */
  playUnsaved() {
    this.#queue = this.#queue
      .then(() => this.#catchUp())
      .catch(() => {})
      .then(() => this.#report("unsaved"));
  }

  /** @template T @param {() => T | Promise<T>} work @param {boolean} opening */
  async #run(work, opening) {
    if (this.problem !== "unsaved") await this.#catchUp();
    let before = this.folder.stamp();
    try {
      if (opening && !this.#opened) {
        await this.#open();
        // The games can be read and backed up even if this fails.
        if (before !== this.folder.stamp() || !this.#claimed) await this.#save().catch(() => {});
        before = this.folder.stamp();
      }
      const answer = await work();
      if (before === this.folder.stamp()) return answer;
      if (this.#opened !== this.folder.node(DATABASE)) await this.#open();
      await this.#save();
      return answer;
    } catch (error) {
      if (before !== this.folder.stamp()) this.#loaded = false;
      throw error;
    }
  }

  async #open() {
    this.#opened = undefined;
    await this.reopen();
    this.#opened = this.folder.node(DATABASE);
  }

  /** Takes in what other tabs have stored, and drops whatever this one could not store. */
  async #catchUp() {
    const known = this.#loaded && !this.folder.changed() ? this.#head.listing : {};
    const news = await this.disk
      .read(this.#loaded ? this.#head.generation : undefined, ({ listing }) => newerBlocks(listing, known))
      .catch((error) => {
        const refusal = this.#failure(error);
        if (this.#loaded) return;
        // An empty club must never stand in for games that were stored.
        if (this.#head.generation) throw refusal;
        return { head: EMPTY, blocks: [] };
      });
    if (!news) return;
    if (this.#claimed && news.head.generation && news.head.build !== BUILD) {
      this.#report("outdated");
      throw new Error(NOT_DONE.outdated);
    }
    this.#loaded = false;
    this.#opened = undefined;
    this.folder.load(news.head.listing, news.blocks);
    this.#head = news.head;
    this.#claimed = news.head.build === BUILD;
    this.#loaded = true;
  }

  async #save() {
    if (this.problem === "unsaved") return;
    // Not a count, so that a store that was cleared and filled again is never taken for the one before.
    const generation = 1 + Math.floor(Math.random() * (Number.MAX_SAFE_INTEGER - 1));
    const { listing, blocks } = this.folder.changes(this.#head.listing, generation);
    const head = { generation, build: BUILD, listing };
    await this.disk.write(this.#head, head, blocks).catch((error) => {
      throw this.#failure(error);
    });
    this.folder.markStored();
    this.#head = head;
    this.#claimed = true;
    this.#report("");
  }

  /** @param {unknown} error */
  #failure(error) {
    if (error instanceof Overtaken) return new Error("Another tab was saving just then. Try that again.");
    const problem =
      error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "unavailable";
    this.disk.close();
    this.#report(problem);
    return new Error(NOT_DONE[problem], { cause: error });
  }

  /** @param {Problem} problem */
  #report(problem) {
    if (problem === this.problem) return;
    this.problem = problem;
    this.onProblem();
  }
}
