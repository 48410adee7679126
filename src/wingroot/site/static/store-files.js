// The club's folder in Pyodide's memory, seen as blocks, with a note of those that have changed.

/**
 * @typedef {{size: number, blocks: number[]}} FileEntry For each block, the generation that last wrote it.
 * @typedef {Record<string, FileEntry>} Listing
 * @typedef {[name: string, index: number]} BlockKey
 * @typedef {{key: BlockKey, bytes: Uint8Array}} Block
 */

/** SQLite's page size. Stores that exist depend on it. */
const BLOCK = 4096;

/** The blocks that `listing` has in a generation other than `known` has. @param {Listing} listing @param {Listing} known */
export const newerBlocks = (listing, known) =>
  Object.entries(listing).flatMap(([name, { blocks }]) =>
    blocks.flatMap((written, index) =>
      written === known[name]?.blocks[index] ? [] : [/** @type {BlockKey} */ ([name, index])],
    ),
  );

export class Folder {
  /** @param {any} FS Emscripten's file system. @param {string} path */
  constructor(FS, path) {
    this.FS = FS;
    this.path = path;
    /** Each file's node when it was last stored, which tells a file that was replaced. @type {Map<string, object>} */
    this.nodes = new Map();
    /** @type {WeakMap<object, Set<number>>} */
    this.written = new WeakMap();
    /** Counts the writes to files that are in the folder. */
    this.writes = 0;
    this.stored = "";
    FS.mkdirTree(path);
    const folder = FS.lookupPath(path).node;
    const write = FS.write;
    FS.write = (/** @type {any} */ stream, /** @type {any[]} */ ...rest) => {
      const count = write.call(FS, stream, ...rest);
      if (stream.node.parent === folder) this.#note(stream.node, rest[3] ?? stream.position - count, count);
      return count;
    };
  }

  /** @param {object} node @param {number} start @param {number} count */
  #note(node, start, count) {
    const blocks = this.written.get(node) ?? new Set();
    for (let index = Math.floor(start / BLOCK); index * BLOCK < start + count; index++) blocks.add(index);
    this.written.set(node, blocks);
    this.writes++;
  }

  /** @returns {string[]} */
  names = () => this.FS.readdir(this.path).filter((/** @type {string} */ name) => !name.startsWith("."));

  /** @param {string} name @returns {object} */
  node = (name) => this.FS.lookupPath(`${this.path}/${name}`).node;

  /** Differs after any write, and after a file is added or removed. */
  stamp = () => `${this.writes} ${this.names()}`;

  /** Whether it may differ from what was last stored or loaded. */
  changed = () => this.stamp() !== this.stored;

  /**
   * What must be stored, as `generation`, for a store that has `known` to match the folder.
   * @param {Listing} known @param {number} generation
   */
  changes(known, generation) {
    /** @type {Listing} */
    const listing = {};
    /** @type {Block[]} */
    const blocks = [];
    for (const name of this.names()) {
      const stream = this.FS.open(`${this.path}/${name}`, "r");
      const { size } = this.FS.stat(stream.path);
      const count = Math.ceil(size / BLOCK);
      const kept = this.nodes.get(name) === stream.node ? known[name].blocks.slice(0, count) : [];
      const changed = new Set(this.written.get(stream.node));
      for (let index = kept.length; index < count; index++) changed.add(index);
      for (const index of [...changed].filter((index) => index < count).sort((a, b) => a - b)) {
        const bytes = new Uint8Array(BLOCK);
        this.FS.read(stream, bytes, 0, BLOCK, index * BLOCK);
        blocks.push({ key: [name, index], bytes });
        kept[index] = generation;
      }
      this.FS.close(stream);
      listing[name] = { size, blocks: kept };
    }
    return { listing, blocks };
  }

  /** Makes the folder match `listing`, given the blocks that differ. @param {Listing} listing @param {Block[]} blocks */
  load(listing, blocks) {
    for (const name of this.names()) if (!listing[name]) this.FS.unlink(`${this.path}/${name}`);
    for (const [name, { size }] of Object.entries(listing)) {
      const stream = this.FS.open(`${this.path}/${name}`, "a+");
      this.FS.close(stream);
      this.#fill(
        stream.path,
        size,
        blocks.filter(({ key }) => key[0] === name),
      );
    }
    this.markStored();
  }

  /** @param {string} path @param {number} size @param {Block[]} blocks */
  #fill(path, size, blocks) {
    this.FS.truncate(path, size);
    const stream = this.FS.open(path, "r+");
    for (const { key, bytes } of blocks) {
      const start = key[1] * BLOCK;
      this.FS.write(stream, bytes, 0, Math.min(BLOCK, size - start), start);
    }
    this.FS.close(stream);
  }

  markStored() {
    this.nodes = new Map(this.names().map((name) => [name, this.node(name)]));
    this.written = new WeakMap();
    this.stored = this.stamp();
  }
}
