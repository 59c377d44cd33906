import { Workbox } from 'workbox-window';
import { outbox } from '../data/outbox.js';
import { notify } from '../ui/notices.js';
import { language, languageChanged, strings } from '../locales/index.js';

/** Registers the service worker, and offers each new version. Nothing reloads until the player accepts. */
export function watchForUpdates(): void {
  if (!('serviceWorker' in navigator)) return;
  const workbox = new Workbox('./sw.js');
  const registered = workbox.register().catch(() => undefined);

  navigator.serviceWorker.controller?.postMessage({ type: 'LAUNCHED' });

  // A version that is on its way needs the language too, or an update with no signal would be in English.
  const keepLanguage = async (): Promise<void> => {
    const { installing, waiting, active } = (await registered) ?? {};
    for (const worker of [installing, waiting, active]) worker?.postMessage({ type: 'LANGUAGE', language });
  };
  languageChanged.listen(keepLanguage);
  void keepLanguage();

  const update = async (): Promise<void> => {
    // Another tab may have let the new version in already.
    if (!(await registered)?.waiting) return location.reload();
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    workbox.messageSkipWaiting();
  };
  const accept = async (): Promise<void> => {
    if (await outbox.flush()) return update();
    notify(
      {
        text: strings.updateWouldLose,
        action: { label: strings.updateAnyway, run: update },
        alert: true,
        lasting: true,
      },
      'update',
    );
  };
  let offered: ServiceWorker | undefined;
  const offer = async (): Promise<void> => {
    const { waiting, active } = (await registered) ?? {};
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
    const registration = await registered;
    // It fails whenever there is no signal, which is no news.
    await registration?.update().catch(() => {});
    // Workbox stops reporting after the first version that it did not register itself.
    registration?.installing?.addEventListener('statechange', offer);
  });
}
