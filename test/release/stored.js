// What every release's database and backup must still do.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { button, eventually, storedKeys } from '../e2e/support/app.js';
import { read } from '../e2e/support/boards.js';

const byId = (a, b) => (a.id < b.id ? -1 : 1);

/** A later release may add fields, and a game on a board gains time. */
function assertWhole(found, { elapsedMs, ...wanted }) {
  assert.deepEqual(Object.fromEntries(Object.keys(wanted).map(key => [key, found[key]])), wanted);
  assert.ok(found.elapsedMs >= elapsedMs);
}

/** `folder` is the URL of anything in the release's folder. */
export function storedBy(folder, app) {
  const textOf = name => readFileSync(new URL(name, folder), 'utf8');
  const [database, backup] = ['database.json', 'backup.json'].map(name => JSON.parse(textOf(name)));

  /** A browser in which the release has left `entries`. */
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

  const openings = {
    database: async () => app.open('settings', { context: await contextWith(Object.entries(database)) }),
    async backup() {
      const page = await app.open('settings');
      await page.evaluate(text => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], 'backup.json'));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
      }, textOf('backup.json'));
      await eventually(async () => (await storedKeys(page, 'game:')).length, backup.games.length);
      await eventually(() => page.title(), backup.settings.heading);
      return page;
    },
  };

  async function backUp(page) {
    await page.goto(`${app.site.url}#/settings`);
    const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Back up').click()]);
    return JSON.parse(readFileSync(await file.path(), 'utf8'));
  }

  function testGames(open) {
    test('has every finished game in History, and opens each by its review route', async () => {
      const page = await open();
      await page.goto(`${app.site.url}#/history`);
      for (const { id } of backup.games.filter(game => game.origin !== 'practice'))
        await page.locator(`a[href="#/review/${id}"]`).first().waitFor();
      for (const game of backup.games) {
        await page.goto(`${app.site.url}#/review/${game.id}`);
        await eventually(async () => (await read(page, 'record')).id, game.id);
        assertWhole(await read(page, 'record'), game);
      }
      assert.deepEqual(await page.getByRole('alert').allTextContents(), []);
    });

    test('loses nothing on the way into a new backup', async () => {
      const { games, unfinished, seen, settings, learning } = await backUp(await open());
      for (const [found, wanted] of [
        [games, backup.games],
        [unfinished, backup.unfinished].map(saves => saves.map(save => save.record)),
      ]) {
        assert.equal(found.length, wanted.length);
        wanted.toSorted(byId).forEach((record, index) => assertWhole(found.toSorted(byId)[index], record));
      }
      assert.deepEqual(seen.toSorted(), backup.seen.toSorted());
      const { restartKey, ...values } = database.settings.values;
      assert.deepEqual({ ...settings, ...values }, settings);
      if (restartKey) assert.ok(settings.keys.restart.includes(restartKey));
      assert.deepEqual(learning, backup.learning);
    });
  }

  /** Resumes each save by itself, and gives the states that they were in. */
  async function resumeEachSave() {
    const entries = Object.entries(database);
    const others = entries.filter(([key]) => !key.startsWith('save:'));
    const withMoves = ({ record, pages }) => {
      const earlier = Array.from({ length: pages }, (_, page) => database[`moves:${page}:${record.id}`].moves);
      return { ...record, moves: [...earlier.flat(), ...record.moves] };
    };
    const states = new Set();
    for (const [key, save] of entries.filter(([key]) => key.startsWith('save:'))) {
      const { record, pages, replaces, abandoned } = save;
      const undoable = entries.filter(([other]) => other === `save:${replaces}`);
      const context = await contextWith([...others, [key, save], ...undoable]);
      const page = await app.open(abandoned ? 'history' : record.kind, { context });
      if (abandoned) await button(page, 'Resume').click();
      await eventually(async () => (await read(page, 'record')).id, record.id);
      assertWhole(await read(page, 'record'), withMoves(save));
      states.add(`${record.kind} ${pages ? 'paged' : record.paused ? 'paused' : await read(page, 'status')}`);
      const replaced = save.replaced ?? (replaces && withMoves(undoable[0][1]));
      if (replaced) {
        await button(page, 'Undo new game').click();
        await eventually(async () => (await read(page, 'record')).id, replaced.id);
        assertWhole(await read(page, 'record'), replaced);
        states.add('replaced');
      }
      await context.close();
    }
    return [...states].sort().join();
  }

  return { openings, testGames, resumeEachSave };
}
