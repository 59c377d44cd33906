import type { SharedContext } from './context.js';

/** Shows how far the search for a board has come, and speaks only the first time. */
export function showProgress({ messages, solver, words }: SharedContext, progress: number): void {
  messages.show(
    () => ({ title: words('dealing'), progress, actions: [{ label: words('cancel'), run: () => solver.cancel() }] }),
    messages.current?.progress === undefined ? undefined : '',
  );
}
