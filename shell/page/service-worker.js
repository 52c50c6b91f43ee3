// Keeps the newest whole release for use offline. The page itself is asked of the host first, and names the folder of
// its release, so a new one is picked up at the next visit.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const RELEASE = '%RELEASE%';
const FILES = '%FILES%'.split(' ');
const HOME = worker.registration.scope;
const FAMILY = `sandtable ${HOME} `;
const CACHE = FAMILY + RELEASE;
const PATIENCE = 3000; // milliseconds

async function keepRelease() {
  const page = await fetch(HOME, { cache: 'no-cache' });
  // In the middle of a deployment the host may give another release's page, whose files would not be here.
  if (!page.ok || !(await page.clone().text()).includes(`${RELEASE}/`)) throw new Error('not the page of this release');
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => `${RELEASE}/${file}`));
  await cache.put(HOME, page);
  await worker.skipWaiting();
}

/**
 * A tab loads its workers and its editor late, so an older release is kept for as long as a tab may be running it.
 * @param {ExtendableMessageEvent} report of its release, from a tab that may have been closed since
 */
async function dropOtherReleases({ data: release, source }) {
  const windows = await worker.clients.matchAll({ includeUncontrolled: true });
  const otherTab = windows.some(({ url, id }) => url.startsWith(HOME) && id !== /** @type {Client} */ (source).id);
  if (release !== RELEASE || otherTab || worker.registration.installing) return;
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answerWithPage(request) {
  const kept = await caches.match(HOME, { cacheName: CACHE });
  if (!kept) return fetch(request, { cache: 'no-cache' });
  try {
    const page = await fetch(request, { cache: 'no-cache', signal: AbortSignal.timeout(PATIENCE) });
    if (page.status >= 500 || page.status === 429) return kept;
    if (!page.ok) return page;
    // A host can also hang after its headers.
    return new Response(await page.blob(), page);
  } catch {
    return kept;
  }
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, '');
  if (request.mode === 'navigate' && [HOME, `${HOME}index.html`].includes(address)) return answerWithPage(request);
  return (await caches.match(request)) ?? fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(keepRelease()));
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener('message', (event) => event.waitUntil(dropOtherReleases(event)));
worker.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET') event.respondWith(answer(event.request));
});
