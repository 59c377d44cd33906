// Pages that are hidden, closed or kept waiting in the middle of saving.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formatReplay, parseReplay } from '../../src/mines/index.ts';
import { button, eventually, goTo, setHidden, stored, storedKeys, useApp, thorough } from './support/app.js';
import { begin, board, faces, lose, read, reload, saved, win } from './support/boards.js';
import { playedHistory } from './support/history.js';
import { answer } from './support/learn.js';
import {
  backUp,
  choose,
  fillStorage,
  idOf,
  marksOf,
  movesOn,
  openLevel,
  playAndSave,
  playTo,
  restoreHere,
  stallStorage,
  storageThatFills,
  stroke,
  unfoldSettings,
  visit,
} from './support/player.js';

const app = useApp();

const journalOf = page => page.evaluate(() => Object.keys(localStorage).filter(key => key.includes('unsaved')));

/** An init script. `transactions` has each that was opened, and `held` those that are neither aborted nor done. */
function watchTransactions() {
  const [{ transaction }, { abort }] = [IDBDatabase.prototype, IDBTransaction.prototype];
  Object.assign(window, { transactions: 0, held: new Set() });
  IDBDatabase.prototype.transaction = function (...details) {
    const opened = transaction.apply(this, details);
    opened.addEventListener('complete', () => window.held.delete(opened));
    window.held.add(opened);
    window.transactions++;
    return opened;
  };
  IDBTransaction.prototype.abort = function () {
    abort.call(this);
    window.held.delete(this);
  };
}

for (const [event, back] of [
  ['pagehide', 'pageshow'],
  ['freeze', 'resume'],
])
  test(`at ${event} a page lets go of its transaction, opens no other, and goes on when it is back`, async () => {
    const page = await app.openWith(watchTransactions);
    await begin(page);
    await saved(page);
    const release = await stallStorage(page);
    await playTo(page, 2);
    const counts = await board(page).evaluate(async (element, event) => {
      const [open, before] = [window.held.size, window.transactions];
      document.dispatchEvent(new Event(event));
      await element.flag(0, 0);
      return [open, window.held.size, window.transactions - before];
    }, event);
    assert.deepEqual([counts, (await journalOf(page)).length], [[1, 0, 0], 1]);
    await release();
    await page.evaluate(event => document.dispatchEvent(new Event(event)), back);
    await saved(page);
    assert.deepEqual(await journalOf(page), []);
  });

test('a result, a setting and an answer that were waiting when the page closed are there at the next launch', async () => {
  const page = await app.open();
  const { id } = await begin(page);
  await saved(page);
  const release = await stallStorage(page);
  await button(page, 'Flag').click();
  await button(page, 'Dig').click();
  await lose(page);
  await visit(page, 'learn/1-2');
  await button(page, 'Skip to drills').click();
  await answer(page);
  await page.locator('.task.right').waitFor();
  await page.goto('about:blank');
  await release();
  const next = await app.open('history', { context: page.context() });
  await next.locator('.games a').waitFor();
  const { settings, learning, [`game:${id}`]: game } = await stored(next);
  assert.deepEqual([game.id, settings.values.tap, learning.value.lessons['1-2'].answers], [id, 'reveal', [true]]);
  await eventually(() => journalOf(next), []);
});

test('the last two moves and a reload at once put the win in History', async () => {
  const page = await app.open();
  for (let wins = 1; wins <= 6; wins++) {
    await begin(page);
    const reloaded = page.waitForEvent('load');
    await board(page).evaluate((element, turns) => {
      const winAndLeave = async () => {
        const { mined } = element.record.layout;
        for (let cell = 0; element.status === 'playing'; cell++) {
          if (!mined.includes(cell)) await element.reveal(cell % 9, Math.floor(cell / 9));
        }
        // Each round leaves at another point of the writing.
        while (turns--) await new Promise(resolve => setTimeout(resolve));
        location.reload();
      };
      // The test sets it off with a key, since an answer from a page that is leaving may never come.
      addEventListener('keyup', winAndLeave, { once: true });
    }, wins - 1);
    await page.keyboard.press('Shift');
    await reloaded;
    await eventually(async () => [await read(page, 'status'), (await storedKeys(page, 'game:')).length], ['won', wins]);
    await page.keyboard.press('r');
  }
});

test('a tab in view stores what a hidden one left, and the hidden one does not bring it back once deleted', async () => {
  const hidden = await app.open();
  const { id } = await begin(hidden);
  const shown = await app.open('history', { context: hidden.context() });
  await setHidden(hidden, true);
  await lose(hidden);
  await shown
    .getByRole('button', { name: /^Delete/ })
    .and(shown.locator('.games:not(.unfinished-games) *'))
    .click();
  await shown.getByText('1 game was deleted.').waitFor();
  await setHidden(hidden, false);
  await hidden.keyboard.press('r');
  await saved(hidden);
  assert.equal((await stored(shown))[`game:${id}`], undefined);
});

