// Keeps one edition of the site for offline use. A file is stored under its name and its digest, so
// a new edition fetches only what has changed, and takes over only when it has all of that.

/// <reference lib="webworker" />

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/**
 * scripts/site/build.py writes it at the top of the bundle.
 * @type {{ digests: Record<string, string>, essential: string[] }}
 */
// @ts-expect-error
const { digests, essential } = EDITION;
const { scope } = worker.registration;
const CACHE = `vint-site ${scope}`; // an origin may have several sites

worker.addEventListener("install", (event) => {
  // On a first visit there is no edition to replace, and the page is waiting.
  if (worker.registration.active) event.waitUntil(fetchChanges());
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([worker.clients.claim(), dropOldFiles()]));
});

worker.addEventListener("message", (event) => {
  if (event.data.takeOver) return void worker.skipWaiting();
  /** @param {string} outcome */
  const answer = (outcome) => event.ports[0].postMessage(outcome);
  const storing = storeAll([...essential, ...event.data.used.map(nameOf)]);
  event.waitUntil(
    storing
      .then(
        () => "ready",
        () => "incomplete",
      )
      .then(answer),
  );
});

worker.addEventListener("fetch", (event) => {
  const name = nameOf(event.request.url);
  if (name && event.request.method === "GET") event.respondWith(respond(name, event));
});

/**
 * Name the file of this edition that an address is for, if there is one.
 * @param {string} address
 */
function nameOf(address) {
  if (!address.startsWith(scope)) return "";
  const path = address.slice(scope.length).split(/[?#]/)[0];
  const name = path.replaceAll("%40", "@").replace(/^\/+/, "") || "index.html";
  return Object.hasOwn(digests, name) ? name : "";
}

/** @param {string} name */
function keyOf(name) {
  return `${scope}${name}?v=${digests[name]}`;
}

/**
 * @param {string} name
 * @param {FetchEvent} event
 */
async function respond(name, event) {
  const stored = await caches.match(keyOf(name), { cacheName: CACHE }).catch(() => {});
  if (stored) return plain(stored);
  const response = plain(await fetch(keyOf(name)));
  if (response.ok) event.waitUntil(store(name, response.clone()).catch(() => {})); // if it fits
  return response;
}

/**
 * Take from a response its address, which has the digest in it, and may have been redirected.
 * @param {Response} response
 */
function plain({ body, status, headers }) {
  return new Response(body, {
    status,
    headers: { "Content-Type": headers.get("Content-Type") ?? "" },
  });
}

/**
 * @param {string} name
 * @param {Response} response
 */
async function store(name, response) {
  if (!response.ok) throw new Error(`${name} gave ${response.status}.`);
  await (await caches.open(CACHE)).put(keyOf(name), plain(response));
}

/**
 * Store those of some files that are missing.
 * @param {string[]} names
 * @param {(done: number, total: number) => void} [onProgress]
 */
async function storeAll(names, onProgress) {
  const stored = new Set(await storedKeys());
  const missing = [...new Set(names)].filter((name) => name && !stored.has(keyOf(name)));
  let done = 0;
  const fetches = missing.map(async (name) => {
    await store(name, await fetch(keyOf(name)));
    onProgress?.(++done, missing.length);
  });
  await Promise.all(fetches);
}

async function fetchChanges() {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const used = (await storedKeys()).map(nameOf);
  await storeAll([...essential, ...used], (done, total) => {
    for (const page of pages) if (nameOf(page.url)) page.postMessage({ done, total });
  });
}

async function dropOldFiles() {
  const cache = await caches.open(CACHE);
  const old = (await storedKeys()).filter((key) => key !== keyOf(nameOf(key)));
  await Promise.all(old.map((key) => cache.delete(key)));
}

async function storedKeys() {
  return (await (await caches.open(CACHE)).keys()).map(({ url }) => url);
}
