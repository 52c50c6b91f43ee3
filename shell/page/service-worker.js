// Keeps one whole release for use offline. The page itself is always asked of the network first, and names the folder
// of its release, so a new one is picked up at the next visit.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const RELEASE = '%RELEASE%';
const FILES = '%FILES%'.split(' ');
const FAMILY = `sandtable ${worker.registration.scope} `;
const CACHE = FAMILY + RELEASE;

async function keepRelease() {
  const cache = await caches.open(CACHE);
  await cache.addAll([new Request('./', { cache: 'no-cache' }), ...FILES.map((file) => `${RELEASE}/${file}`)]);
}

async function dropOtherReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const cache = await caches.open(CACHE);
  if (request.mode !== 'navigate') return (await cache.match(request)) ?? fetch(request);
  return fetch(request, { cache: 'no-cache' }).catch(async () => (await cache.match('./')) ?? Response.error());
}

worker.addEventListener('install', (event) => event.waitUntil(keepRelease()));
worker.addEventListener('activate', (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET') event.respondWith(answer(event.request));
});
