import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, eventually, goTo, PHONE, useApp } from './support/app.js';
import { begin, cellAt, centreOf, lose, parts, read, saved } from './support/boards.js';
import { choose, idOf, link, visit } from './support/player.js';
import { openWithHistory } from './support/tour.js';

const app = useApp();

const routeOf = page => page.url().split('#/')[1];
const tab = (page, name) => page.getByRole('navigation').getByRole('link', { name }).click();
const back = page => page.evaluate(() => history.back());
const isOn = (page, name) => page.locator(`${name}-screen h1`).waitFor({ state: 'attached' });

test('a launch goes to a ready board at first, then to the game in progress, and otherwise Home', async () => {
  const context = await app.context();
  const launch = async (before, route) => {
    await before?.close();
    const page = await app.open('', { context });
    assert.equal(routeOf(page), route);
    return page;
  };
  let page = await launch(undefined, 'mines');
  assert.deepEqual([await read(page, 'level'), await read(page, 'status')], ['beginner', 'ready']);
  const { id } = await begin(page);
  await goTo(page, 'Pegs');
  await saved(page);
  page = await launch(page, 'mines');
  assert.equal(await idOf(page), id);
  await lose(page);
  await saved(page);
  page = await launch(page, 'home');
  await page.getByRole('button', { name: /^Classic/ }).click();
  await cellAt(page, 2, 0).click();
  await parts(page, 'white').waitFor();
  await parts(page, 'legal').first().click();
  await saved(page);
  await launch(page, 'pegs');
});

test('Home shows the week, the bests and the game to go on with', async () => {
  const page = await openWithHistory(app, {}, PHONE);
  await page.getByText('4 days', { exact: true }).waitFor();
  await page.getByRole('button', { name: /^Expert Best 3:/ }).tap();
  const { id } = await begin(page);
  await page.getByRole('link', { name: 'Home' }).tap();
  await page.getByRole('link', { name: /^Pegs/ }).tap();
  await isOn(page, 'pegs');
  await back(page);
  await page.getByRole('button', { name: /^Continue Expert 99 mines left/ }).tap();
  await isOn(page, 'mines');
  assert.deepEqual([await idOf(page), await page.getByRole('navigation').isVisible()], [id, false]);
});

test('tabs add no history entries, even after a dialog', async () => {
  const page = await app.openWith(() => delete window.CloseWatcher, 'calendar');
  await visit(page, 'home');
  await tab(page, 'Settings');
  await button(page, 'Restore or import').click();
  await page.keyboard.press('Escape');
  await tab(page, 'History');
  await isOn(page, 'history');
  await back(page);
  await isOn(page, 'calendar');
});

test('with no CloseWatcher, Back closes a dialog, then a sheet, and then leaves; and the clock stops behind a dialog', async () => {
  const page = await app.openWith(() => delete window.CloseWatcher, 'home');
  await page.getByRole('button', { name: /^Beginner/ }).click();
  await begin(page);
  await button(page, 'Hint').click();
  await parts(page, 'message').waitFor();
  await choose(page, 'How to play');
  await page.getByRole('dialog', { name: 'How to play' }).waitFor();
  const stopped = await read(page, 'elapsedMs');
  await page.evaluate(() => new Promise(requestAnimationFrame));
  assert.equal(await read(page, 'elapsedMs'), stopped);
  await back(page);
  await parts(page, 'message').waitFor();
  await eventually(async () => (await read(page, 'elapsedMs')) > stopped);
  await back(page);
  await parts(page, 'message').waitFor({ state: 'detached' });
  assert.equal(routeOf(page), 'mines');
  await button(page, 'More').click();
  await button(page, 'Close').click();
  await back(page);
  await isOn(page, 'home');
});

test('a list is as it was left, and Done leads back to it', async () => {
  const page = await openWithHistory(app, {}, PHONE);
  const scroll = () => page.locator('main').evaluate(main => main.scrollTop);
  await tab(page, 'History');
  await page.getByText('Your best daily').waitFor();
  await page.getByRole('combobox', { name: 'Show' }).selectOption('Won');
  const game = page.locator('.games a').nth(20);
  await game.scrollIntoViewIfNeeded();
  const left = await scroll();
  await game.tap();
  await button(page, 'Done').tap();
  await isOn(page, 'history');
  await eventually(
    async () => [await scroll(), await page.locator('.games .lost').count(), left > 1000],
    [left, 0, true],
  );
});

test('a position has a way out, and a notice stays with its screen', async () => {
  const page = await app.open('position/3x2x1/1HH/HHH', PHONE);
  await button(page, 'Done').tap();
  await isOn(page, 'home');
  await visit(page, link('..*./..../*...', 0));
  await parts(page, 'start').tap();
  await visit(page, 'daily/2026-02-30');
  await page.getByText('is not a date').first().waitFor();
  await goTo(page, 'History');
  assert.equal(await page.getByText('is not a date').count(), 0);
});

test('a notice that does not fit beside the board is a tap away, and moves no cell', async () => {
  const page = await app.open('mines', { ...PHONE, viewport: { width: 320, height: 568 } });
  await begin(page);
  const before = await parts(page, 'board').boundingBox();
  await button(page, 'New').tap();
  await visit(page, 'daily/9999-01-01');
  await button(page, '1 notice').tap();
  await page.getByRole('dialog').getByText('Each opens at midnight').waitFor();
  assert.deepEqual(await parts(page, 'board').boundingBox(), before);
  await button(page, 'Dismiss').tap();
  await button(page, 'Undo new game').waitFor();
});

test('the tabs of the peg map stay where they are', async () => {
  const page = await app.open('pegs', PHONE);
  const id = await idOf(page);
  await page.locator('.choice').tap();
  await button(page, 'Trail').dblclick();
  await page.locator('.levels').first().waitFor();
  assert.equal(await idOf(page), id);
});

test('a game that is gone back to is not met twice, and Settings leads back to it', async () => {
  const page = await app.open('home', PHONE);
  await page.keyboard.press('2');
  await begin(page);
  await choose(page, 'Settings');
  await button(page, 'Done').click();
  await choose(page, 'Settings');
  await tab(page, 'Play');
  await page.getByRole('button', { name: /^Continue Intermediate/ }).press('Enter');
  await eventually(() => page.evaluate(() => document.activeElement.textContent), 'Minesweeper');
  await back(page);
  await isOn(page, 'home');
  assert.equal(await page.evaluate(() => history.state?.from), undefined);
});

test('the second click of a double one chooses nothing in the dialog that the first has opened', async () => {
  const page = await app.open('home', PHONE);
  const tile = page.getByRole('button', { name: /^Trail/ });
  await tile.scrollIntoViewIfNeeded();
  const { x, y } = await centreOf(tile);
  // On a busy machine the two clicks would be too far apart.
  await page.evaluate(() => Object.defineProperty(Event.prototype, 'timeStamp', { value: 0 }));
  await page.mouse.click(x, y);
  await page.getByRole('dialog').waitFor();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  assert.deepEqual([await page.getByRole('dialog').count(), routeOf(page)], [1, 'home']);
});
