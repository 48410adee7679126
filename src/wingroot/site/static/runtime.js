// Python in the worker: fetching it, and each other package when it is first imported.
import { keepBytecode, keptLibrary } from "./bytecode.js";

/**
 * @import { Progress } from "./messages.js"
 * @typedef {{file: string, bytes: number}} Part
 * @typedef {Part & {name: string, modules: string[], at_once: boolean}} Package
 * @typedef {Awaited<ReturnType<typeof startPython>>} Python
 * @typedef {(progress: Progress | null) => void} OnProgress
 */

const RUNTIME = new URL("../runtime/", import.meta.url).href;
const LIBRARY = "python_stdlib.zip";
const plainFetch = fetch.bind(self);

export class NotFetched extends Error {}

/** @param {unknown} cause @returns {never} */
function notFetched(cause) {
  throw new NotFetched("A part of the runtime could not be fetched.", { cause });
}

/** The first screen's own files go before it. @param {string} file */
async function get(file) {
  const response = await plainFetch(RUNTIME + file, { priority: "low" }).catch(notFetched);
  return response.ok ? response : notFetched(`${file}: ${response.status}`);
}

/** Files that are fetched together, under one progress bar. */
class Downloads {
  /** @param {Part[]} parts @param {OnProgress} onProgress @param {string} [name] */
  constructor(parts, onProgress, name) {
    this.progress = { done: 0, total: parts.reduce((sum, { bytes }) => sum + bytes, 0), name };
    this.onProgress = onProgress;
    this.add(0);
  }

  /** @param {number} bytes */
  add(bytes) {
    this.progress.done += bytes;
    this.onProgress(this.progress);
  }

  /** Resolves once all of it has come. @param {Part} part */
  async fetch({ file, bytes }) {
    const response = await get(file);
    // The copy is what is read, since a browser keeps compiled WebAssembly only for the original.
    const reader = /** @type {ReadableStream<Uint8Array>} */ (response.clone().body).getReader();
    let count = 0;
    for (let chunk; (chunk = (await reader.read().catch(notFetched)).value); count += chunk.length)
      this.add(chunk.length);
    return count === bytes ? response : notFetched(`${file} has ${count} bytes, not ${bytes}.`);
  }

  /** The standard library, with an earlier visit's bytecode if that was kept. @param {Part} part */
  async library(part) {
    const kept = await keptLibrary();
    if (!kept) return this.fetch(part);
    this.add(part.bytes);
    return new Response(kept);
  }

  /** @param {Part} part */
  async import({ file, bytes }) {
    const module = await import(RUNTIME + file).catch(notFetched);
    this.add(bytes);
    return module;
  }
}

/** Pyodide waits for ever if its WebAssembly does not compile. @returns {Promise<never>} */
function compileFailure() {
  const { instantiateStreaming } = WebAssembly;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...values) => {
      const made = instantiateStreaming(...values);
      made.catch(reject);
      return made;
    };
  });
}

/** @param {Part[]} parts @param {Downloads} downloads */
async function loadPyodide(parts, downloads) {
  const isCode = (/** @type {Part} */ { file }) => file.endsWith(".mjs");
  const modules = Promise.all(parts.filter(isCode).map((part) => downloads.import(part)));
  const fetched = (/** @type {Part} */ part) =>
    part.file === LIBRARY ? downloads.library(part) : downloads.fetch(part);
  const data = new Map(
    parts.filter((part) => !isCode(part)).map((part) => [RUNTIME + part.file, fetched(part)]),
  );
  // Pyodide fetches its own files, and reports neither their progress nor their failure.
  self.fetch = (address, options) => data.get(String(address)) ?? plainFetch(address, options);
  const starting = modules.then((all) => Object.assign({}, ...all).loadPyodide({ indexURL: RUNTIME }));
  const [pyodide] = await Promise.race([Promise.all([starting, ...data.values()]), compileFailure()]);
  self.fetch = plainFetch;
  return pyodide;
}

/** @param {OnProgress} onProgress */
export async function startPython(onProgress) {
  /** @type {{pyodide: Part[], packages: Package[]}} */
  const { pyodide: parts, packages } = await (await get("packages.json")).json().catch(notFetched);
  const atOnce = packages.filter((each) => each.at_once);
  const absent = new Map(
    packages.filter((each) => !each.at_once).flatMap((each) => each.modules.map((module) => [module, each])),
  );

  const downloads = new Downloads([...parts, ...atOnce], onProgress);
  const [pyodide, ...zips] = await Promise.all([
    loadPyodide(parts, downloads),
    ...atOnce.map((each) => downloads.fetch(each)),
  ]);
  // Importing makes many objects and little garbage, so the usual threshold wastes a tenth of a start.
  pyodide.pyimport("gc").set_threshold(50_000);
  const [extractDir] = pyodide.pyimport("site").getsitepackages();
  /** @param {Response} zip */
  async function unpack(zip) {
    pyodide.unpackArchive(await zip.arrayBuffer(), "zip", { extractDir });
    pyodide.pyimport("importlib").invalidate_caches();
  }
  for (const zip of zips) await unpack(zip);
  const mayHaveImported = keepBytecode(pyodide);
  pyodide.pyimport("wingroot.site.packages").watch_for(pyodide.toPy([...absent.keys()]));

  /**
   * Runs `work` again whenever it stops for want of a package.
   * @template T @param {() => T | Promise<T>} work @returns {Promise<T>}
   */
  async function withPackages(work) {
    try {
      return await work();
    } catch (error) {
      const [, module] = /\.Wanted: (\w+)\s*$/.exec(String(error)) ?? [];
      const wanted = absent.get(module);
      if (!wanted) throw error;
      if (!arrivals.has(wanted)) arrivals.set(wanted, bring(wanted));
      await arrivals.get(wanted);
      return withPackages(work);
    } finally {
      mayHaveImported();
    }
  }

  /** @type {Map<Package, Promise<void>>} */
  const arrivals = new Map();
  /** @param {Package} wanted */
  async function bring(wanted) {
    try {
      await unpack(await new Downloads([wanted], onProgress, wanted.name).fetch(wanted));
    } catch (error) {
      arrivals.delete(wanted);
      throw error;
    } finally {
      onProgress(null);
    }
  }

  return { pyodide, withPackages };
}
