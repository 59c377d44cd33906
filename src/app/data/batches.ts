/** How much more must be done, as a share of what is, before progress is shown again. */
const GROWTH = 0.25;

/**
 * Works through `items` a batch at a time, for as long as `work` gives true. Says whether it came to the end. Showing
 * progress goes over the whole list, so it is done ever more seldom, or a long list would cost its length squared.
 */
export async function inBatches<T>(
  items: readonly T[],
  size: number,
  work: (batch: T[]) => Promise<boolean>,
  onProgress: (left: number) => void,
): Promise<boolean> {
  for (let [done, shown] = [0, 0]; done < items.length; done += size) {
    if (done >= shown * (1 + GROWTH)) onProgress(items.length - (shown = done));
    if (!(await work(items.slice(done, done + size)))) return false;
  }
  return true;
}
