import { Workbox } from 'workbox-window';
import { writesDone } from '../shell/database.js';
import { notify } from '../shell/notices.js';
import { strings } from '../strings.js';

/** Registers the service worker, and offers each new version. Nothing reloads until the player accepts. */
export function watchForUpdates(): void {
  if (!('serviceWorker' in navigator)) return;
  const workbox = new Workbox('./sw.js');
  const registered = workbox.register().catch(() => undefined);

  navigator.serviceWorker.controller?.postMessage({ type: 'LAUNCHED' });

  const accept = async (): Promise<void> => {
    await writesDone();
    // Another tab may have let the new version in already.
    if (!(await registered)?.waiting) return location.reload();
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    workbox.messageSkipWaiting();
  };
  const offer = (): void =>
    notify({ text: strings.updateReady, action: { label: strings.update, run: accept }, lasting: true }, 'update');

  workbox.addEventListener('waiting', offer);
  document.addEventListener('visibilitychange', async () => {
    if (document.hidden) return;
    const registration = await registered;
    if (registration?.waiting) offer();
    // It fails whenever there is no signal, which is no news.
    await registration?.update().catch(() => {});
    // Workbox stops reporting after the first version that it did not register itself.
    registration?.installing?.addEventListener(
      'statechange',
      () => registration.waiting && registration.active && offer(),
    );
  });
}
