import { html, type TemplateResult } from 'lit';
import { joined } from '../../page/language.js';
import { progressLink } from '../travel/carrying.js';
import { copyProgress } from '../travel/copying.js';
import { reportError } from '../ui/notices.js';
import { closing, openDialog, type Dialog } from '../ui/dialog.js';
import { isIos, promptInstall } from './install.js';
import { describeOffline } from './offline.js';
import { strings } from '../locales/index.js';

const renderOnIos = (dialog: Dialog, link: Promise<string>): TemplateResult =>
  html`<p>${strings.installOnIos}</p>
    <p>${strings.keptApart}</p>
    <button class="primary" @click=${closing(dialog, () => link.then(copyProgress, reportError))}>
      ${strings.copyProgress}
    </button>`;

/** Installs the app, or where a page may not ask, says how. */
export function install(): void {
  if (promptInstall()) return;
  const elsewhere = isSecureContext ? joined(strings.installElsewhere, describeOffline()) : strings.installNeedsHttps;
  openDialog(strings.install, dialog => (isIos() ? renderOnIos(dialog, progressLink()) : html`<p>${elsewhere}</p>`));
}
