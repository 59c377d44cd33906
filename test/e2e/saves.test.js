import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, eventually, goTo, setHidden, stored, storedKeys, useApp } from './support/app.js';
import { begin, board, cellAt, cellOf, faces, lose, parts, read, reload, saved } from './support/boards.js';
import { fillStorage, idOf, stallStorage, storageThatFills } from './support/player.js';

const app = useApp();
const flagAMine = async page =>
  (await cellOf(page, (await read(page, 'record')).layout.mined[0])).click({ button: 'right' });

test('ten hidden minutes and a changed system clock add no time', async () => {
  const context = await app.context();
  await context.clock.install();
  const page = await app.open('mines', { context });
  await begin(page);
  await setHidden(page, true);
  const before = await read(page, 'elapsedMs');
  await page.clock.fastForward('10:00');
  assert.equal(await read(page, 'elapsedMs'), before);
  await setHidden(page, false);
  await button(page, 'Resume game').click();
  await page.clock.setSystemTime(Date.now() + 86_400_000);
  await page.clock.fastForward(5000);
  assert.equal(Math.floor(((await read(page, 'elapsedMs')) - before - 5000) / 60_000), 0);
});

test('a killed page comes back with its board, flags and time', async () => {
  const page = await app.open();
  const { id } = await begin(page);
  await flagAMine(page);
  await saved(page);
  const lastMoveMs = (await read(page, 'record')).moves.at(-1)[0];
  await eventually(async () => (await read(page, 'elapsedMs')) > lastMoveMs + 300);
  // So that no write that needs a read can be done in time.
  const release = await stallStorage(page);
  await setHidden(page, true);
  const [before, elapsedMs] = [await faces(page), await read(page, 'elapsedMs')];
  await page.close();
  await release();
  const next = await app.open('history', { context: page.context() });
  await eventually(async () => (await stored(next))[`save:${id}`].record.elapsedMs, elapsedMs);
  await goTo(next, 'Mines');
  await eventually(() => faces(next), before);
  assert.ok((await read(next, 'elapsedMs')) >= elapsedMs);
});

test('a reload shows the game in whatever state it was', async () => {
  const page = await app.open();
  const steps = [
    () => cellAt(page, 0, 0).click({ button: 'right' }),
    () => begin(page),
    () => page.keyboard.press('p'),
    () => page.keyboard.press('p').then(() => lose(page)),
    () => page.keyboard.press('r'),
  ];
  for (const step of steps) {
    await step();
    const state = async () => [await idOf(page), await read(page, 'status'), await read(page, 'paused')];
    const before = await state();
    await reload(page);
    assert.deepEqual(await state(), before);
  }
  assert.deepEqual(
    [await read(page, 'status'), (await storedKeys(page, 'game:')).length, (await storedKeys(page, 'save:')).length],
    ['ready', 1, 1],
  );
});

test('a long game saves only its latest moves each time, and comes back whole', async () => {
  const page = await app.open();
  await board(page).evaluate(async element => {
    for (let move = 0; move < 601; move++) await element.flag(0, 0);
  });
  await saved(page);
  await board(page).evaluate(element => {
    const { put } = IDBObjectStore.prototype;
    window.written = [];
    IDBObjectStore.prototype.put = function (value, key) {
      window.written.push((value.record ?? value).moves.length);
      return put.call(this, value, key);
    };
    return element.flag(0, 0);
  });
  await saved(page);
  assert.deepEqual(await page.evaluate(() => window.written), [602 - 512]);
  await reload(page);
  assert.equal((await read(page, 'record')).moves.length, 602);
  await page.keyboard.press('r');
  await begin(page);
  await eventually(() => storedKeys(page, 'moves:'), []);
});

test('a closed connection is opened again by the next save', async () => {
  const page = await app.openWith(() => {
    const { transaction } = IDBDatabase.prototype;
    window.connections = new Set();
    IDBDatabase.prototype.transaction = function (...details) {
      window.connections.add(this);
      return transaction.apply(this, details);
    };
  });
  await begin(page);
  await page.evaluate(() => window.connections.forEach(connection => connection.close()));
  await flagAMine(page);
  await saved(page);
  assert.equal(await page.locator('.notice [role=alert]').count(), 0);
});

