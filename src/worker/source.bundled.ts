// Stands in for source.ts in the app and the embed files, so that one build serves the worker and the main thread.
import path from './flagstone-solver.ts?worker&url';
import type { Answerer } from './messages.js';

const url = new URL(path, import.meta.url);

export function startWorker(): Worker {
  if (url.origin === location.origin) return new Worker(url, { type: 'module' });
  // A worker's script must be of the page's origin, but it may import from another.
  const loader = URL.createObjectURL(new Blob([`import ${JSON.stringify(url)}`], { type: 'text/javascript' }));
  try {
    return new Worker(loader, { type: 'module' });
  } finally {
    URL.revokeObjectURL(loader);
  }
}

export const importAnswerer = (): Promise<Answerer> => import(/* @vite-ignore */ url.href);
