// What many boards in a page cost, and how the work on a history grows with its length.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { quickLaunchOptions } from '../../scripts/browsers.js';
import { serve } from '../../scripts/serve.js';
import { DIST, figure, report, sum } from './measure.js';

const BOARDS = `<script type="module" src="embed/mine-board.js"></script>${'<mine-board no-guess></mine-board>'.repeat(50)}`;
const site = await serve(`${DIST}/app`, { pages: { '/boards.html': `<!doctype html>${BOARDS}` } });

/** Runs `work` in a browser of its own. It is given a page, and a function that lists the browser's processes. */
async function inBrowser(work) {
  const browser = await chromium.launch(quickLaunchOptions());
  const [session, page] = [await browser.newBrowserCDPSession(), await browser.newPage({ serviceWorkers: 'block' })];
  const processes = async () => (await session.send('SystemInfo.getProcessInfo')).processInfo;
  return work(page, processes).finally(() => browser.close());
}

await inBrowser(async (page, processes) => {
  await page.goto(`${site.url}boards.html`);
  await page.locator('mine-board [part~=cell]').last().waitFor();
  await sleep(10_000);
  const ids = (await processes()).filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const sizes = String(execFileSync('ps', ['-o', 'rss=', '-p', ids.join()]))
    .trim()
    .split(/\s+/);
  report('Fifty untouched no-guess boards: workers', page.workers().length);
  report('  resident memory of the page’s process', `${figure(Math.max(...sizes) / 1024)} MB`);
});

const [, GAME] = JSON.parse(readFileSync('test/fixtures/backup-format-1.json', 'utf8')).games;

/** Polls seldom, since that costs CPU too. */
const until = (page, isDone) => page.waitForFunction(isDone, undefined, { polling: 250, timeout: 0 });

const JOBS = {
  async 'Ordering History by 3BV/s'(page) {
    await page.getByLabel('Order').selectOption('speed');
    await until(page, () => !/Measuring/.test(document.querySelector('main').textContent));
  },
  async 'Searching for mistakes'(page) {
    await page.evaluate(() => (location.hash = '#/learn'));
    await page.locator('.tile.mistakes').waitFor();
    // The count of what is due shows before the search has ended.
    for (let done = false; !done; await sleep(250)) done = await page.evaluate(() => window.searchedLast());
  },
};

const cpuSeconds = count =>
  inBrowser(async (page, processes) => {
    await page.goto(`${site.url}#/settings`);
    await page.locator('main h1').waitFor();
    await page.evaluate(
      async ([game, count]) => {
        const done = request => new Promise(resolve => (request.onsuccess = () => resolve(request.result)));
        const database = await done(indexedDB.open('flagstone'));
        const store = database.transaction('keyval', 'readwrite').objectStore('keyval');
        for (let index = 0; index < count; index++)
          store.put({ ...game, id: `g${index}`, startedAt: game.startedAt + index }, `game:g${index}`);
        await new Promise(resolve => (store.transaction.oncomplete = resolve));
        window.searchedLast = () => done(database.transaction('keyval').objectStore('keyval').count('mistakes:g0'));
        location.hash = '#/history';
      },
      [GAME, count],
    );
    await page.locator('.games a').first().waitFor({ timeout: 0 });
    const used = async () => sum((await processes()).map(({ cpuTime }) => cpuTime));
    const seconds = [];
    for (const job of Object.values(JOBS)) {
      const before = await used();
      await job(page);
      seconds.push((await used()) - before);
    }
    return seconds;
  });

const [few, many] = [await cpuSeconds(2000), await cpuSeconds(20_000)];
Object.keys(JOBS).forEach((name, job) =>
  report(
    `${name}, 20,000 games over 2,000`,
    `${figure(many[job] / few[job])} (${figure(many[job])} s of CPU over ${figure(few[job])})`,
  ),
);
await site.stop();
