import { CACHE, download, FAMILY, HASHES, isAsset, keep, kept, keptKeys, keyOf, put, scope } from './files.js';
import { handOver, takeShare } from './sharing.js';

declare const self: ServiceWorkerGlobalScope;

const PAGE = `${scope}index.html`;

const languageOf = (url: string): string | undefined => /language\.([\w-]+)\.[^/]+$/.exec(url)?.[1];

/** The files of these languages, where undefined stands for the files of none. */
const filesIn = (languages: (string | undefined)[]): string[] =>
  [...HASHES.keys()].filter(url => languages.includes(languageOf(url)));

/** The languages that pages have said they are in. */
const inUse: string[] = [];

/** It takes one file at a time, to leave the page its signal. Of the languages, it takes those that the player has used. */
async function install(): Promise<void> {
  for (const url of filesIn([undefined])) await keep(url);
  const languages = [...inUse, ...(await keptKeys()).flatMap(key => languageOf(key) ?? [])];
  for (const url of filesIn(languages.length ? languages : ['en'])) await keep(url);
}

function keepLanguage(language: string): Promise<unknown> {
  inUse.push(language);
  return refill(language);
}

/** An open tab may still be running an older version and loading its files, so those stay until a launch finds no other tab. */
async function dropOlderVersions(): Promise<void> {
  const [cache, keys, wanted] = [await caches.open(CACHE), await keptKeys(), [...HASHES.keys()].map(keyOf)];
  const windows = await self.clients.matchAll({ type: 'window' });
  const { installing, waiting } = self.registration;
  if (installing || waiting || windows.length > 1) return;
  await Promise.all(keys.map(key => wanted.includes(key) || cache.delete(key)));
  const names = (await caches.keys()).filter(name => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(names.map(name => caches.delete(name)));
}

/** Fetches whatever of a language, or of the rest, the cache lacks. A browser may have dropped it. */
const refill = (language?: string): Promise<unknown> => Promise.allSettled(filesIn([language]).map(keep));

async function fileAt(url: string, event: FetchEvent): Promise<Response> {
  const found = await kept(url);
  if (found) return found;
  const response = await download(url);
  event.waitUntil(put(url, response.clone()));
  return response;
}

async function answer(event: FetchEvent, url: string): Promise<Response> {
  // If the cache is empty and the host has moved on to another version, the host's file is the only one there is.
  if (HASHES.has(url)) return fileAt(url, event).catch(() => fetch(event.request));
  return (isAsset(url) && (await caches.match(url))) || fetch(event.request);
}

self.addEventListener('install', event => event.waitUntil(install()));
self.addEventListener('activate', event => event.waitUntil(self.clients.claim()));
self.addEventListener('message', event => {
  if (event.data?.type === 'SKIP_WAITING') void self.skipWaiting();
  if (event.data?.type === 'SHARED') handOver(event);
  if (event.data?.type === 'LANGUAGE') event.waitUntil(keepLanguage(event.data.language));
  if (event.data?.type === 'LAUNCHED') event.waitUntil(Promise.all([dropOlderVersions(), refill()]));
});
self.addEventListener('fetch', event => {
  const { request } = event;
  const url = request.url.replace(/[?#].*/, '');
  if (request.method === 'POST' && url === `${scope}share`) event.respondWith(takeShare(event, scope));
  if (request.method !== 'GET' || !url.startsWith(scope)) return;
  event.respondWith(answer(event, request.mode === 'navigate' && url === scope ? PAGE : url));
});
