// One game can be in a tab, another tab, a backup and a list at once. No copy may cost a move or give a second result.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { solvePegs } from '../../src/pegs/solver/solve.ts';
import { button, eventually, goTo, stored, storedKeys, useApp } from './support/app.js';
import { begin, board, cellAt, lose, read, saved } from './support/boards.js';
import { choose, flipAll, idOf, movesOn, openLevel, playAndSave, playTo, restoreHere } from './support/player.js';

const app = useApp();

async function begun(moves = 3) {
  const page = await app.open();
  await begin(page);
  return { page, record: await playAndSave(page, moves) };
}

const after = (record, ...moves) => ({
  ...record,
  moves: [...record.moves, ...moves.map(move => [record.elapsedMs, ...move])],
});
const flags = (record, count, mine = 0) => after(record, ...Array(count).fill(['flag', record.layout.mined[mine]]));
const asSave = record => ({ unfinished: [{ record, savedAt: 1 }] });
const storedMoves = async (page, id) => (await stored(page))[`save:${id}`]?.record.moves.length;
const unfinished = page => button(page, 'Resume').count();

async function resumeElsewhere(page, id) {
  const other = await app.open('history', { context: page.context() });
  await button(other, 'Resume').click();
  await eventually(() => idOf(other), id);
  return other;
}

test('a backup with more of the game on the board brings the board up to it', async () => {
  const { page, record } = await begun();
  await restoreHere(page, asSave(flags(record, 7)));
  await eventually(() => movesOn(page), 10);
  await playAndSave(page, 11);
  assert.equal(await storedMoves(page, record.id), 11);
});

test('a backup in which the game on the board was lost ends it here too', async () => {
  const { page, record } = await begun();
  await restoreHere(page, { games: [after(record, ['reveal', record.layout.mined[1]])] });
  await eventually(() => read(page, 'status'), 'lost');
  assert.deepEqual(await storedKeys(page, 'game:'), [`game:${record.id}`]);
});

test('a backup that went another way is kept beside the game, once, and the board counts once', async () => {
  const { page, record } = await begun();
  const games = [after(flags(record, 1, 1), ['reveal', record.layout.mined[2]])];
  await playAndSave(page, 5);
  assert.match(await restoreHere(page, { games }), /Added 1 game .*both ways are kept/);
  assert.match(await restoreHere(page, { games }), /Added 0 games/);
  assert.deepEqual([await idOf(page), await movesOn(page)], [record.id, 5]);
  await lose(page);
  await goTo(page, 'History');
  await page.getByRole('row', { name: /Beginner.* 0 of 1 –/ }).waitFor();
  assert.deepEqual(
    [await page.locator('.games a').count(), await page.locator('.games').getByText('Not counted').count()],
    [2, 1],
  );
});

test('Undo new game offers to fetch a game that another tab has played on, and brings all of it', async () => {
  const { page, record } = await begun();
  await button(page, 'New').click();
  await saved(page);
  const other = await resumeElsewhere(page, record.id);
  await playAndSave(other, 13);
  await button(page, 'Undo new game').click();
  await page.getByText('That game is open in another tab.').waitFor();
  await button(page, 'Move it here').click();
  await eventually(async () => [await idOf(page), await movesOn(page)], [record.id, 13]);
  await other.getByText('Your game has moved to another tab.').waitFor();
  assert.notEqual(await idOf(other), record.id);
});

test('deleting from a stale list and undoing it keeps the moves made since', async () => {
  const { page, record } = await begun();
  await button(page, 'New').click();
  await goTo(page, 'History');
  await eventually(() => unfinished(page), 1);
  const other = await resumeElsewhere(page, record.id);
  await playAndSave(other, 13);
  await other.close();
  await eventually(() => page.evaluate(async () => (await navigator.locks.query()).held.length), 1);
  await page.getByRole('button', { name: /^Delete/ }).click();
  await eventually(async () => !(await storedMoves(page, record.id)));
  await button(page, 'Undo').click();
  await eventually(() => storedMoves(page, record.id), 13);
});

