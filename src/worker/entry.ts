import { FlagstoneError, messageOf } from '../core/errors.js';
import { JOBS } from './jobs.js';
import type { Reply, Request } from './messages.js';

const PROGRESS_EVERY_MS = 150;

export function answer({ id, job, input }: Request, reply: (reply: Reply) => void): void {
  let toldAt = performance.now();
  const onProgress = (progress: number): void => {
    if (performance.now() - toldAt < PROGRESS_EVERY_MS) return;
    toldAt = performance.now();
    reply({ id, progress });
  };
  try {
    reply({ id, result: JOBS[job](input as never, onProgress) });
  } catch (error) {
    reply({ id, error: { code: error instanceof FlagstoneError ? error.code : undefined, message: messageOf(error) } });
  }
}

if ('WorkerGlobalScope' in globalThis) {
  addEventListener('message', event => answer(event.data, reply => postMessage(reply)));
}
