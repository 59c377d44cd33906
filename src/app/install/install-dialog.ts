import { html } from 'lit';
import { strings } from '../locales/index.js';
import { openDialog } from '../ui/dialog.js';
import { promptInstall } from './install.js';

/** Installs the app, or where a page may not ask, says how. */
export function install(): void {
  if (promptInstall()) return;
  // An iPad calls itself a Mac.
  const isIos =
    /iPhone|iPad/.test(navigator.userAgent) || (/Mac/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);
  const steps = isIos ? strings.installOnIos : isSecureContext ? strings.installElsewhere : strings.installNeedsHttps;
  openDialog(strings.install, () => html`<p>${steps}</p>`);
}
