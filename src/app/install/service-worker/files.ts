// This version's files, in a cache that it shares with the versions before and after it.

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: { url: string; integrity: string }[] };

export const { scope } = self.registration;
/** Caches are shared by a whole origin, which may hold other apps, or this one twice. */
export const FAMILY = `flagstone ${scope} `;
export const CACHE = `${FAMILY}files`;

/** The build lists each file with a hash that its content must match. So a version installs whole or not at all. */
export const HASHES = new Map(self.__WB_MANIFEST.map(({ url, integrity }) => [scope + url, integrity]));

/** These are named after their content, so any version's copy is the right one. */
export const isAsset = (url: string): boolean => url.startsWith(`${scope}assets/`);

export const keyOf = (url: string): string => (isAsset(url) ? url : `${url}?${encodeURIComponent(HASHES.get(url)!)}`);

export const keptKeys = async (): Promise<string[]> => (await (await caches.open(CACHE)).keys()).map(({ url }) => url);

export async function download(url: string): Promise<Response> {
  const response = await fetch(url, { integrity: HASHES.get(url), cache: isAsset(url) ? 'default' : 'no-cache' });
  // A host may redirect index.html, and a response that says so cannot answer a navigation.
  return new Response(await response.blob(), response);
}

export const kept = (url: string): Promise<Response | undefined> =>
  caches.match(keyOf(url), { cacheName: CACHE, ignoreVary: true });

export const put = async (url: string, response: Response): Promise<void> =>
  (await caches.open(CACHE)).put(keyOf(url), response);

/** Fetches a file unless the cache has it. */
export async function keep(url: string): Promise<void> {
  if (!(await kept(url))) await put(url, await download(url));
}
