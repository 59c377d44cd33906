const CATEGORIES = ['blink.user_timing', 'disabled-by-default-devtools.timeline'];

/**
 * The main thread's CPU milliseconds for each frame drawn during `work`: script, style, layout and paint, with every
 * task since the frame before. `during` has the frames from the page's mark `from` to its mark `to`, and
 * `after` the rest.
 */
export async function framesOf(browser, page, work) {
  await browser.startTracing(page, { categories: CATEGORIES });
  await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const [from, to] = ['from', 'to'].map(name => traceEvents.find(event => event.name === name));
  const onMainThread = name =>
    traceEvents
      .filter(event => event.name === name && event.pid === from.pid && event.tid === from.tid)
      .filter(event => event.ts + event.dur >= from.ts)
      .sort((a, b) => a.ts - b.ts);
  const commits = onMainThread('Commit');
  const frames = { during: [], after: [] };
  let busyMs = 0;
  let part = frames.during;
  for (const task of onMainThread('RunTask')) {
    busyMs += (task.tdur ?? 0) / 1000;
    if (!commits.some(({ ts }) => ts >= task.ts && ts <= task.ts + task.dur)) continue;
    part.push(busyMs);
    busyMs = 0;
    if (task.ts + task.dur > to.ts) part = frames.after;
  }
  return frames;
}
