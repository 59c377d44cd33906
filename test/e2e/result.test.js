import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, eventually, PHONE, stored, useApp } from './support/app.js';
import { begin, board, cellAt, parts, read } from './support/boards.js';
import { choose, link, visit } from './support/player.js';
import { openWithHistory, winAtOnce } from './support/tour.js';

const app = useApp();

test('a result gives the time against the best, can be closed and opened, and plays again in a tap', async () => {
  const page = await openWithHistory(app, {}, PHONE);
  await page.getByRole('button', { name: /^Expert/ }).tap();
  await begin(page);
  await winAtOnce(page);
  await page.getByText(/New best, by 3:\d\d\.\d/).waitFor();
  await page.getByRole('img', { name: /^Recent winning times/ }).waitFor();
  await eventually(async () => {
    const [grid, sheet] = [await parts(page, 'board').boundingBox(), await parts(page, 'message').boundingBox()];
    return grid.y > 0 && grid.y + grid.height <= sheet.y && grid.height >= 30 * 14;
  });
  await button(page, 'Close').tap();
  await button(page, 'Result').tap();
  await page.getByText('New best').waitFor();
  await button(page, 'Play again').tap();
  await eventually(() => read(page, 'status'), 'ready');
});

test('the longest pause names what there was to find, and leads to it', async () => {
  const context = await app.context();
  await context.clock.install();
  const page = await app.open('settings', { context });
  await page.getByLabel('Racers’ figures').check();
  await visit(page, link('*.*/.../...', 6));
  await parts(page, 'start').waitFor();
  const reveal = (x, y) => board(page).evaluate((element, at) => element.reveal(...at), [x, y]);
  await reveal(0, 2);
  await page.clock.fastForward(61_000);
  await reveal(1, 0);
  await page.getByText(/^1:0\d\.\d on a 1-2-1$/).waitFor();
  assert.deepEqual(await page.locator('.result dd').allTextContents(), ['2', '0.03', '100%']);
  assert.equal(await page.getByRole('link', { name: 'Practise' }).getAttribute('href'), '#/learn/timed/1-2-1');
  await page.getByRole('link', { name: 'Your longest pause' }).click();
  await page.getByText('Pattern 1-2-1').first().waitFor();
});

test('Review opens a loss at its mistake, steps by key, shows odds only on request, and zooms', async () => {
  const page = await openWithHistory(app, {}, PHONE);
  const total = (await stored(page))['game:expert-6'].moves.length;
  const isAt = move => page.getByText(`Move ${move} of ${total}.`).waitFor();
  const pitch = async () => (await parts(page, 'cell').first().boundingBox()).width;
  await visit(page, 'review/expert-6');
  await isAt(total);
  await page.getByText('A mistake: the last move').waitFor();
  assert.equal(await read(page, 'odds'), false);
  await parts(page, 'open').first().tap();
  for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowRight']) await page.keyboard.press(key);
  await isAt(total - 1);
  await button(page, 'Next guess').tap();
  await isAt(total);
  await page.keyboard.press('o');
  await parts(page, 'odds').first().waitFor();
  const whole = await pitch();
  await choose(page, 'Zoom in');
  await eventually(async () => (await pitch()) > whole);
  await choose(page, 'Whole board');
  await eventually(pitch, whole);
});

test('the tap that loses a game does not press the result that rises under it', async () => {
  const rows = Array.from({ length: 14 }, (_, row) => (row === 13 ? '********' : row === 5 ? '*.*.*.*.' : '........'));
  const page = await app.open(link(rows.join('/'), 0), { ...PHONE, viewport: { width: 320, height: 568 } });
  await parts(page, 'start').tap();
  await page.evaluate(() =>
    addEventListener('click', event => (window.pressed ||= event.composedPath()[0].closest('button, a')?.textContent)),
  );
  await cellAt(page, 1, 13).tap();
  await button(page, 'Show why').waitFor();
  assert.deepEqual([await read(page, 'status'), await page.evaluate(() => window.pressed)], ['lost', undefined]);
  await button(page, 'New game').waitFor();
});
