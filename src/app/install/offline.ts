import { joined } from '../../page/language.js';
import { appChanged } from '../base/changes.js';
import { strings } from '../locales/index.js';
import { notify, withdraw } from '../ui/notices.js';

const TOPIC = 'offline';

export const WORKER_URL = './sw.js';

/** The service worker takes a page over only once it has every file. */
export const describeOffline = (): string =>
  navigator.serviceWorker?.controller ? strings.worksOffline : strings.notOffline;

/** Kept when a service worker has been installed, or has failed to be. */
export const installed = (worker: ServiceWorker | null | undefined): Promise<unknown> | undefined =>
  worker?.state === 'installing'
    ? new Promise(resolve => worker.addEventListener('statechange', resolve, { once: true }))
    : undefined;

/** Sees the first install through, and says so if it fails. */
export async function ensureOffline(): Promise<void> {
  const { serviceWorker } = navigator;
  if (serviceWorker.controller) return;
  serviceWorker.oncontrollerchange = () => appChanged.emit();
  withdraw(TOPIC);
  const hasFailed = await serviceWorker.register(WORKER_URL).then(
    async registration => {
      const worker = registration?.installing;
      await installed(worker);
      return worker?.state === 'redundant' && !registration.active;
    },
    // A browser that forbids it will not change its mind.
    error => error instanceof TypeError,
  );
  if (!hasFailed) return;
  const action = { label: strings.retry, run: ensureOffline };
  notify({ text: joined(strings.notOffline, strings.offlineFailed), action, lasting: true }, TOPIC);
  addEventListener('online', ensureOffline, { once: true });
}

/** The codes of the languages that this device has kept for offline play. */
export async function keptLanguages(): Promise<string[]> {
  const keys = await Promise.all((await caches.keys()).map(async name => (await caches.open(name)).keys()));
  return keys.flat().flatMap(({ url }) => /\/language\.(\w+)\./.exec(url)?.[1] ?? []);
}
