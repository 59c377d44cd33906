/** This tab's hold on a game, or on a piece of work. */
export interface TabLock {
  release(): void;
}

interface Claim {
  /** How long to wait for another tab to let go; `Infinity` for a game that no other tab should have. */
  patienceMs?: number;
  /** Takes the lock from its holder. */
  steal?: boolean;
  /** Called if another tab steals it. */
  onLost?(): void;
}

/** After a reload, the page that went may take a moment to let go. */
export const RELOAD_PATIENCE_MS = 400;
const TURN_MS = 4000;

/** Letting go takes a moment, which a claim by this same tab must not take for another tab's hold. */
const releasing = new Map<string, Promise<unknown>>();

function request(id: string, options: LockOptions, onLost?: () => void): Promise<TabLock | undefined> {
  return new Promise(resolve => {
    let granted = false;
    const held = navigator.locks
      .request(`flagstone:${id}`, options, lock => {
        if (!lock) return resolve(undefined);
        granted = true;
        return new Promise<void>(letGo => {
          const release = (): void => {
            onLost = undefined;
            releasing.set(
              id,
              held.finally(() => releasing.delete(id)),
            );
            letGo();
          };
          resolve({ release });
        });
      })
      .catch(() => {
        if (granted) onLost?.();
        // Where storage is denied so are locks, and there is nothing to guard.
        else resolve(options.signal?.aborted ? undefined : { release: () => {} });
      });
  });
}

/** Takes the lock of that name, such as a game's id, or gives undefined if another tab keeps it. Without Web Locks, as on plain HTTP, every claim succeeds. */
export async function claimLock(
  id: string,
  { patienceMs = 0, steal, onLost }: Claim = {},
): Promise<TabLock | undefined> {
  if (!navigator.locks) return { release: () => {} };
  if (releasing.has(id)) await releasing.get(id);
  if (steal || patienceMs === Infinity) return request(id, { steal }, onLost);
  // Asked first with no deadline, which on a busy device could pass before a free lock is granted.
  const lock = await request(id, { ifAvailable: true }, onLost);
  return lock || !patienceMs ? lock : request(id, { signal: AbortSignal.timeout(patienceMs) }, onLost);
}

/** Runs `work` while no other tab runs work of the same name. A tab that has not finished in a few seconds may be frozen. */
export async function oneTabAtATime<T>(name: string, work: () => Promise<T>): Promise<T> {
  const lock = await claimLock(name, { patienceMs: TURN_MS });
  return work().finally(() => lock?.release());
}
