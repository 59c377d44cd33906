import { reportError } from './notices.js';

type Later = typeof import('./later.js');

export const later = (): Promise<Later> => import('./later.js');

/** Runs an action whose code is not part of the first screen, and reports its failure. */
export function withLater(action: (code: Later) => unknown): void {
  later().then(action).catch(reportError);
}
