import { html } from 'lit';
import { openDialog } from '../ui/dialog.js';
import { notify } from '../ui/notices.js';
import { strings } from '../locales/index.js';

/** Puts text on the clipboard, or where the browser refuses, shows it to be copied. */
export async function copy(text: string, done: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify({ text: done });
  } catch {
    openDialog(
      strings.copyThis,
      () => html`<textarea readonly rows="4" aria-label=${strings.copyThis} .value=${text}></textarea>`,
    );
  }
}
