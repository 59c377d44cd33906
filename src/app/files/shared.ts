import { openAll } from './open-many.js';
import { headOf, looksLikeBackup } from './open.js';
import { strings } from '../locales/index.js';

/** What another app has shared, which the service worker holds until it is asked. */
function askForShared(): Promise<FormDataEntryValue[]> {
  const { port1, port2 } = new MessageChannel();
  const worker = navigator.serviceWorker?.controller;
  worker?.postMessage({ type: 'SHARED' }, [port2]);
  return new Promise(resolve => (worker ? (port1.onmessage = ({ data }) => resolve(data)) : resolve([])));
}

export async function openShared(): Promise<void> {
  const entries = await askForShared();
  const files = entries.filter(entry => entry instanceof File).filter(file => file.size);
  const sources: [string] | File[] = files.length
    ? files
    : [entries.filter(entry => typeof entry === 'string').join('\n')];
  if (!entries.length) throw new Error(strings.shareLost);
  // Any site can post a form to the address of shares, and a backup is restored without a question.
  if ((await Promise.all(sources.map(headOf))).some(looksLikeBackup)) throw new Error(strings.sharedBackup);
  await openAll(sources);
}
