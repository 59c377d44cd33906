import { html } from 'lit';
import { joined } from '../../page/language.js';
import { strings } from './en.js';
import { openDialog } from '../ui/dialog.js';
import { isIos, promptInstall } from './install.js';
import { describeOffline } from './offline.js';

/** Installs the app, or where a page may not ask, says how. */
export function install(): void {
  if (promptInstall()) return;
  const elsewhere = isSecureContext ? joined(strings.installElsewhere, describeOffline()) : strings.installNeedsHttps;
  openDialog(strings.install, () => html`<p>${isIos() ? strings.installOnIos : elsewhere}</p>`);
}