test('while another tab holds storage, a win brings a warning, every screen opens, and a backup has the game', async () => {
  const page = await app.open();
  const { id } = await begin(page);
  await saved(page);
  const release = await stallStorage(page);
  await win(page);
  await page
    .getByText('Storage does not answer. Not saved yet: 1 finished game.')
    .first()
    .waitFor({ state: 'attached' });
  await goTo(page, 'History');
  await page.locator('.games a').waitFor();
  assert.deepEqual(
    (await backUp(page)).games.map(game => game.id),
    [id],
  );
  await page.getByText('the stored games could not be read').waitFor();
  await release();
  await page.getByText('Games are not being saved').waitFor({ state: 'detached' });
  assert.deepEqual(await storedKeys(page, 'game:'), [`game:${id}`]);
});

test('while another tab holds storage, a backup has the game on the board, though that was saved before', async () => {
  const page = await app.open();
  await begin(page);
  const { moves, elapsedMs } = await playAndSave(page, 3);
  await goTo(page, 'Settings');
  await eventually(async () => Object.values(await stored(page)).some(save => save.record?.elapsedMs > elapsedMs));
  await stallStorage(page);
  assert.deepEqual(
    (await backUp(page)).unfinished.map(({ record }) => record.moves),
    [moves],
  );
});

test('one write that fails holds up no other', async () => {
  const page = await app.openWith(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      if (key === 'settings') throw new DOMException('', 'QuotaExceededError');
      return put.call(this, value, key);
    };
  });
  await begin(page);
  await button(page, 'Flag').click();
  await page.getByText('Not saved yet: your settings.').first().waitFor({ state: 'attached' });
  await playAndSave(page, 4);
});

test('an import that overfills a real quota says how much it stored, and play is still saved', thorough(), async () => {
  const page = await app.open('settings');
  const session = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 400_000 });
  await session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb' });
  await goTo(page, 'Mines');
  const game = playedHistory()['game:expert-1'];
  const files = Array.from({ length: 500 }, (_, index) => {
    const moves = game.moves.map(([atMs, ...move], at) => [at && atMs + 100 * index, ...move]);
    const bytes = formatReplay({ ...game, moves, elapsedMs: moves.at(-1)[0] }, 'evf');
    return { name: `${index}.evf`, mimeType: 'application/octet-stream', buffer: Buffer.from(bytes) };
  });
  assert.notEqual(parseReplay(files[0].buffer).id, parseReplay(files[1].buffer).id);
  await choose(page, 'Open a link or file');
  await page.getByLabel('Choose a file').setInputFiles(files);
  const report = page.getByRole('dialog', { name: 'Your files' });
  const [, added, left] = /Added (\d+) replays\.\s+(\d+) replays could not be stored\. Storage is full/.exec(
    await report.textContent(),
  );
  assert.deepEqual(
    [(await storedKeys(page, 'game:')).length, Number(added) + Number(left), added > 0],
    [Number(added), 500, true],
  );
  await button(page, 'Close').click();
  const { id } = await begin(page);
  for (let moves = 2; moves < 30; moves++) await playAndSave(page, moves);
  const before = await faces(page);
  await reload(page);
  assert.deepEqual([await idOf(page), await movesOn(page), await faces(page)], [id, 29, before]);
  await lose(page);
  await eventually(async () => `game:${id}` in (await stored(page)));
});

test('while storage is full, each reload keeps the newest marks and choices', thorough(), async () => {
  const page = await app.openWith(storageThatFills, 'pegs');
  await openLevel(page, 'Trail', 30);
  await saved(page);
  await fillStorage(page);
  for (const nth of [0, 1, 2, 3]) {
    await stroke(page, nth);
    await goTo(page, 'Settings');
    await unfoldSettings(page);
    await page.getByLabel('Time precision').selectOption({ index: nth });
    await goTo(page, 'Pegs');
    await page.reload();
    await eventually(async () => [await marksOf(page), await read(page, 'timePrecision')], [nth + 1, nth]);
  }
  await fillStorage(page, false);
  await eventually(async () => [await journalOf(page), (await stored(page)).settings.values.timePrecision], [[], 3]);
});

test('while storage does not answer, Undo new game says so, and works once it does', async () => {
  const page = await app.open();
  await begin(page);
  const { id } = await playAndSave(page, 5);
  await button(page, 'New').click();
  await saved(page);
  const release = await stallStorage(page);
  await button(page, 'Undo new game').click();
  await page
    .getByText(/^\s*Storage does not answer\.\s*$/)
    .first()
    .waitFor({ state: 'attached' });
  await release();
  await page.getByText('Games are not being saved').first().waitFor({ state: 'detached' });
  await button(page, 'Undo new game').click();
  await eventually(() => idOf(page), id);
});

test('a restore that overfills a real quota stores what fits, and counts it', async () => {
  const page = await app.open('settings');
  const session = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 400_000 });
  await session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb' });
  await goTo(page, 'Mines');
  const game = playedHistory()['game:expert-1'];
  const said = await restoreHere(page, {
    games: Array.from({ length: 200 }, (_, index) => ({ ...game, id: `${index}` })),
  });
  const [, added, left] = /Added (\d+) games.* (\d+) games could not be stored\. Storage is full/
    .exec(said)
    .map(Number);
  assert.deepEqual([(await storedKeys(page, 'game:')).length, added + left, added > 0], [added, 200, true]);
});
