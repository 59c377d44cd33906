import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eventually, PHONE, stored, useApp } from './support/app.js';
import { begin, parts, read } from './support/boards.js';

const app = useApp();

/** Opens the app with its scripts held back, until `release` is called. */
async function openSlowly(context, route = '') {
  const page = await context.newPage();
  let release;
  const released = new Promise(resolve => (release = resolve));
  await page.route('**/assets/*', route => released.then(() => route.continue()));
  await page.goto(app.site.url + route, { waitUntil: 'commit' });
  await page.locator('#first-paint').waitFor({ state: 'attached' });
  return { page, release };
}

const background = page => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);

test('a first visit shows its board before any file has come, where the app then puts it', async () => {
  for (const [width, height] of [
    [390, 844],
    [360, 640],
    [320, 568],
    [844, 390],
    [768, 1024],
    [1024, 768],
    [1280, 800],
    [1920, 1080],
  ]) {
    const { page, release } = await openSlowly(await app.context({ viewport: { width, height } }));
    const painted = await page.locator('#first-paint p:has(i)').boundingBox();
    release();
    await page.locator('#first-paint').waitFor({ state: 'detached' });
    const drawn = await parts(page, 'board').boundingBox();
    for (const side of ['x', 'y', 'width'])
      assert.ok(
        Math.abs(painted[side] - drawn[side]) <= 1,
        `${width}×${height}: ${side} ${painted[side]}, then ${drawn[side]}`,
      );
  }
});

test('the first tap on it is played once the app is there, and no other', async () => {
  const { page, release } = await openSlowly(await app.context({ ...PHONE, colorScheme: 'dark' }));
  assert.equal(await background(page), 'rgb(17, 23, 27)');
  for (const cell of [21, 80]) await page.locator('#first-paint i').nth(cell).tap();
  release();
  await parts(page, 'open').first().waitFor();
  assert.deepEqual(
    (await read(page, 'record')).moves.map(move => move.slice(1)),
    [['reveal', 21]],
  );
});

test('a link, and a player who comes back, see no other board first, and the player has their own theme', async () => {
  const context = await app.context();
  const isShown = async ({ page, release }) => {
    await page.evaluate(() => indexedDB.databases());
    const shown = [await page.locator('#first-paint').isVisible(), await background(page)];
    release();
    await page.locator('main h1').waitFor({ state: 'attached' });
    return shown;
  };
  const first = await openSlowly(context, '#/pegs');
  assert.deepEqual(await isShown(first), [false, 'rgb(245, 241, 232)']);
  await stored(first.page, { settings: { format: 1, values: { theme: 'dark' } } });
  await first.page.reload();
  await eventually(() => first.page.evaluate(() => document.documentElement.dataset.theme), 'dark');
  assert.deepEqual(await isShown(await openSlowly(context)), [false, 'rgb(17, 23, 27)']);
  await first.page.evaluate(() => localStorage.removeItem('flagstone-look'));
  assert.equal((await isShown(await openSlowly(context)))[0], false);
});

test('a language is asked for beside the script, and the rest of it with the first feature', async () => {
  const context = await app.context({ ...PHONE, locale: 'de' });
  const asked = [];
  context.on('request', request => /language\./.test(request.url()) && asked.push(request.url()));
  const { page, release } = await openSlowly(context);
  await eventually(() => asked.length, 1);
  release();
  await page.locator('#first-paint').waitFor({ state: 'detached' });
  assert.equal(asked.length, 1);
  await page.getByRole('button', { name: 'Tipp' }).tap();
  await page.locator('[part=message]').getByRole('button', { name: 'Alles klar' }).waitFor();
  assert.doesNotMatch(await page.locator('[part=message]').textContent(), /Start|anywhere|cell/);
});

test('a launch reads storage in one transaction', async () => {
  const context = await app.context(PHONE);
  const before = await app.open('', { context });
  const { id } = await begin(before);
  await eventually(async () => (await stored(before))[`save:${id}`]?.record.moves.length, 1);
  await before.close();
  await context.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    window.reads = 0;
    IDBDatabase.prototype.transaction = function (stores, mode) {
      window.reads += Number(mode === 'readonly');
      return transaction.call(this, stores, mode);
    };
  });
  const page = await app.open('', { context });
  await parts(page, 'open').first().waitFor();
  assert.deepEqual([(await read(page, 'record')).id, await page.evaluate(() => window.reads)], [id, 1]);
});
