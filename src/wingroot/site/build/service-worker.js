// Keeps one whole build for use offline. The builder sets `build` before this: the page, and each file's hash.
// Files are kept by their hash, so an update fetches only what has changed and disturbs nothing in use.

const worker = /** @type {any} */ (self);
/** @type {{page: string, files: Record<string, string>}} */
const BUILD = worker.build;
const HOME = new URL("./", location.href);
const CACHE = `wingroot ${HOME.pathname}`;
const FETCHES_AT_ONCE = 4;
const HASHES = new Map(Object.entries(BUILD.files).map(([path, hash]) => [new URL(path, HOME).href, hash]));

/** @param {string} hash */
const keyOf = (hash) => new URL(`kept/${encodeURIComponent(hash)}`, HOME).href;

/** @param {string} url */
const isPage = (url) => [HOME.pathname, `${HOME.pathname}index.html`].includes(new URL(url).pathname);

/** @param {string} url @param {string} hash */
async function fetchChecked(url, hash) {
  const response = await fetch(url, { integrity: hash, cache: "no-cache", priority: "low" });
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  // A new response has no address of its own, so it can serve in a later build's folder too.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  return new Response(await response.blob(), { headers });
}

async function missingFiles() {
  const cache = await caches.open(CACHE);
  const kept = new Set((await cache.keys()).map((request) => request.url));
  return [...HASHES].filter(([, hash]) => !kept.has(keyOf(hash)));
}

/** Fails unless every file is then kept. After a lost connection, the next attempt goes on from there. */
async function keepAll() {
  const cache = await caches.open(CACHE);
  const missing = await missingFiles();
  const queue = missing.values();
  async function lane() {
    for (const [url, hash] of queue) await cache.put(keyOf(hash), await fetchChecked(url, hash));
  }
  const lanes = await Promise.allSettled(Array.from({ length: FETCHES_AT_ONCE }, lane));
  const faults = lanes.flatMap((each) => (each.status === "rejected" ? [each.reason] : []));
  // Where room is short, saved games need it more.
  if (faults.some((fault) => fault.name === "QuotaExceededError"))
    await Promise.all(missing.map(([, hash]) => cache.delete(keyOf(hash))));
  if ((await missingFiles()).length) throw new AggregateError(faults, "Some files could not be kept.");
}

async function dropOtherBuilds() {
  const cache = await caches.open(CACHE);
  const wanted = new Set([...HASHES.values()].map(keyOf));
  const others = (await cache.keys()).filter((request) => !wanted.has(request.url));
  await Promise.all(others.map((request) => cache.delete(request)));
}

/** Another tab may be in mid-move, and needs the old build's files. */
async function takeOverIfAlone() {
  /** @type {{url: string}[]} */
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter((tab) => isPage(tab.url)).length > 1) throw new Error("Another tab is open.");
  await worker.skipWaiting();
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(keepAll());

worker.onactivate = (/** @type {any} */ event) =>
  event.waitUntil(dropOtherBuilds().then(() => worker.clients.claim()));

worker.onmessage = (/** @type {any} */ event) => {
  const work = event.data === "take over" ? takeOverIfAlone() : keepAll();
  const answer = (/** @type {boolean} */ done) => () => event.ports[0].postMessage(done);
  event.waitUntil(work.then(answer(true), answer(false)));
};

// Any other address is left alone: it may belong to another site under this one's path.
worker.onfetch = (/** @type {any} */ event) => {
  const { url, mode } = /** @type {Request} */ (event.request);
  const hash = HASHES.get(url);
  if (mode === "navigate" && isPage(url)) {
    event.respondWith(new Response(BUILD.page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  } else if (hash) {
    const kept = caches.match(keyOf(hash), { cacheName: CACHE });
    event.respondWith(kept.then((response) => response ?? fetchChecked(url, hash)));
  }
};
