import { FlagstoneError } from '../core/errors.js';
import { LOADERS, type Jobs } from './jobs.js';
import type { Reply, Request } from './messages.js';

const PROGRESS_EVERY_MS = 150;

export async function answer({ id, job, input }: Request, reply: (reply: Reply) => void): Promise<void> {
  const loaded = await LOADERS[job]().catch(unloaded => reply({ id, unloaded: String(unloaded) }));
  if (!loaded) return;
  let toldAt = performance.now();
  const onProgress = (progress: number): void => {
    if (performance.now() - toldAt < PROGRESS_EVERY_MS) return;
    toldAt = performance.now();
    reply({ id, progress });
  };
  try {
    reply({ id, result: (loaded.JOBS as Jobs)[job](input as never, onProgress) });
  } catch (error) {
    // An error of a class of its own loses its fields on the way between threads.
    if (error instanceof FlagstoneError)
      reply({ id, refusal: { code: error.code, message: error.phrase ?? error.message } });
    else reply({ id, thrown: error });
  }
}

if ('WorkerGlobalScope' in globalThis) {
  addEventListener('message', event => answer(event.data, reply => postMessage(reply)));
}
