import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { button, eventually, storedKeys, useApp } from '../../e2e/support/app.js';
import { board, read } from '../../e2e/support/boards.js';

const app = useApp();
const textOf = name => readFileSync(new URL(name, import.meta.url), 'utf8');
const DATABASE = JSON.parse(textOf('database.json'));
const BACKUP = JSON.parse(textOf('backup.json'));
const SAVES = Object.entries(DATABASE).filter(([key]) => key.startsWith('save:'));

const byId = (a, b) => (a.id < b.id ? -1 : 1);

/** A browser in which the first release has left `entries`. */
async function contextWith(entries) {
  const context = await app.context();
  const page = await context.newPage();
  await page.goto(`${app.site.url}icons/icon.svg`);
  await page.evaluate(entries => {
    const request = indexedDB.open('flagstone');
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore('keyval');
      for (const [key, value] of entries) store.put(value, key);
    };
    return new Promise(resolve => (request.onsuccess = () => resolve(request.result.close())));
  }, entries);
  await page.close();
  return context;
}

/** A later release may add fields, and a game on a board gains time. */
function assertWhole(found, { elapsedMs, ...wanted }) {
  assert.deepEqual(Object.fromEntries(Object.keys(wanted).map(key => [key, found[key]])), wanted);
  assert.ok(found.elapsedMs >= elapsedMs);
}

async function backUp(page) {
  await page.goto(`${app.site.url}#/settings`);
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Back up').click()]);
  return JSON.parse(readFileSync(await file.path(), 'utf8'));
}

const OPENINGS = {
  database: async () => app.open('settings', { context: await contextWith(Object.entries(DATABASE)) }),
  async backup() {
    const page = await app.open('settings');
    await page.evaluate(text => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'backup.json'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    }, textOf('backup.json'));
    await eventually(async () => (await storedKeys(page, 'game:')).length, BACKUP.games.length);
    await eventually(() => page.title(), BACKUP.settings.heading);
    return page;
  },
};

for (const [source, open] of Object.entries(OPENINGS)) {
  describe(`the first release’s ${source}`, () => {
    test('has every finished game in History, and opens each by its review route', async () => {
      const page = await open();
      await page.goto(`${app.site.url}#/history`);
      for (const { id } of BACKUP.games.filter(game => game.origin !== 'practice'))
        await page.locator(`a[href="#/review/${id}"]`).first().waitFor();
      for (const game of BACKUP.games) {
        await page.goto(`${app.site.url}#/review/${game.id}`);
        await eventually(async () => (await read(page, 'record')).id, game.id);
        assertWhole(await read(page, 'record'), game);
      }
      assert.deepEqual(await page.getByRole('alert').allTextContents(), []);
    });

    test('loses nothing on the way into a new backup', async () => {
      const { games, unfinished, seen, settings } = await backUp(await open());
      for (const [found, wanted] of [
        [games, BACKUP.games],
        [unfinished, BACKUP.unfinished].map(saves => saves.map(save => save.record)),
      ]) {
        assert.equal(found.length, wanted.length);
        wanted.toSorted(byId).forEach((record, index) => assertWhole(found.toSorted(byId)[index], record));
      }
      assert.deepEqual(seen.toSorted(), BACKUP.seen.toSorted());
      assert.deepEqual({ ...settings, ...DATABASE.settings.values }, settings);
    });

    test('gives the board its settings', async () => {
      const page = await open();
      await page.goto(`${app.site.url}#/mines`);
      const wanted = {
        ...{ cols: 40, rows: 30, mines: 200, noGuess: false, firstMove: 'opening', zoom: 'fit', theme: 'dark' },
        ...{ timePrecision: 1, restartKey: 'f2', bossPresses: 3, revealButton: 2, flagButton: 0, tap: 'flag' },
        ...{
          holdMs: 500,
          questionMarks: true,
          sound: true,
          digitChars: 'a b c d e f g h',
          mineChar: '💣',
          flagChar: '!',
        },
      };
      const properties = (element, names) => Object.fromEntries(names.map(name => [name, element[name]]));
      await eventually(() => board(page).evaluate(properties, Object.keys(wanted)), wanted);
      const color = await board(page).evaluate(element =>
        getComputedStyle(element).getPropertyValue('--flagstone-covered-color'),
      );
      assert.deepEqual([color, await page.title()], ['#010203', 'Sums <b>é']);
    });
  });
}

test('each save of the first release resumes with all its moves, and a replaced game can be brought back', async () => {
  const others = Object.entries(DATABASE).filter(([key]) => !key.startsWith('save:'));
  const states = new Set();
  for (const [key, save] of SAVES) {
    const { record, pages, replaced } = save;
    const earlier = Array.from({ length: pages }, (_, page) => DATABASE[`moves:${page}:${record.id}`].moves);
    const page = await app.open(record.kind, { context: await contextWith([...others, [key, save]]) });
    assertWhole(await read(page, 'record'), { ...record, moves: [...earlier.flat(), ...record.moves] });
    states.add(`${record.kind} ${pages ? 'paged' : record.paused ? 'paused' : await read(page, 'status')}`);
    if (replaced) {
      await button(page, 'Undo new game').click();
      await eventually(async () => (await read(page, 'record')).id, replaced.id);
      assertWhole(await read(page, 'record'), replaced);
      states.add('replaced');
    }
    await page.context().close();
  }
  assert.equal(
    [...states].sort().join(),
    'mines lost,mines paged,mines paused,mines ready,pegs playing,pegs stuck,replaced',
  );
});
