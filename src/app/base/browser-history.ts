// Every entry of the browser's history is written here. A phone's Back should close an open sheet or dialog, and not
// leave the screen. `CloseWatcher` does that. Without it, a guard entry with the same address lies on top.
//
//   When the browser goes back          What happens
//   because this module asked it to     whoever asked goes on
//   from a guard, with a layer open     the top layer closes, and any that are left get a new guard
//   from a guard, with none open        the guard was stale, so it goes back once more
//   from any other entry                the address changes, and the app follows it

/** Only some browsers have it. */
declare const CloseWatcher: (new () => EventTarget & { destroy(): void }) | undefined;

/** WebKit throws at the 101st change of address in ten seconds. */
const REWRITE_MS = 300;

interface Entry {
  /** The address of the screen that led here, if that was one of ours. */
  from?: string;
  isGuard?: boolean;
  isGuarded?: boolean;
}

const entry = (): Entry => history.state ?? {};

/** What closes each open sheet or dialog, the topmost last. */
const layers: (() => unknown)[] = [];
/** The address of the guard, while that is the current entry. */
let guardedAt = entry().isGuard ? location.hash : undefined;
let afterGoingBack: (() => void) | undefined;
/** Since an address was last rewritten: the timer for the next, and the address that waits for it. */
let rewriting: { timer: number; hash?: string } | undefined;

function write(how: 'pushState' | 'replaceState', state: Entry, hash = location.hash): void {
  history[how](state, '', hash || null);
  guardedAt = state.isGuard ? hash : undefined;
}

function guard(): void {
  const { from, isGuard } = entry();
  if (isGuard || !layers.length) return;
  write('replaceState', { from, isGuarded: true });
  write('pushState', { from, isGuard: true });
}

/** It adds no entry. Chrome's Back skips all of a page's entries once one has been added with no tap before it. */
function watchForClose(Watcher: NonNullable<typeof CloseWatcher>, close: () => unknown): () => void {
  let watcher: InstanceType<typeof Watcher> | undefined;
  const watch = (): void => {
    watcher = new Watcher();
    watcher.addEventListener('close', async () => {
      await close();
      // Another sheet may have lain under the one that closed.
      if (watcher) watch();
    });
  };
  watch();
  return () => (watcher = void watcher?.destroy());
}

/** Has Back call `close`, until the function returned is called. A guard then stays, since going back takes time. */
export function openLayer(close: () => unknown): () => void {
  if (typeof CloseWatcher !== 'undefined') return watchForClose(CloseWatcher, close);
  layers.push(close);
  guard();
  return () => void (layers.includes(close) && layers.splice(layers.indexOf(close), 1));
}

export const cameFrom = (): string | undefined => entry().from;

/** Ends the wait for the next rewrite, and gives the address that was waiting, if any. */
function stopRewriting(): string | undefined {
  const { timer, hash } = rewriting ?? {};
  clearTimeout(timer);
  rewriting = undefined;
  return hash;
}

export function addEntry(hash: string): void {
  const [waiting, { isGuard, from }] = [stopRewriting(), entry()];
  if (waiting && !isGuard) write('replaceState', { from }, waiting);
  write(isGuard ? 'replaceState' : 'pushState', { from: location.hash }, hash);
}

function goBackBy(entries: number): Promise<void> {
  history.go(-entries);
  return new Promise(resolve => (afterGoingBack = resolve));
}

/** Gives the present screen's entry another address. */
export async function replaceEntry(hash: string): Promise<void> {
  stopRewriting();
  if (entry().isGuard) await goBackBy(1);
  write('replaceState', { from: cameFrom() }, hash);
}

/** The same, for an address that follows each keystroke or tap. It writes only a few times a second. */
export function keepInAddress(hash: string): void {
  if (rewriting) return void (rewriting.hash = hash);
  void replaceEntry(hash);
  const writeNext = (): void => {
    const next = stopRewriting();
    if (next) keepInAddress(next);
  };
  rewriting = { timer: window.setTimeout(writeNext, REWRITE_MS) };
}

export const leaveEntry = (): Promise<void> => goBackBy(entry().isGuard ? 2 : 1);

addEventListener('hashchange', stopRewriting);

addEventListener('popstate', async () => {
  const passedGuard = entry().isGuarded && guardedAt === location.hash;
  const waiting = afterGoingBack;
  guardedAt = entry().isGuard ? location.hash : undefined;
  afterGoingBack = undefined;
  if (waiting || !passedGuard) return waiting?.();
  if (!layers.length) return history.back();
  await layers.at(-1)!();
  guard();
});
