// The club's folder in Pyodide's memory, seen as blocks, with a note of those that have changed.

/**
 * @typedef {Record<string, number>} Sizes Each file's length.
 * @typedef {{name: string, index: number, bytes: Uint8Array}} Block
 */

/** SQLite's page size. Stores that exist depend on it. */
const BLOCK = 4096;

/** @param {number} size */
export const blocksIn = (size) => Math.ceil(size / BLOCK);

export class Folder {
  /** The files as last stored. Another node under a name is a file that was replaced. @type {Map<string, object>} */
  #nodes = new Map();
  /** @type {WeakMap<object, Set<number>>} */
  #written = new WeakMap();
  #writes = 0;
  #stored = "";

  /** @param {any} FS Emscripten's file system. @param {string} path */
  constructor(FS, path) {
    this.FS = FS;
    this.path = path;
    FS.mkdirTree(path);
    const folder = FS.lookupPath(path).node;
    const write = FS.write;
    // Watching the writes saves comparing the whole file after each call.
    FS.write = (/** @type {any} */ stream, /** @type {any[]} */ ...rest) => {
      const count = write.call(FS, stream, ...rest);
      const [, , , start = stream.position - count] = rest;
      if (stream.node.parent === folder) this.#note(stream.node, start, count);
      return count;
    };
  }

  /** @param {object} node @param {number} start @param {number} count */
  #note(node, start, count) {
    const blocks = this.#written.get(node) ?? new Set();
    for (let index = Math.floor(start / BLOCK); index < blocksIn(start + count); index++) blocks.add(index);
    this.#written.set(node, blocks);
    this.#writes++;
  }

  /** @returns {string[]} */
  names = () => this.FS.readdir(this.path).filter((/** @type {string} */ name) => !name.startsWith("."));

  /** @param {string} name */
  pathOf = (name) => `${this.path}/${name}`;

  /** Differs after any write, and after a file is added or removed. */
  stamp = () => `${this.#writes} ${this.names()}`;

  /** Whether it may differ from what was last stored or loaded. */
  changed = () => this.stamp() !== this.#stored;

  /** What a store that has files of the `known` sizes needs, to match the folder. @param {Sizes} known */
  changes(known) {
    /** @type {Sizes} */
    const sizes = {};
    /** @type {Block[]} */
    const blocks = [];
    for (const name of this.names()) {
      const stream = this.FS.open(this.pathOf(name), "r");
      sizes[name] = this.FS.stat(stream.path).size;
      const count = blocksIn(sizes[name]);
      const changed = new Set(this.#written.get(stream.node));
      const firstNew = this.#nodes.get(name) === stream.node ? blocksIn(known[name]) : 0;
      for (let index = firstNew; index < count; index++) changed.add(index);
      for (const index of [...changed].filter((index) => index < count)) {
        const bytes = new Uint8Array(BLOCK);
        this.FS.read(stream, bytes, 0, BLOCK, index * BLOCK);
        blocks.push({ name, index, bytes });
      }
      this.FS.close(stream);
    }
    return { sizes, blocks };
  }

  /** Makes the folder match a store, given the blocks that differ. @param {Sizes} sizes @param {Block[]} blocks */
  load(sizes, blocks) {
    for (const name of this.names()) if (!(name in sizes)) this.FS.unlink(this.pathOf(name));
    for (const [name, size] of Object.entries(sizes)) {
      const stream = this.FS.open(this.pathOf(name), this.names().includes(name) ? "r+" : "w");
      this.FS.truncate(stream.path, size);
      for (const { index, bytes } of blocks.filter((block) => block.name === name))
        this.FS.write(stream, bytes, 0, Math.min(BLOCK, size - index * BLOCK), index * BLOCK);
      this.FS.close(stream);
    }
    this.markStored();
  }

  markStored() {
    this.#nodes = new Map(this.names().map((name) => [name, this.FS.lookupPath(this.pathOf(name)).node]));
    this.#written = new WeakMap();
    this.#stored = this.stamp();
  }
}
