import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { launchOptions } from '../../scripts/browsers.js';
import { serve } from '../../scripts/serve.js';
import { controlled, PHONE, stored } from '../e2e/support/app.js';
import { cellAt, centreOf, parts, read } from '../e2e/support/boards.js';
import { framesOf } from './frames.js';
import { DIST, figure, percentile, report, sum, times, withInterval } from './measure.js';

const [browser, site] = [await chromium.launch(launchOptions()), await serve(`${DIST}/app`)];
const p95 = values => `${figure(percentile(values, 0.95))} ms (mean ${withInterval(values)}, ${values.length} samples)`;

/** A phone with the app open. `onBoard` runs a function of the board in the page. */
async function phone(slowdown) {
  const page = await browser.newPage(PHONE);
  await page.addInitScript(
    () => (window.painted = () => new Promise(resolve => requestAnimationFrame(() => setTimeout(resolve)))),
  );
  await page.goto(site.url);
  await controlled(page);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  return { page, session, onBoard: (work, value) => page.locator('mine-board').evaluate(work, value) };
}

async function moves() {
  const { page, session, onBoard } = await phone(4);
  await onBoard(async board => {
    Object.assign(board, { level: 'expert', seed: 'bench', grade: undefined });
    await board.reveal(8, 8);
    let start;
    window.costs = [];
    addEventListener('pointerup', () => (start = performance.now()), { capture: true });
    // The board's update and the app's save have both run by the time the event reaches the window again.
    addEventListener('pointerup', () => window.costs.push(performance.now() - start));
  });
  const { mined } = (await read(page, 'record')).layout;
  const tapSome = async (count, pick) => {
    for (let cell = 0, tapped = 0; tapped < count; cell = (cell + 1) % 480) {
      const target = cell % 30 < 24 && pick(cell) && cellAt(page, Math.floor(cell / 30), cell % 30);
      if (!target || (await target.getAttribute('part')).includes('open')) continue;
      await page.touchscreen.tap(...Object.values(await centreOf(target)));
      tapped++;
    }
    return page.evaluate(() => window.costs.splice(0));
  };
  report('A move on Expert, input to updated DOM', p95(await tapSome(100, cell => !mined.includes(cell))));
  await page.getByRole('button', { name: 'Flag' }).tap();
  for (const length of [0, 20_000]) {
    await onBoard((board, length) => {
      const { record } = board;
      board.load({
        ...record,
        id: `long ${length}`,
        moves: [...record.moves, ...Array(length).fill([record.elapsedMs, 'reveal', 248])],
      });
    }, length);
    await page.evaluate(() => window.painted().then(() => window.costs.splice(0)));
    report(`A flag with its save, after ${length + 100} moves`, p95(await tapSome(40, cell => mined.includes(cell))));
  }
  await page.evaluate(() => {
    addEventListener('pointerup', () => performance.mark('from'), { capture: true });
    addEventListener('pointerup', () => performance.mark('to'));
  });
  const painted = () => session.send('Runtime.evaluate', { expression: 'painted()', awaitPromise: true });
  const frames = [];
  for (const cell of mined.filter(cell => cell % 30 < 24).slice(0, 40)) {
    const touchPoints = [await centreOf(cellAt(page, Math.floor(cell / 30), cell % 30))];
    const { during } = await framesOf(browser, page, async () => {
      await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      await painted();
    });
    frames.push(sum(during));
  }
  report('A flag, to the end of its frame', p95(frames));
  await page.close();
}

