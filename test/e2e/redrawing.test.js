// How much of the board the browser works on, counted from its trace.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fixedSettings, newMineRecord } from '../../src/mines/rules/record.ts';
import { eventually, useApp } from './support/app.js';
import { board, read } from './support/boards.js';

const app = useApp();

/** An Expert-sized board on which only the top left cell is still to be opened. */
async function nearlyWon() {
  const page = await app.open();
  const layout = { width: 30, height: 16, mined: [1, 30, 31] };
  const record = newMineRecord(fixedSettings(layout), layout, { id: 'nearly won', startedAt: 0 });
  await board(page).evaluate((element, record) => (element.load(record), element.reveal(29, 15)), record);
  await page.locator('.aside .card').first().waitFor();
  await painted(page);
  return page;
}

const painted = page => page.evaluate(() => new Promise(resolve => requestAnimationFrame(() => setTimeout(resolve))));

async function countRestyled(page, work) {
  await app.browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline.invalidationTracking'] });
  await work();
  await painted(page);
  const { traceEvents } = JSON.parse(await app.browser.stopTracing());
  const restyled = traceEvents.filter(({ name }) => name === 'StyleRecalcInvalidationTracking');
  return new Set(restyled.map(({ args }) => args.data.nodeId)).size;
}

test('neither a flag nor a win has the cells that stay the same styled again', async () => {
  const page = await nearlyWon();
  for (const [move, x, status] of [
    ['flag', 1, 'playing'],
    ['reveal', 0, 'won'],
  ]) {
    const count = await countRestyled(page, () =>
      board(page).evaluate((element, [move, x]) => element[move](x, 0), [move, x]),
    );
    assert.equal(await read(page, 'status'), status);
    assert.ok(count > 0 && count < 240, `${count} elements were styled again, on a board of 480 cells`);
  }
});

test('a board follows the font of a page that changes an attribute in every frame', async () => {
  const page = await nearlyWon();
  await page.evaluate(() => {
    const animate = time => {
      document.body.dataset.time = time;
      requestAnimationFrame(animate);
    };
    animate(0);
  });
  await painted(page);
  const frame = board(page).locator('.frame');
  const setFont = font => page.evaluate(font => (document.body.style.fontFamily = font), font);
  const fontNow = () => frame.evaluate(element => getComputedStyle(element).fontFamily);
  await setFont('monospace');
  await eventually(fontNow, 'monospace');
  await setFont('initial');
  await eventually(fontNow, 'system-ui, sans-serif');
});
