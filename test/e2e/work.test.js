// Work that is not a move is kept, and timed, like one.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, eventually, goTo, stored, useApp } from './support/app.js';
import { begin, cellAt, lose, parts, read, reload, saved } from './support/boards.js';
import { task } from './support/learn.js';
import { choose, idOf, link, marksOf, openLevel, playTo, stroke, visit } from './support/player.js';

const app = useApp();

/** A peg daily with one pencil mark, as the day ends. */
async function pencilUntilMidnight() {
  const context = await app.context({ timezoneId: 'UTC' });
  await context.clock.install({ time: '2026-03-02T23:58:00Z' });
  const page = await app.open('daily/pegs', { context });
  await stroke(page, 0);
  const { id, puzzle } = await read(page, 'record');
  await page.clock.fastForward('03:00');
  return { page, id, puzzle };
}

/** Today's daily would have come by the time that a link to the same day's mines has been dealt. */
async function settle(page) {
  await visit(page, 'daily');
  await page.locator('mines-screen').waitFor();
  await goTo(page, 'Pegs');
}

test('a peg daily with only pencil marks stays past midnight, and Resume opens it', async () => {
  const { page, id } = await pencilUntilMidnight();
  await settle(page);
  assert.deepEqual([await idOf(page), await marksOf(page)], [id, 1]);
  await openLevel(page, 'Trail', 1);
  await goTo(page, 'History');
  await button(page, 'Resume').click();
  await page.locator('pegs-screen').waitFor();
  await settle(page);
  assert.equal(await idOf(page), id);
});

test('New just after midnight gives the same daily puzzle again, as a late attempt', async () => {
  const { page, id, puzzle } = await pencilUntilMidnight();
  await button(page, 'New').click();
  await settle(page);
  const record = await read(page, 'record');
  assert.deepEqual([record.id === id, record.puzzle, record.daily, record.late], [false, puzzle, '2026-03-02', true]);
});

test('the clock runs from the first pencil mark, stops behind a dialog, and runs on after a reload', async () => {
  const page = await app.open('pegs');
  await openLevel(page, 'Trail', 30);
  assert.equal(await read(page, 'elapsedMs'), 0);
  await stroke(page, 0);
  await eventually(async () => (await read(page, 'elapsedMs')) > 200);
  await button(page, 'More').click();
  await eventually(() => read(page, 'paused'));
  await button(page, 'Close').click();
  await reload(page);
  const before = await read(page, 'elapsedMs');
  assert.ok(before > 200);
  await eventually(async () => (await read(page, 'elapsedMs')) > before);
});

test('the analysis board has its position after Done, and at the next launch', async () => {
  const page = await app.open();
  await choose(page, 'Analysis board');
  await page.locator('.brushes').getByRole('button', { name: '3', exact: true }).click();
  await cellAt(page, 2, 2).click();
  const position = await read(page, 'position');
  assert.match(position, /HH3H/);
  await button(page, 'Done').click();
  await eventually(async () => 'note:analysis' in (await stored(page)));
  await page.reload();
  await choose(page, 'Analysis board');
  await page.locator('analysis-screen').waitFor();
  assert.equal(await read(page, 'position'), position);
});

test('Review is at the same move after Analyse and Back', async () => {
  const page = await app.open();
  await begin(page);
  await playTo(page, 5);
  await lose(page);
  await page.getByRole('link', { name: 'Review' }).click();
  for (const key of ['Previous move', 'Previous move']) await button(page, key).press('Enter');
  await page.getByText('Move 4 of 6.').waitFor();
  await choose(page, 'Analyse');
  await page.locator('analysis-screen').waitFor();
  await page.goBack();
  await page.getByText('Move 4 of 6.').waitFor();
});

test('a mistake that was dismissed by accident can be brought back', async () => {
  const page = await app.open(link('...../...../.*.*./...../*...*', 0));
  await parts(page, 'start').click();
  await cellAt(page, 3, 2).click();
  await saved(page);
  await visit(page, 'learn/mistakes');
  await page.locator('.coach').getByRole('button', { name: 'Dismiss' }).click();
  await task(page, 'None is due');
  await button(page, 'Undo').click();
  await task(page, /Open a safe cell|Flag a mine/);
  await eventually(
    async () => Object.values((await stored(page)).learning.value.mistakes).map(({ done }) => done),
    [false],
  );
});
