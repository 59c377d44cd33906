// Storage and the outbox on real IndexedDB, with no screen.
/* global flagstone */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { build } from 'vite';
import { ROOT } from '../../scripts/run.js';
import { useApp } from './support/app.js';

const app = useApp();

const databaseOf = release => JSON.parse(readFileSync(`${ROOT}test/release/${release}/database.json`, 'utf8'));

async function bundle(format) {
  const raise = {
    name: 'raise-format',
    transform: (code, id) =>
      id.endsWith('core/record.ts') ? code.replace(/FORMAT = \d+/, `FORMAT = ${format}`) : null,
  };
  const lib = { entry: `${ROOT}test/e2e/support/storage-entry.js`, name: 'flagstone', formats: ['iife'] };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [raise],
    build: { write: false, lib },
  });
  return output[0].code;
}

const bundles = {};

async function openWith(entries, format = 1) {
  const page = await (await app.context()).newPage();
  app.site.pages['/blank.html'] = '<!doctype html>';
  await page.goto(`${app.site.url}blank.html`);
  await page.addScriptTag({ content: await (bundles[format] ??= bundle(format)) });
  await page.evaluate(
    entries =>
      flagstone.database.write(store => Object.entries(entries).forEach(([key, value]) => store.put(value, key))),
    entries,
  );
  return page;
}

/** Plays one more move of the longest saved game, and gives the keys that were written. */
const playOn = page =>
  page.evaluate(async () => {
    const { database, mergeProgress, readSaves } = flagstone;
    const { record } = (await readSaves(database, [])).find(save => save.record.moves.length > 512);
    record.moves.push([record.elapsedMs, ...record.moves.at(-1).slice(1)]);
    const [written, { put }] = [[], IDBObjectStore.prototype];
    IDBObjectStore.prototype.put = function (value, key) {
      written.push(key.split(':')[0]);
      return put.call(this, value, key);
    };
    const since = count => ({ ...record, moves: record.moves.slice(count) });
    await database.write(store => mergeProgress(store, record.id, since, { savedAt: Date.now() }));
    const [latest] = await readSaves(database, []);
    return [written, latest.record.moves.length === record.moves.length];
  });

test('a move of a long game writes its head, and none of its pages', async () => {
  assert.deepEqual(await playOn(await openWith(databaseOf(2))), [['save'], true]);
});

test('with FORMAT raised, as the how-to says, all that is stored is still read and added to', async () => {
  const stored = databaseOf(2);
  stored['mistakes:judged'] = { format: 1, judge: 2, found: [{ after: 1 }] };
  const [now, raised] = await Promise.all(
    [1, 2].map(async format => {
      const page = await openWith(stored, format);
      const read = await page.evaluate(async () => {
        const { database, addToSummaries, getPreferences, readHistory, readMistakes, readNote, readSaves } = flagstone;
        const unreadable = [];
        const { id } = (await readHistory(database)).games.find(game => game.kind === 'mines');
        await addToSummaries(database, new Map([[id, { pace: { mark: 'added' } }]]));
        const summary = await database.read(
          store => new Promise(done => (store.get(`summary:${id}`).onsuccess = ({ target }) => done(target.result))),
        );
        return {
          pace: summary.pace,
          games: (await readHistory(database)).games.length,
          saves: await readSaves(database, unreadable),
          preferences: await database.read(store => getPreferences(store, unreadable)),
          note: await readNote(database, 'advised'),
          mistakes: [...(await readMistakes(database)).keys()],
          unreadable,
        };
      });
      return { ...read, move: await playOn(page) };
    }),
  );
  assert.deepEqual([now.pace, now.note, now.mistakes, now.unreadable], [{ mark: 'added' }, true, ['judged'], []]);
  assert.deepEqual(raised, now);
});

test('a game that is stored inside the save that replaced it is listed, and outlives a write of that save', async () => {
  const stored = databaseOf(1);
  const { record, replaced } = Object.values(stored).find(value => value.replaced);
  const page = await openWith(stored);
  const listed = () =>
    page.evaluate(async id => {
      const saves = await flagstone.readSaves(flagstone.database, []);
      return saves.filter(save => save.record.id === id).map(save => [save.record.moves, save.abandoned]);
    }, replaced.id);
  assert.deepEqual(await listed(), [[replaced.moves, true]]);
  await page.evaluate(record => {
    flagstone.outbox.post('drop', { change: () => ({ dropped: record }) });
    return flagstone.outbox.flush();
  }, record);
  assert.deepEqual(await listed(), [[replaced.moves, true]]);
});

test('a launch lists the saves without replaying any', async () => {
  const stored = databaseOf(2);
  const saves = Object.values(stored).filter(value => value.record && !value.abandoned);
  for (const save of saves) save.record.moves.push([0, 'no such move', 0]);
  const page = await openWith(stored);
  const found = await page.evaluate(async () => {
    const unreadable = [];
    const { saves } = await flagstone.database.read(store => flagstone.getLaunch(store, unreadable));
    return [saves.filter(save => !save.abandoned).length, unreadable.length];
  });
  assert.deepEqual(found, [saves.length, 0]);
});

test('a write that fails stays in the outbox with its group, holds up no other, and is stored later', async () => {
  const page = await openWith({});
  const states = await page.evaluate(async () => {
    const { database, outbox } = flagstone;
    const keys = () =>
      database.read(store => new Promise(done => (store.getAllKeys().onsuccess = ({ target }) => done(target.result))));
    let fails = true;
    const failing = store => (fails ? store.transaction.abort() : store.put(1, 'b'));
    outbox.post('a', { change: () => ({ seen: 'a' }), group: 'game' });
    outbox.post('b', { change: () => ({}), write: failing, group: 'game' });
    outbox.post('c', { change: () => ({ seen: 'c' }) });
    const state = async () => [await outbox.flush(), outbox.changes.length, await keys()];
    const before = await state();
    fails = false;
    return [before, await state()];
  });
  assert.deepEqual(states, [
    [false, 2, ['seen:c']],
    [true, 0, ['b', 'seen:a', 'seen:c']],
  ]);
});
