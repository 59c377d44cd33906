import { appChanged } from '../base/changes.js';

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

let offer: InstallOffer | undefined;

function setOffer(event?: Event): void {
  offer = event as InstallOffer | undefined;
  appChanged.emit();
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

/** An iPad calls itself a Mac. */
export const isIos = (): boolean =>
  /iPhone|iPad/.test(navigator.userAgent) || (/Mac/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

export const isInstalledOnIos = (): boolean => isIos() && isInstalled();

/** Safari, and every browser on iOS, clears a site that goes unvisited for a week, unless it is installed. */
export const isClearedWeekly = (): boolean => (isIos() || navigator.vendor.startsWith('Apple')) && !isInstalled();

/** Has the browser ask, and says whether it could. */
export function promptInstall(): boolean {
  const asked = offer?.prompt();
  setOffer();
  return asked !== undefined;
}

/** This page was opened by a link that someone sent, as an installed app on iOS never is. */
export const beganWithLink = /^#\/(play|daily)\b/.test(location.hash);