test('a deleted game cannot come back by Undo new game, and the offer to undo its deletion stays in History', async () => {
  const { page, record } = await begun();
  await button(page, 'New').click();
  await goTo(page, 'History');
  await page.getByRole('button', { name: /^Delete/ }).click();
  await button(page, 'Undo').waitFor();
  await goTo(page, 'Mines');
  assert.equal(await page.locator('.notice').count(), 0);
  await button(page, 'Undo new game').click();
  await page.getByText('That game has ended, or was deleted.').waitFor();
  assert.deepEqual([await storedMoves(page, record.id), await storedKeys(page, 'game:')], [undefined, []]);
});

test('the daily is one game, however many tabs open it', async () => {
  const page = await app.open('daily');
  await saved(page);
  const id = await idOf(page);
  const other = await app.open('daily', { context: page.context() });
  await button(other, 'Move it here').click();
  await eventually(() => idOf(other), id);
  const dailies = Object.values(await stored(page)).filter(value => value.record?.origin === 'daily');
  assert.equal(dailies.length, 1);
});

test('the last five replaced games of any substance wait under Unfinished, and count in nothing', async () => {
  const page = await app.open();
  const ids = [];
  for (const moves of [3, 3, 3, 3, 3, 3, 1]) {
    ids.push((await begin(page)).id);
    await playTo(page, moves);
    await page.keyboard.press('r');
  }
  await cellAt(page, 0, 0).click({ button: 'right' });
  const kept = [...ids.slice(1, 6), await idOf(page)].map(id => `save:${id}`);
  await eventually(() => storedKeys(page, 'save:'), kept.sort());
  await goTo(page, 'History');
  await eventually(() => unfinished(page), 6);
  assert.equal(await page.getByRole('heading', { name: 'Best times' }).count(), 0);
});

test('Try again leaves nothing behind until it is played', async () => {
  const { page } = await begun();
  await lose(page);
  await page.getByRole('link', { name: 'Review' }).click();
  for (let again = 0; again < 2; again++) {
    await button(page, 'Try again').click();
    await button(page, 'Practice').waitFor();
    await saved(page);
    await goTo(page, 'History');
    await page.locator('.games a').waitFor();
    assert.equal(await unfinished(page), 0);
    await page.locator('.games a').click();
  }
  assert.equal((await storedKeys(page, 'save:')).length, 1);
});

for (const [kind, daily, firstMoves] of [
  ['mines', 'Daily mines', page => begin(page).then(() => playTo(page, 3))],
  ['pegs', 'Daily pegs', async page => flipAll(page, solvePegs(await openLevel(page, 'Trail', 5)).order.slice(0, 2))],
]) {
  test(`New with Undo, and putting a game aside, keep the time spent thinking at ${kind}`, async () => {
    const page = await app.open(kind);
    await firstMoves(page);
    const id = await idOf(page);
    // The clock goes on as the game comes back, so it is read at that moment.
    await board(page).evaluate(element =>
      element.addEventListener('game-change', () => (window.cameWith = element.record.elapsedMs)),
    );
    for (const [leave, comeBack] of [
      [() => button(page, 'New').click(), () => button(page, 'Undo new game').click()],
      [() => choose(page, daily), () => goTo(page, 'History').then(() => button(page, 'Resume').click())],
    ]) {
      const start = await read(page, 'elapsedMs');
      await eventually(async () => (await read(page, 'elapsedMs')) > start + 500);
      await leave();
      await eventually(async () => (await idOf(page)) !== id);
      await comeBack();
      await eventually(() => idOf(page), id);
      assert.ok((await page.evaluate(() => window.cameWith)) > start + 500);
    }
  });
}

test('a game that a script loads stays on the board, even when it is not the usual kind', async () => {
  const page = await app.open();
  await board(page).evaluate(async element => {
    await Object.assign(element, { level: 'intermediate' }).reveal(4, 4);
    element.load({ ...element.record, id: 'loaded' });
  });
  await saved(page);
  assert.equal(await idOf(page), 'loaded');
});
