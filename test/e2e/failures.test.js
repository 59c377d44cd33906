import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { solvePegs } from '../../src/pegs/solver/solve.ts';
import { button, eventually, goTo, stored, storedKeys, useApp, thorough } from './support/app.js';
import { begin, lose, parts, read, reload, saved } from './support/boards.js';
import {
  backUp,
  backupFile,
  choose,
  chooseLevel,
  dismissNotices,
  download,
  fillStorage,
  flipAll,
  idOf,
  movesOn,
  openLevel,
  playAndSave,
  playTo,
  restoreHere,
  stallStorage,
  storageThatFills,
} from './support/player.js';

const app = useApp();
const { games: GAMES, unfinished: UNFINISHED } = JSON.parse(readFileSync('test/fixtures/backup-format-1.json', 'utf8'));
const copies = count => Array.from({ length: count }, (_, index) => ({ ...GAMES[0], id: `copy ${index}` }));

test('with storage full, the warning says what is unsaved, and a backup and the CSV have it', async () => {
  const page = await app.openWith(storageThatFills);
  await fillStorage(page);
  const ids = [];
  for (let game = 0; game < 2; game++) {
    ids.push((await begin(page)).id);
    await lose(page);
    await page.keyboard.press('r');
  }
  await begin(page);
  await playTo(page, 7);
  await page.getByText('Storage is full. Not saved yet: 2 finished games and 1 game in progress.').waitFor();
  const { games, unfinished } = await backUp(page);
  assert.deepEqual([games.map(game => game.id).sort(), unfinished[0].record.moves.length], [ids.sort(), 7]);
  await page.getByText('Backed up 2 finished games, 1 unfinished game').waitFor();
  const csv = String(await download(page, () => button(page, 'Export as CSV').click()));
  assert.equal(csv.trim().split('\r\n').length, 3);
  // Nothing more is asked of the player.
  await fillStorage(page, false);
  await page.getByText('Storage is full.').waitFor({ state: 'detached' });
  assert.equal((await storedKeys(page, 'game:')).length, 2);
});

test('a peg game that could not be saved is still reviewed, and that takes up no mine game', async () => {
  const first = await app.openWith(storageThatFills);
  const { id } = await begin(first);
  await saved(first);
  await first.close();
  const page = await app.open('pegs', { context: first.context() });
  const { order } = solvePegs(await openLevel(page, 'Trail', 30));
  await flipAll(page, order.slice(0, -1));
  await fillStorage(page);
  await flipAll(page, order.slice(-1));
  await page.getByText('Not saved yet: 1 finished game').waitFor();
  await dismissNotices(page);
  await page.getByRole('link', { name: 'Review' }).click();
  await button(page, 'Previous move').click();
  await eventually(() => parts(page, 'black').count(), 1);
  const other = await app.open('mines', { context: page.context() });
  assert.equal(await idOf(other), id);
});

test('a database that answers late still brings the game and the settings', async () => {
  const page = await app.open();
  await chooseLevel(page, 'Intermediate');
  await begin(page);
  const { id } = await playAndSave(page, 3);
  const { settings } = await stored(page);
  await page.goto(`${app.site.url}manifest.webmanifest`);
  // Or the game would come from the journal, without waiting.
  await page.evaluate(() => localStorage.clear());
  const release = await stallStorage(page);
  const late = await app.open('mines', { context: page.context() });
  await late.getByText('Storage does not answer.').waitFor();
  assert.equal(await read(late, 'cols'), 9);
  await release();
  await eventually(async () => [await idOf(late), await movesOn(late)], [id, 3]);
  await late.getByText('Storage does not answer.').waitFor({ state: 'detached' });
  assert.deepEqual((await stored(late)).settings, settings);
});

test(
  'a long restore shows progress, leaves the player in their game, and goes on after the tab is closed',
  thorough(),
  async () => {
    const page = await app.open();
    const { id } = await begin(page);
    await choose(page, 'Open a link or file');
    await page.getByLabel('Choose a file').setInputFiles(backupFile({ games: copies(3000) }));
    await page.getByRole('progressbar').waitFor();
    await playAndSave(page, 4);
    await page.close();
    const next = await app.open('mines', { context: page.context() });
    await next.getByText(/^\s*Added /).waitFor();
    assert.deepEqual([(await storedKeys(next, 'game:')).length, await idOf(next), await movesOn(next)], [3000, id, 4]);
  },
);

test('odd ids and dates in a backup hide nothing and displace nothing', async () => {
  const page = await app.open();
  await begin(page);
  const { id } = await playAndSave(page, 3);
  const [{ record }] = UNFINISHED;
  await restoreHere(page, {
    games: ['\ud800', '\uffff\uffffx'].map(id => ({ ...GAMES[0], id })),
    unfinished: [8.64e15, Date.now() + 30 * 86_400_000].map(savedAt => ({
      record: { ...record, id: `${savedAt}` },
      savedAt,
    })),
  });
  await reload(page);
  assert.equal(await idOf(page), id);
  await goTo(page, 'History');
  await eventually(async () => [await page.locator('.games a').count(), await button(page, 'Resume').count()], [2, 3]);
  for (const index of [0, 1]) {
    await page.locator('.games a').nth(index).click();
    await button(page, 'Try again').waitFor();
    await page.goBack();
  }
  assert.deepEqual((await page.getByRole('alert').allTextContents()).filter(Boolean), []);
});

test('lasting storage is asked for when no clock runs, and a refusal brings advice once', async () => {
  const page = await app.openWith(() => {
    window.asked = 0;
    if (navigator.storage) navigator.storage.persist = async () => !++window.asked;
  });
  const asked = () => page.evaluate(() => window.asked);
  const advice = page.getByText('This browser may clear your games');
  await begin(page);
  await saved(page);
  assert.equal(await asked(), 0);
  await lose(page);
  await eventually(asked, 1);
  assert.equal(await advice.count(), 0);
  await reload(page);
  await restoreHere(page, { games: copies(10) });
  await advice.waitFor();
  await eventually(async () => 'note:advised' in (await stored(page)));
  await reload(page);
  await restoreHere(page, { games: copies(11) });
  await eventually(asked, 1);
  await goTo(page, 'History');
  await eventually(() => page.locator('.games a').count(), 12);
  assert.equal(await advice.count(), 0);
});
