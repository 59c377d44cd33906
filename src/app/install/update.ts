import { Workbox } from 'workbox-window';
import { outbox } from '../data/outbox.js';
import { notify } from '../ui/notices.js';
import { language, languageChanged, strings } from '../locales/index.js';
import { ensureOffline, installed, WORKER_URL } from './offline.js';

async function update(): Promise<void> {
  const waiting = (await navigator.serviceWorker?.getRegistration())?.waiting;
  // Another tab may have let the new version in already.
  if (!waiting) return location.reload();
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  waiting.postMessage({ type: 'SKIP_WAITING' });
}

async function accept(): Promise<void> {
  if (await outbox.flush()) return update();
  const action = { label: strings.updateAnyway, run: update };
  notify({ text: strings.updateWouldLose, action, alert: true, lasting: true }, 'update');
}

/** Fetches the host's version, and starts it. */
export async function updateNow(): Promise<void> {
  const registration = await navigator.serviceWorker?.getRegistration();
  await registration?.update().catch(() => {});
  await installed(registration?.installing);
  await accept();
}

/** Registers the service worker, and offers each new version. Nothing reloads until the player accepts. */
export function watchForUpdates(): void {
  if (!('serviceWorker' in navigator)) return;
  const workbox = new Workbox(WORKER_URL);
  const registered = workbox.register().catch(() => undefined);
  void registered.then(ensureOffline);

  // A first install that failed is followed by another registration.
  const registration = async (): Promise<Partial<ServiceWorkerRegistration>> =>
    (await registered.then(() => navigator.serviceWorker.getRegistration()).catch(() => undefined)) ?? {};

  navigator.serviceWorker.controller?.postMessage({ type: 'LAUNCHED' });

  // A version that is on its way needs the language too, or an update with no signal would be in English.
  const keepLanguage = async (): Promise<void> => {
    const { installing, waiting, active } = await registration();
    for (const worker of [installing, waiting, active]) worker?.postMessage({ type: 'LANGUAGE', language });
  };
  languageChanged.listen(keepLanguage);
  navigator.serviceWorker.addEventListener('controllerchange', keepLanguage);
  void keepLanguage();

  let offered: ServiceWorker | undefined;
  const offer = async (): Promise<void> => {
    const { waiting, active } = await registration();
    // A version can be reported twice, and a second offer would undo the player's answer to the first.
    if (!waiting || !active || waiting === offered) return;
    offered = waiting;
    notify(
      {
        text: strings.updateReady(outbox.failure === undefined),
        action: { label: strings.update, run: accept },
        lasting: true,
      },
      'update',
    );
  };

  workbox.addEventListener('waiting', offer);
  document.addEventListener('visibilitychange', async () => {
    if (document.hidden) return;
    offered = undefined;
    await offer();
    const current = await registration();
    // It fails whenever there is no signal, which is no news.
    await current.update?.().catch(() => {});
    // Workbox stops reporting after the first version that it did not register itself.
    current.installing?.addEventListener('statechange', offer);
  });
}
