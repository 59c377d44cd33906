// Backups that go to and fro between two devices.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { solvePegs } from '../../src/pegs/solver/solve.ts';
import { button, eventually, goTo, stored, storedKeys, useApp, thorough } from './support/app.js';
import { begin, read, reload, saved } from './support/boards.js';
import { playedHistory } from './support/history.js';
import {
  backUp,
  flipAll,
  idOf,
  marksOf,
  openLevel,
  playAndSave,
  restoreHere,
  stroke,
  visit,
} from './support/player.js';

const app = useApp();

/** Backs `from` up and restores that on `to`, with both left on `screen`. */
async function send(from, to, screen) {
  const backup = await backUp(from);
  await Promise.all([goTo(from, screen), goTo(to, screen)]);
  return restoreHere(to, backup);
}

async function resumeFirst(page) {
  await goTo(page, 'History');
  await button(page, 'Resume').first().click();
  await page.locator('.game.play').waitFor();
}

test(
  'pencil marks that were drawn or rubbed out on one device reach the other, whichever was opened last',
  thorough(),
  async () => {
    const [a, b] = [await app.open('pegs'), await app.open('pegs')];
    await openLevel(a, 'Trail', 30);
    await stroke(a, 0);
    await send(a, b, 'Pegs');
    await resumeFirst(b);
    for (const nth of [1, 2, 3, 4, 5]) await stroke(a, nth);
    await reload(b);
    await send(a, b, 'Pegs');
    await eventually(() => marksOf(b), 6);
    for (const nth of [0, 0]) await stroke(b, nth);
    await reload(a);
    await send(b, a, 'Pegs');
    await eventually(async () => [await marksOf(a), await marksOf(b)], [5, 5]);
  },
);

test('a game that is played on in two places is two entries on each, however often backups cross', async () => {
  const [a, b] = [await app.open(), await app.open()];
  await begin(a);
  await playAndSave(a, 2);
  await send(a, b, 'Mines');
  await resumeFirst(b);
  const waysOn = async page => {
    const saves = Object.values(await stored(page)).filter(value => value.record?.moves.length);
    return saves.map(({ record }) => record.moves.length).sort();
  };
  for (const [onA, onB] of [
    [3, 4],
    [5, 6],
  ]) {
    await Promise.all([playAndSave(a, onA, 1), playAndSave(b, onB, 2)]);
    for (const [from, to] of [
      [a, b],
      [b, a],
      [a, b],
    ])
      await send(from, to, 'Mines');
    assert.deepEqual(
      [await waysOn(a), await waysOn(b)],
      [
        [onA, onB],
        [onA, onB],
      ],
    );
  }
});

test('a restore sets only the settings that were not chosen here, and offers the rest', async () => {
  const page = await app.open();
  await button(page, 'Flag').click();
  const said = await restoreHere(page, { settings: { tap: 'reveal', theme: 'dark', sound: false, holdMs: 300 } });
  const now = async () => [await read(page, 'tap'), await read(page, 'theme')];
  assert.match(said, /had not chosen here are now the backup’s\. The settings that you chose here are kept/);
  assert.deepEqual(await now(), ['flag', 'dark']);
  await goTo(page, 'History');
  await button(page, 'Use the backup’s').click();
  await goTo(page, 'Mines');
  await reload(page);
  assert.deepEqual(await now(), ['reveal', 'dark']);
  assert.doesNotMatch(await restoreHere(page, { settings: { theme: 'auto' } }), /you chose here/);
  assert.deepEqual(await now(), ['reveal', 'auto']);
});

test('a level and a streak outlive the deletion of their games, here and in a backup', async () => {
  const page = await app.open('pegs');
  const dailies = Object.entries(playedHistory()).filter(([key]) => key.includes('daily'));
  await stored(page, Object.fromEntries(dailies));
  await flipAll(page, solvePegs(await openLevel(page, 'Trail', 1)).order);
  await saved(page);
  const id = await idOf(page);
  await goTo(page, 'History');
  for (let left = 5; left; left--) {
    await eventually(() => page.locator('.games a').count(), left);
    await page
      .getByRole('button', { name: /^Delete/ })
      .first()
      .click();
  }
  await eventually(() => storedKeys(page, 'game:'), []);
  const other = await app.open('pegs');
  await send(page, other, 'Pegs');
  assert.notEqual(await idOf(other), id);
  for (const device of [page, other]) {
    await visit(device, 'home');
    await device.reload();
    await device.getByText('4 days', { exact: true }).waitFor();
    await device.getByRole('button', { name: /^Trail 1 of 60/ }).click();
    await device.getByRole('button', { name: /^Level 1, solved unaided$/ }).waitFor();
  }
});
