// Keeps the club's folder in the browser. A call is answered only once all that it changed is stored.
import { Disk, EMPTY, Overtaken } from "./store-disk.js";
import { Folder } from "./store-files.js";

/**
 * @typedef {"" | "unavailable" | "full" | "outdated" | "unsaved"} Problem
 * @typedef {{problem: Problem, played: boolean}} StoreState `played`: whether this tab has stored a change.
 */

/** Each build is in a folder of its own. */
const BUILD = import.meta.url;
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
  /** @type {StoreState} */
  state = { problem: "", played: false };
  onState = () => {};
  #head = EMPTY;
  /** Whether the folder is as at `#head`, apart from changes that opening it made. */
  #loaded = false;
  /** Whether Python has the file open as it now is. */
  #opened = false;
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
   * @template T @param {() => T | Promise<T>} work
   */
  around = (work) =>
    this.#inTurn(async () => {
      if (!this.#opened) await this.#open();
      return this.#keeping(work);
    });

  /**
   * As `around`, for work on the files themselves. That must go on when the database does not open.
   * @template T @param {() => T} work
   */
  aroundFiles = (work) =>
    this.#inTurn(() => {
      const before = this.folder.stamp();
      return this.#keeping(work).finally(() => (this.#opened &&= before === this.folder.stamp()));
    });

  /** From now on this tab keeps its games in memory alone. */
  playUnsaved = () => this.#inTurn(async () => this.#tell({ problem: "unsaved" }));

  /** @template T @param {() => Promise<T>} work @returns {Promise<T>} */
  #inTurn(work) {
    const done = this.#queue.then(async () => {
      if (this.state.problem === "unsaved") return work();
      const release = await this.#lock();
      return this.#catchUp().then(work).finally(release);
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  /**
   * Plain http has no locks, and nor has a browser that stores nothing. The write's own check still holds.
   * @returns {Promise<() => void>}
   */
  #lock = () =>
    new Promise(async (granted) => {
      const hold = () => new Promise((release) => granted(() => release(null)));
      await navigator.locks?.request(this.disk.name, hold).catch(() => {});
      granted(() => {});
    });

  /** Takes in what other tabs have stored, and drops whatever this one could not store. */
  async #catchUp() {
    const known = this.#loaded ? this.#head : undefined;
    const news = await this.disk.read(known, this.folder.changed()).catch((error) => {
      const refusal = this.#failure(error);
      if (known) return;
      // An empty club must never stand in for games that were stored.
      if (this.#head.generation) throw refusal;
      return { head: EMPTY, blocks: [] };
    });
    if (!news) return;
    if (this.#claimed && news.head.generation && news.head.build !== BUILD) {
      this.#tell({ problem: "outdated" });
      throw new Error(NOT_DONE.outdated);
    }
    this.#loaded = this.#opened = false;
    this.folder.load(news.head.sizes, news.blocks);
    this.#head = news.head;
    this.#claimed = news.head.build === BUILD;
    this.#loaded = true;
  }

  /** Opening may upgrade the games. Storing that shuts out the tabs of the build before. */
  async #open() {
    try {
      await this.reopen();
    } catch (error) {
      this.#loaded = false;
      throw error;
    }
    this.#opened = true;
    // The player is told of a failure, and can still look at the games and back them up.
    if (this.folder.changed() || !this.#claimed) await this.#save().catch(() => {});
  }

  /** @template T @param {() => T | Promise<T>} work */
  async #keeping(work) {
    const before = this.folder.stamp();
    try {
      const answer = await work();
      if (before !== this.folder.stamp()) {
        await this.#save();
        if (!this.state.played && !this.state.problem) this.#tell({ played: true });
      }
      return answer;
    } catch (error) {
      if (before !== this.folder.stamp()) this.#loaded = false;
      throw error;
    }
  }

  async #save() {
    if (this.state.problem === "unsaved") return;
    const was = this.#head;
    const { sizes, blocks } = this.folder.changes(was.sizes);
    const head = { id: was.id || Math.random(), generation: was.generation + 1, build: BUILD, sizes };
    await this.disk.write(was, head, blocks).catch((error) => {
      throw this.#failure(error);
    });
    this.folder.markStored();
    this.#head = head;
    this.#claimed = true;
    if (this.state.problem) this.#tell({ problem: "" });
  }

  /** @param {unknown} error */
  #failure(error) {
    if (error instanceof Overtaken) return new Error("Another tab was saving just then. Try that again.");
    const problem =
      error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "unavailable";
    this.disk.close();
    this.#tell({ problem });
    return new Error(NOT_DONE[problem], { cause: error });
  }

  /** @param {Partial<StoreState>} change */
  #tell(change) {
    this.state = { ...this.state, ...change };
    this.onState();
  }
}
