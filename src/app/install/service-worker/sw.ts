import { hash } from '../../../core/random.js';

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: { url: string; revision: string | null }[] };

/** The build puts the list of the app's files here. */
const FILES = self.__WB_MANIFEST;
const { scope } = self.registration;
/** Caches are shared by a whole origin, which may hold other apps, or this one twice. */
const FAMILY = `flagstone ${scope} `;
const CACHE = FAMILY + hash(JSON.stringify(FILES), 0).toString(36);
const PAGE = new URL('index.html', scope).href;

async function storeFiles(): Promise<void> {
  const cache = await caches.open(CACHE);
  const store = async (url: string): Promise<void> => {
    const response = await fetch(url, { cache: 'no-cache' });
    // Some hosts answer for a missing file with their front page.
    const wrongKind = !url.endsWith('.html') && response.headers.get('content-type')?.includes('text/html');
    if (!response.ok || wrongKind) throw new Error(`${url} is missing.`);
    // A copy, since a navigation refuses a response that came by a redirect, as index.html does on some hosts.
    await cache.put(url, new Response(response.body, response));
  };
  await Promise.all([...new Set(FILES.map(file => file.url))].map(store));
}

/** An open tab may still be running an older version and loading its files, so those stay until a launch finds no other tab. */
async function dropOlderVersions(): Promise<void> {
  const windows = await self.clients.matchAll({ type: 'window' });
  const { installing, waiting } = self.registration;
  const names = await caches.keys();
  if (installing || waiting || windows.length > 1) return;
  await Promise.all(names.filter(name => name.startsWith(FAMILY) && name !== CACHE).map(name => caches.delete(name)));
}

async function answer(request: Request, url: string): Promise<Response> {
  const current = await caches.match(url, { cacheName: CACHE });
  // Files in assets/ are named after their content, so any version's copy is the right one.
  const older = !current && url.startsWith(`${scope}assets/`) ? await caches.match(url) : undefined;
  return current ?? older ?? fetch(request);
}

self.addEventListener('install', event => event.waitUntil(storeFiles()));
self.addEventListener('activate', event => event.waitUntil(self.clients.claim()));
self.addEventListener('message', event => {
  if (event.data?.type === 'SKIP_WAITING') void self.skipWaiting();
  if (event.data?.type === 'LAUNCHED') event.waitUntil(dropOlderVersions());
});
self.addEventListener('fetch', event => {
  const { request } = event;
  const url = request.url.replace(/[?#].*/, '');
  if (request.method !== 'GET' || !url.startsWith(scope)) return;
  const isApp = request.mode === 'navigate' && (url === scope || url === PAGE);

  event.respondWith(answer(request, isApp ? PAGE : url));
});
