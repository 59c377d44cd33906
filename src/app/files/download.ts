import { isInstalledOnIos } from '../install/install.js';
import { notify, reportError } from '../ui/notices.js';
import { strings } from '../locales/index.js';

/** The browser reads the file some time after the click. */
const DOWNLOAD_LIFE_MS = 60_000;

function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
}

export async function shareFiles(files: File[], onSaved: () => void, isOffered = false): Promise<void> {
  try {
    await navigator.share({ files });
    onSaved();
  } catch (error) {
    const { name } = error as Error;
    // The sheet opens only just after a tap, and making the file may have taken longer.
    const action = { label: strings.save, run: () => shareFiles(files, onSaved, true) };
    if (name === 'NotAllowedError' && !isOffered) notify({ text: strings.fileReady, action });
    else if (name !== 'AbortError') reportError(error);
  }
}

/** Hands files to the player, and calls `onSaved` unless they turn them down. An installed app on iOS cannot download. */
export function saveFiles(files: File[], onSaved: () => void = () => {}): void {
  if (isInstalledOnIos()) return void shareFiles(files, onSaved);
  files.forEach(download);
  onSaved();
}
