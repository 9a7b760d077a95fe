// Keeps one release of the site for when there is no network. It never touches the saves.

const files = ['index.html', ...'@FILES@'.split(' ')];
// Other folders of the same host may have a Parlour of their own.
const family = `parlour ${registration.scope} `;
const release = `${family}@RELEASE@`;
const patienceMs = 3000;

addEventListener('install', (event) => {
  // A release's own files never change, and the page has only just loaded them.
  const requests = files.map((file) => new Request(file, { cache: file.startsWith('@RELEASE@/') ? 'force-cache' : 'no-cache' }));
  event.waitUntil(caches.open(release).then((cache) => cache.addAll(requests)).then(() => skipWaiting()));
});

addEventListener('activate', (event) => event.waitUntil((async () => {
  for (const name of await caches.keys()) {
    if (name.startsWith(family) && name !== release) await caches.delete(name);
  }
  await clients.claim();
})()));

/** The server's page names the newest release, so it is preferred to the cached one. */
async function newestPage(request) {
  const fetched = fetch(request, { cache: 'no-cache' });
  const kept = await caches.match('index.html', { cacheName: release });
  if (!kept) return fetched;
  const late = new Promise((resolve) => setTimeout(resolve, patienceMs));
  const response = await Promise.race([fetched.catch(() => null), late]);
  if (response?.ok || response?.type === 'opaqueredirect') return response;
  // This is a copy, since a response that was redirected cannot answer a navigation.
  return new Response(kept.body, kept);
}

addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const file = (origin + pathname).slice(registration.scope.length);
  if (file === '' || file === 'index.html') {
    event.respondWith(newestPage(event.request));
  } else if (files.includes(file)) {
    event.respondWith(caches.match(file, { cacheName: release }).then((kept) => kept ?? fetch(event.request)));
  }
});
