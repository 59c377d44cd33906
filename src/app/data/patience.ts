const GLANCE_MS = 250;

/** Waits for a screen's data, so that it opens whole; but not for long, since it can fill in later. */
export const briefly = (load: Promise<unknown>): Promise<unknown> =>
  Promise.race([load, new Promise(resolve => setTimeout(resolve, GLANCE_MS))]);
