import { html, type TemplateResult } from 'lit';
import { icon } from '../../../page/icon.js';
import { go } from '../../base/navigation.js';
import { loadFeature, strings } from '../../locales/index.js';
import { reportError } from '../../ui/notices.js';
import { PASTE } from '../../widgets/icons.js';

/** Where the browser keeps the clipboard to itself, or it holds something else, the player pastes into a field. */
export async function paste(): Promise<void> {
  const text = await navigator.clipboard?.readText().catch(() => '');
  const [route] = /(?<=#\/)(progress|play)\/[\w-]+/.exec(text ?? '') ?? [];
  if (route) await go(route);
  else (await loadFeature(import('../../files/open-dialog.js'))).openImportDialog();
}

export const renderPaste = (): TemplateResult =>
  html`<button @click=${() => paste().catch(reportError)}>${icon(PASTE)}${strings.pasteProgress}</button>`;
