import { appChanged } from '../changes.js';

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

let offer: InstallOffer | undefined;

function setOffer(event?: Event): void {
  offer = event as InstallOffer | undefined;
  appChanged.tell();
}

/** The browser makes its offer once, early, so it is kept for the Install button. */
export function watchForInstall(): void {
  addEventListener('beforeinstallprompt', event => {
    event.preventDefault();
    setOffer(event);
  });
  addEventListener('appinstalled', () => setOffer());
}

export const isInstalled = (): boolean => matchMedia('(display-mode: standalone)').matches;

/** Has the browser ask, and says whether it could. */
export function promptInstall(): boolean {
  const asked = offer?.prompt();
  setOffer();
  return asked !== undefined;
}
