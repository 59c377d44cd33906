import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formatCode } from '../../src/app/given/link.ts';
import { levelBoard } from '../../src/pegs/index.ts';
import { solvePegs } from '../../src/pegs/solver/solve.ts';
import { button, eventually, goTo, useApp } from './support/app.js';
import { begin, board, lose, parts, read, saved } from './support/boards.js';
import {
  choose,
  dismissNotices,
  fillStorage,
  flipAll,
  idOf,
  openLevel,
  playAndSave,
  storageThatFills,
  visit,
} from './support/player.js';

const app = useApp();

const hint = page =>
  button(page, 'Hint')
    .click()
    .then(() => eventually(async () => (await read(page, 'record')).assisted));

/** What the result of a win that sets no time says, and what History then says of it. */
async function verdict(page) {
  const result = await page.locator('.result', { hasText: 'sets no time' }).textContent();
  await goTo(page, 'History');
  return { result, line: await page.locator('.games a').first().textContent() };
}

test('the link of an unfinished game leads back to that game, so its mines cannot be seen in another', async () => {
  const page = await app.open('mines', { permissions: ['clipboard-read', 'clipboard-write'] });
  await begin(page);
  const { id } = await playAndSave(page, 3);
  await choose(page, 'Share this board');
  await page.getByText('The link is copied.').waitFor();
  await button(page, 'New').click();
  await visit(page, (await page.evaluate(() => navigator.clipboard.readText())).split('#/')[1]);
  await eventually(() => idOf(page), id);
  await lose(page);
  await goTo(page, 'History');
  await page.getByRole('row', { name: /Beginner.* 0 of 1 –/ }).waitFor();
  assert.equal(await button(page, 'Resume').count(), 0);
});

test('a level that is repeated after hints is marked, and is neither a best time nor unaided', async () => {
  const page = await app.open('pegs');
  const { order } = solvePegs(await openLevel(page, 'Trail', 1));
  await hint(page);
  for (const again of [true, false]) {
    await flipAll(page, order);
    await eventually(() => read(page, 'status'), 'won');
    if (again) await button(page, 'New').click();
  }
  const { line, result } = await verdict(page);
  assert.match(line, /After help/);
  assert.match(result, /You had help before/);
  await page.getByText('Trail: 1 of 60 solved, 0 unaided').waitFor();
});

test('help with a level counts when it came through the level’s link, and while storage is full', async () => {
  const page = await app.openWith(storageThatFills, 'pegs');
  const puzzle = levelBoard('trail', 1);
  await visit(page, `play/${formatCode({ puzzle })}`);
  await button(page, 'Trail · Level 1').waitFor();
  await fillStorage(page);
  await hint(page);
  await dismissNotices(page);
  await button(page, 'New').click();
  await flipAll(page, solvePegs(puzzle).order);
  const { line, result } = await verdict(page);
  assert.match(line, /After help/);
  assert.match(result, /You had help before/);
});

test('a friend’s time to beat comes to a daily that was already open', async () => {
  const page = await app.open('daily');
  await saved(page);
  const { id, layout } = await read(page, 'record');
  await visit(page, `play/${formatCode({ layout, noGuess: true, timeToBeatMs: 61_000 })}`);
  await page.getByText('To beat: 1:01').waitFor();
  assert.equal(await idOf(page), id);
});

test('a daily that is played again is marked, and earns no second praise', async () => {
  const page = await app.open('daily');
  const winAtOnce = () =>
    board(page).evaluate(async element => {
      const { mined, width, height, start } = element.record.layout;
      for (const cell of [start, ...Array(width * height).keys()])
        if (!mined.includes(cell)) await element.reveal(cell % width, Math.floor(cell / width));
    });
  await winAtOnce();
  await page.locator('.result').getByText('1 day in a row.').waitFor();
  await saved(page);
  await dismissNotices(page);
  await choose(page, 'Daily mines');
  await page.getByText('You have seen this board before').waitFor();
  await parts(page, 'start').waitFor();
  await winAtOnce();
  const { line, result } = await verdict(page);
  assert.match(line, /Seen before/);
  assert.doesNotMatch(result, /in a row|best/);
});
