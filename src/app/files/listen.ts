import { reportError } from '../ui/notices.js';

/** Opens whatever is dropped or pasted anywhere but in a field. */
export function listenForFiles(): void {
  const take = (event: Event, data: DataTransfer | null): void => {
    const sources = data?.files.length ? [...data.files] : [data?.getData('text/plain') ?? ''].filter(Boolean);
    const inField = (event.target as Element).matches?.('input, textarea') && !data?.files.length;
    if (!sources.length || inField || document.querySelector('.disguised')) return;
    event.preventDefault();
    import('./open.js').then(({ openAll }) => openAll(sources), reportError);
  };
  addEventListener('dragover', event => event.preventDefault());
  addEventListener('drop', event => take(event, event.dataTransfer));
  addEventListener('paste', event => take(event, event.clipboardData));
}
