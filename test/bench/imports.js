// How the time and the memory to import a ZIP of replays grow with it.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { chromium } from 'playwright-core';
import { quickLaunchOptions } from '../../scripts/browsers.js';
import { serve } from '../../scripts/serve.js';
import { clumsyGame } from '../support/clumsy.js';
import { DIST, figure, importBuilt, report, times } from './measure.js';

const { formatReplay, LEVELS } = await importBuilt('mines/index.js');
const [site, folder] = [await serve(`${DIST}/app`), mkdtempSync(join(tmpdir(), 'flagstone-'))];
const games = times(200, seed => clumsyGame(`bench ${seed}`, LEVELS.expert));

/** Each is another game, since its last move comes at another time. */
function replayOf(index) {
  const { moves, elapsedMs, ...game } = games[index % games.length];
  const endMs = elapsedMs + 20 * index;
  return formatReplay({ ...game, moves: moves.with(-1, moves.at(-1).with(0, endMs)), elapsedMs: endMs }, 'evf');
}

for (const count of [1000, 10_000]) {
  const file = join(folder, `${count}.zip`);
  writeFileSync(file, zipSync(Object.fromEntries(times(count, index => [`${index}.evf`, replayOf(index)]))));
  const browser = await chromium.launch(quickLaunchOptions());
  const page = await browser.newPage({ serviceWorkers: 'block' });
  const session = await page.context().newCDPSession(page);
  await page.goto(`${site.url}#/settings`);
  await page.getByRole('button', { name: 'Restore or import' }).click();
  let [most, isDone] = [0, false];
  const startedAt = performance.now();
  await page.getByLabel('Choose a file').setInputFiles(file);
  const done = page
    .getByText(`Added ${count.toLocaleString('en')} replays`)
    .waitFor({ timeout: 0 })
    .then(() => (isDone = true));
  while (!isDone) {
    await session.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
    most = Math.max(most, usedSize + backingStorageSize);
    await Promise.race([done, page.waitForTimeout(2000)]).catch(() => {});
  }
  report(
    `Importing ${count} Expert replays`,
    `${figure((performance.now() - startedAt) / 1000)} s; at most ${figure(most / 2 ** 20)} MB in use`,
  );
  await browser.close();
}
await site.stop();
rmSync(folder, { recursive: true });