async function largest() {
  const { page, session, onBoard } = await phone(4);
  await onBoard(board => {
    const scroller = board.shadowRoot.querySelector('.scroller');
    window.board = board;
    window.markAt = (type, name) =>
      new Promise(done => scroller.addEventListener(type, () => done(performance.mark(name)), { once: true }));
    window.mounted = async () => {
      do await window.painted();
      while (board.shadowRoot.querySelector('[role=grid] > svg'));
    };
  });
  // Not through Playwright's own script, whose work would be counted.
  const run = code =>
    session.send('Runtime.evaluate', {
      expression: `new Promise(done => setTimeout(async () => { ${code}; done(mounted()); }))`,
      awaitPromise: true,
    });
  const timed = code =>
    framesOf(browser, page, () => run(`performance.mark('from'); await ${code}; performance.mark('to')`));
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  /** A finger that moves 8 px across and 16 down each frame, then lets go with momentum. */
  const swipe = (frames, direction) =>
    framesOf(browser, page, async () => {
      const at = step => ({ x: 200 - direction * 8 * (step - 16), y: 380 - direction * 16 * (step - 16) });
      await run("markAt('scroll', 'from'); window.stopped = markAt('scrollend', 'to')");
      await touch('touchStart', at(0));
      const steps = times(frames, step => sleep(step * 16).then(() => touch('touchMove', at(step + 1))));
      await Promise.all([...steps, sleep(frames * 16).then(() => touch('touchEnd'))]);
      await run('await stopped');
    });
  const [shows, floods, pans, swipes] = [[], [], [], []];
  for (let round = 0; round < 40; round++) {
    await run('await Object.assign(board, { cols: 9, rows: 9, mines: 1, noGuess: false }).updateComplete');
    shows.push(await timed('Object.assign(board, { cols: 255, rows: 255 }).updateComplete'));
    floods.push(await timed('board.reveal(5, 5)'));
  }
  await run("await Object.assign(board, { mines: 3000, firstMove: 'opening', seed: 'bench' }).reveal(5, 5)");
  for (const direction of [1, -1]) pans.push(await swipe(300, direction));
  for (let round = 0; round < 12; round++) swipes.push(await swipe(32, round < 6 ? 1 : -1));
  const reportRest = (what, runs) => {
    report(`  each later frame of ${what}, until all is mounted`, p95(runs.flatMap(({ after }) => after)));
    report(`  those frames of ${what} together`, p95(runs.map(({ after }) => sum(after))));
  };
  report('Showing 255×255', p95(shows.map(({ during }) => sum(during))));
  reportRest('showing', shows);
  report('Flooding all of it', p95(floods.map(({ during }) => sum(during))));
  reportRest('a flood', floods);
  report('A frame of panning across it', p95(pans.flatMap(({ during }) => during)));
  report('A frame of short swipes', p95(swipes.flatMap(({ during }) => during)));
  report('  the first of a swipe', p95(swipes.map(({ during }) => during[0])));
  reportRest('a swipe', swipes);
  report('Cells in the DOM', await parts(page, 'cell').count());
  await page.close();
}

async function memory() {
  const { page, session, onBoard } = await phone(1);
  for (const games of [100, 400]) {
    await onBoard(async (board, games) => {
      for (let game = 0; game < games; game++) {
        await board.reveal(4, 4);
        await board.reveal(board.record.layout.mined[0] % 9, Math.floor(board.record.layout.mined[0] / 9));
        board.restart();
      }
    }, games);
    await stored(page);
    await session.send('HeapProfiler.collectGarbage');
    report(
      `Memory after ${games === 100 ? 100 : 500} games`,
      `${figure((await session.send('Runtime.getHeapUsage')).usedSize / 2 ** 20)} MB, ${(await session.send('Memory.getDOMCounters')).nodes} nodes`,
    );
  }
  await page.close();
}

async function history() {
  const { page, onBoard } = await phone(1);
  // A launch goes to the board only while a game is in progress.
  await onBoard(board => Object.assign(board, { seed: 'bench' }).reveal(4, 4));
  const until = selector =>
    page.evaluate(async selector => {
      while (!(
        document.querySelector(selector) ?? document.querySelector('mine-board')?.shadowRoot?.querySelector(selector)
      ))
        await window.painted();
      return performance.now();
    }, selector);
  const [game] = JSON.parse(readFileSync('test/fixtures/backup-format-1.json', 'utf8')).games.slice(1);
  for (const count of [0, 20_000]) {
    await page.evaluate(
      async ([game, count]) => {
        const database = await new Promise(
          resolve => (indexedDB.open('flagstone').onsuccess = event => resolve(event.target.result)),
        );
        const store = database.transaction('keyval', 'readwrite').objectStore('keyval');
        for (let index = 0; index < count; index++)
          store.put({ ...game, id: `g${index}`, startedAt: game.startedAt + index }, `game:g${index}`);
        await new Promise(resolve => (store.transaction.oncomplete = resolve));
      },
      [game, count],
    );
    const [launches, openings] = [[], []];
    // The first round builds the summaries, and is left out.
    for (let round = 0; round < 11; round++) {
      await page.goto('about:blank');
      await page.goto(site.url, { waitUntil: 'commit' });
      launches.push(await until('[part~=cell]'));
      const start = await page.evaluate(() => ((location.hash = '#/history'), performance.now()));
      openings.push((await until('history-screen :not([hidden]) > .card')) - start);
    }
    report(`Launch with ${count} games, at full speed`, `${withInterval(launches.slice(1))} ms`);
    report(`Opening History with ${count} games, at full speed`, `${withInterval(openings.slice(1))} ms`);
  }
  await page.close();
}

report('Chromium at 390×844, CPU slowed four times, p95', browser.version());
for (const measure of [moves, largest, memory, history]) await measure();
await Promise.all([browser.close(), site.stop()]);
