// Keeps the standard library's zip, with all that Python has compiled added to it (site/bytecode.py).
// It only saves time, so nothing here may fail a start or a call.

const CACHE = `wingroot-bytecode ${new URL("../..", import.meta.url).pathname}`;
const KEY = new URL("../runtime/bytecode.zip", import.meta.url).href;
const IDLE_MS = 500;

/** This build's zip from an earlier visit, if there is one. @returns {Promise<ArrayBuffer | undefined>} */
export async function keptLibrary() {
  try {
    return await (await caches.match(KEY, { cacheName: CACHE }))?.arrayBuffer();
  } catch {
    return undefined;
  }
}

/** @param {Uint8Array<ArrayBuffer>} zip */
async function keep(zip) {
  const cache = await caches.open(CACHE);
  for (const other of await cache.keys()) if (other.url !== KEY) await cache.delete(other);
  await cache.put(KEY, new Response(zip));
}

/**
 * Call it before anything else is imported.
 * @param {any} pyodide @returns {() => void} To be called whenever Python may have imported more.
 */
export function keepBytecode(pyodide) {
  const library = [...pyodide.pyimport("sys").path].find((path) => path.endsWith(".zip"));
  const bytecode = pyodide.pyimport("wingroot.site.bytecode").keep_bytecode(library);
  let timer = 0;

  function step() {
    if (bytecode.compile_one()) timer = setTimeout(step);
    else if (bytecode.write()) keep(pyodide.FS.readFile(library)).catch(console.warn);
  }

  return () => {
    clearTimeout(timer);
    timer = setTimeout(step, IDLE_MS);
  };
}