test('a full quota is shown, play goes on, and the game is stored once there is room', async () => {
  const page = await app.openWith(storageThatFills);
  const { id } = await begin(page);
  await fillStorage(page);
  await lose(page);
  await page.getByText('Storage is full.').waitFor();
  await fillStorage(page, false);
  await page.keyboard.press('r');
  await eventually(() => storedKeys(page, 'game:'), [`game:${id}`]);
  await page.locator('.notice').waitFor({ state: 'detached' });
});

test('the app plays with storage denied', async () => {
  const page = await app.openWith(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
  });
  await page.getByText('Games are not being saved, but you can play on. Access is denied.').waitFor();
  await button(page, 'Dismiss').click();
  await begin(page);
  await lose(page);
  assert.equal(await page.locator('.notice').count(), 0);
});

test('a game outlives the eviction of its storage', async () => {
  const page = await app.open();
  await begin(page);
  await saved(page);
  await (
    await page.context().newCDPSession(page)
  ).send('Storage.clearDataForOrigin', { origin: new URL(page.url()).origin, storageTypes: 'indexeddb' });
  await flagAMine(page);
  await eventually(() => page.evaluate(async () => (await indexedDB.databases()).length), 1);
  await reload(page);
  assert.equal(await parts(page, 'flagged').count(), 1);
});

test('two tabs play their own games, and each result is kept once', async () => {
  const first = await app.open();
  await begin(first);
  await saved(first);
  const second = await app.open('mines', { context: first.context() });
  await begin(second);
  const ids = [await idOf(first), await idOf(second)];
  assert.notEqual(ids[0], ids[1]);
  await Promise.all([lose(first), lose(second)]);
  await Promise.all([reload(first), reload(second)]);
  assert.deepEqual(
    await storedKeys(first, 'game:'),
    ids.sort().map(id => `game:${id}`),
  );
});

test('newer and damaged data is reported, left as it is, and hides nothing else', async () => {
  const page = await app.open();
  const { id } = await begin(page);
  await lose(page);
  await saved(page);
  const game = (await stored(page))[`game:${id}`];
  const foreign = {
    settings: { format: 2, theme: 7 },
    'save:a': { format: 2 },
    'save:b': 'rubbish',
    'game:c': { ...game, id: 'c', moves: 3 },
    'game:d': { ...game, id: 'd', format: 2 },
  };
  await stored(page, { ...foreign, [`summary:${id}`]: null });
  await page.reload();
  await page.getByText(/could not be read.* format 2/).waitFor();
  await button(page, 'Flag').click();
  await goTo(page, 'History');
  await page.getByText('4 stored items could not be read').waitFor();
  assert.equal(await page.locator('.games li').count(), 1);
  const after = await stored(page);
  assert.deepEqual(Object.fromEntries(Object.keys(foreign).map(key => [key, after[key]])), foreign);
  assert.equal(after[`summary:${id}`].result, 'lost');
});

test('255×255 with one mine floods, saves and reloads', async () => {
  const page = await app.open('home');
  await page.getByRole('button', { name: /^More boards/ }).click();
  for (const [name, value] of [
    ['Columns', '255'],
    ['Rows', '255'],
    ['Mines', '1'],
  ])
    await page.getByLabel(name, { exact: true }).fill(value);
  await button(page, 'Play').click();
  // A mine one cell from the edge would leave a cell that the flood does not reach.
  await board(page).evaluate(element => (element.seed = 'flood'));
  await cellAt(page, 4, 4).click();
  await eventually(() => read(page, 'status'), 'won');
  await reload(page);
  assert.equal(await read(page, 'status'), 'won');
  assert.ok((await parts(page, 'cell').count()) < 2500);
});

test('a game that a closed tab could still have brought back is kept as unfinished', async () => {
  const first = await app.open();
  const { id } = await begin(first);
  await first.keyboard.press('r');
  await saved(first);
  const second = await app.open('mines', { context: first.context() });
  await first.close();
  await eventually(() => second.evaluate(async () => (await navigator.locks.query()).held.length), 1);
  assert.equal((await stored(second))[`save:${id}`].abandoned, true);
  await reload(second);
  await eventually(
    async () => [(await storedKeys(second, 'save:')).length, (await stored(second))[`save:${id}`].abandoned],
    [2, undefined],
  );
  await goTo(second, 'History');
  await button(second, 'Resume').waitFor();
});
