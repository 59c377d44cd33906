import { reportError } from '../ui/notices.js';
import { loadFeature } from '../locales/index.js';

/** The files that the installed app is started with. Only some browsers have it. */
declare const launchQueue:
  { setConsumer(take: (launch: { files: FileSystemFileHandle[] }) => unknown): void } | undefined;

const open = (sources: [string] | File[]): unknown =>
  loadFeature(import('../files/open-many.js')).then(({ openAll }) => openAll(sources), reportError);

/** Opens whatever is dropped or pasted anywhere but in a field, and the files that the system hands to the app. */
export function listenForFiles(): void {
  const take = (event: Event, data: DataTransfer | null): void => {
    const [files, text] = [[...(data?.files ?? [])], data?.getData('text/plain')];
    const inField = (event.target as Element).matches?.('input, textarea');
    if ((!files.length && (!text || inField)) || document.querySelector('.disguised')) return;
    event.preventDefault();
    open(files.length ? files : [text!]);
  };
  addEventListener('dragover', event => event.preventDefault());
  addEventListener('drop', event => take(event, event.dataTransfer));
  addEventListener('paste', event => take(event, event.clipboardData));
  if (typeof launchQueue !== 'undefined')
    launchQueue.setConsumer(
      ({ files }) => files.length && Promise.all(files.map(file => file.getFile())).then(open, reportError),
    );
}
