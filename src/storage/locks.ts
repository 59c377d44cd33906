export type Release = () => void;

/**
 * Takes the lock on a game for this tab, or gives undefined if another tab still holds it after `patienceMs`.
 * Without Web Locks, as on plain HTTP, every claim succeeds.
 */
export function claimGame(id: string, patienceMs = 0): Promise<Release | undefined> {
  return new Promise(resolve => {
    const unlocked: Release = () => {};
    if (!navigator.locks) return resolve(unlocked);
    const options = patienceMs ? { signal: AbortSignal.timeout(patienceMs) } : { ifAvailable: true };
    navigator.locks
      .request(`flagstone:${id}`, options, lock =>
        lock ? new Promise<void>(release => resolve(release)) : resolve(undefined),
      )
      .catch(() => resolve(options.signal?.aborted ? undefined : unlocked));
  });
}
