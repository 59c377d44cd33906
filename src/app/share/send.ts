import { copy } from '../widgets/clipboard.js';
import { strings } from '../locales/index.js';

/** Opens the share sheet. Where there is none it copies the link, and perhaps the text before it. */
export async function send(url: string, text = '', copiesText = false): Promise<void> {
  try {
    await navigator.share({ text, url });
  } catch (error) {
    // The player closed the share sheet.
    if ((error as Error).name !== 'AbortError')
      await (copiesText ? copy(`${text}\n${url}`, strings.textCopied) : copy(url, strings.linkCopied));
  }
}
