import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, eventually, goTo, storedKeys, useApp } from './support/app.js';
import { begin, board, cellAt, faces, lose, parts, read, reload, saved, win } from './support/boards.js';
import { unfoldSettings } from './support/player.js';

const app = useApp();

test('wins and loses Minesweeper, and History keeps both but not an abandoned game', async () => {
  const page = await app.open();
  await begin(page);
  await win(page);
  await page.getByText('Bingo').waitFor();
  await button(page, 'Play again').click();
  await begin(page);
  await lose(page);
  await page.getByText('Dead').waitFor();
  await page.keyboard.press('r');
  await begin(page);
  await page.keyboard.press('r');
  await goTo(page, 'History');
  await eventually(
    () => page.locator('.games .won, .games .lost, .games .unfinished').allTextContents(),
    ['Lost', 'Won'],
  );
  assert.match(await page.getByRole('row').nth(1).innerText(), /^Beginner.*\s1 of 2\s+\d:\d\d$/s);
  await page.getByText('A game that you leave unfinished is not counted').waitFor();
});

test('wins Pegs from a chosen peg, across a reload', async () => {
  const page = await app.open('pegs');
  await cellAt(page, 2, 0).click();
  for (let flips = 0; flips < 32; flips++) {
    await eventually(() => parts(page, 'white').count(), flips + 1);
    await parts(page, 'legal').first().click();
    if (flips === 5) await reload(page);
  }
  await parts(page, 'message').waitFor();
  await page.locator('.result .score').waitFor();
  await goTo(page, 'History');
  await page.getByRole('link', { name: /Pegs · Classic Won/ }).waitFor();
});

test('a stray restart can be undone until the next move, across a reload too', async () => {
  const page = await app.open();
  const { id } = await begin(page);
  const before = await faces(page);
  await page.keyboard.press('r');
  await button(page, 'New').click();
  await reload(page);
  await button(page, 'Undo new game').click();
  await eventually(() => faces(page), before);
  await eventually(() => storedKeys(page, 'save:'), [`save:${id}`]);
  await page.keyboard.press('r');
  await button(page, 'Undo new game').waitFor();
  await cellAt(page, 0, 0).click({ button: 'right' });
  await button(page, 'Undo new game').waitFor({ state: 'detached' });
});

test('the custom form names the allowed values and keeps the game', async () => {
  const page = await app.open();
  const { id } = await begin(page);
  await button(page, 'Beginner').click();
  const submit = async (...values) => {
    for (const [index, name] of ['Columns', 'Rows', 'Mines'].entries())
      await page.getByLabel(name, { exact: true }).fill(values[index]);
    await button(page, 'Play').click();
  };
  for (const bad of ['10000', '0', '-1', '2.5', 'ten']) {
    await submit(bad, bad, '5');
    await page
      .getByRole('alert')
      .getByText(new RegExp(`Columns .* 1 to 255, not "?${bad}`))
      .waitFor();
    await submit('9', '9', bad);
    await page
      .getByRole('alert')
      .getByText(new RegExp(`Mines .* 1 to 80, not "?${bad}`))
      .waitFor();
  }
  assert.equal((await read(page, 'record')).id, id);
  await submit('3', '3', '8');
  await cellAt(page, 1, 1).click();
  await eventually(() => read(page, 'status'), 'won');
});

test('Ctrl+click and a secondary click each flag once and never open', async () => {
  const page = await app.open();
  await cellAt(page, 0, 0).hover();
  await page.keyboard.down('Control');
  await page.mouse.down();
  // A Mac adds this event to the press.
  await cellAt(page, 0, 0).dispatchEvent('contextmenu', { ctrlKey: true });
  await page.mouse.up();
  await page.keyboard.up('Control');
  await cellAt(page, 1, 0).click({ button: 'right' });
  assert.deepEqual((await read(page, 'record')).moves, [
    [0, 'flag', 0],
    [0, 'flag', 1],
  ]);
});

test('keys work without a click on the board', async () => {
  const page = await app.open();
  for (const key of ['ArrowRight', 'ArrowDown', 'f']) await page.keyboard.press(key);
  assert.deepEqual((await read(page, 'record')).moves, [[0, 'flag', 10]]);
});

test('the boss key turns the window into a document, on any screen but not in a field', async () => {
  const page = await app.open();
  const frame = () =>
    page.evaluate(() => [
      document.title,
      document.querySelector('[rel=icon]').href.split('/').pop(),
      /mine|peg|flag/i.test(document.body.innerText),
    ]);
  const [DISGUISED, PLAIN] = [
    ['Records retention schedule', 'document.svg', false],
    ['Flagstone', 'icon.svg', true],
  ];
  await begin(page);
  await page.keyboard.type('xq');
  await eventually(frame, DISGUISED);
  assert.deepEqual([await read(page, 'paused'), await board(page).isVisible()], [true, false]);
  await saved(page);
  await page.keyboard.press('Escape');
  await eventually(frame, PLAIN);
  assert.equal(await read(page, 'paused'), false);
  await goTo(page, 'Settings');
  await unfoldSettings(page);
  await page.getByLabel('Mine mark').pressSequentially('xq');
  assert.deepEqual(await frame(), PLAIN);
  await page.getByRole('heading', { name: 'Settings' }).click();
  await page.keyboard.type('xq');
  await page.getByRole('heading', { name: 'Records retention schedule' }).getByRole('button').click();
  await eventually(frame, PLAIN);
});

test('the boss key can close the window, once the game is saved', async () => {
  const opener = await app.open('settings');
  await unfoldSettings(opener);
  await opener.getByLabel('Close the window instead').check();
  await eventually(() => storedKeys(opener, 'settings'), ['settings']);
  const [page] = await Promise.all([opener.waitForEvent('popup'), opener.evaluate(() => void open('./'))]);
  const { id } = await begin(page);
  await page.keyboard.press('x');
  // The window may be gone before the key is reported as sent.
  await Promise.all([page.waitForEvent('close'), page.keyboard.down('x').catch(() => {})]);
  assert.ok((await storedKeys(opener, 'save:')).includes(`save:${id}`));
});

test('settings reach the board, keep the game, refuse bad values and last', async () => {
  const page = await app.open();
  const { id } = await begin(page);
  await goTo(page, 'Settings');
  await unfoldSettings(page);
  const fill = async (label, value) => {
    await page.getByLabel(label, { exact: true }).fill(value);
    await page.keyboard.press('Tab');
  };
  await fill('Boss presses', 'ten');
  await page.getByText('Boss presses must be a whole number from 0 to 10, not "ten".').waitFor();
  await page.getByText('Change colours', { exact: true }).click();
  for (const entry of [
    ['Window title', '<b>Sums'],
    ['Digits', 'abcdefgh'],
    ['Flag mark', '!'],
    ['Boss presses', '4'],
    ['Covered cell', '#010203'],
  ])
    await fill(...entry);
  await page.getByLabel('Mouse button to open').selectOption('Right');
  await page.getByLabel('Time precision').selectOption('0.1 s');
  await goTo(page, 'Mines');
  await reload(page);
  const values = await Promise.all(
    ['digitChars', 'flagChar', 'bossPresses', 'revealButton', 'flagButton', 'timePrecision'].map(name =>
      read(page, name),
    ),
  );
  assert.deepEqual(
    [...values, await page.title(), (await read(page, 'record')).id],
    ['abcdefgh', '!', 4, 2, 0, 1, '<b>Sums', id],
  );
  assert.equal(
    await parts(page, 'covered')
      .first()
      .evaluate(cell => getComputedStyle(cell).backgroundColor),
    'rgb(1, 2, 3)',
  );
});

test('the second click of a double one on a button over the board plays no cell', async () => {
  const page = await app.open();
  await begin(page);
  await button(page, 'Beginner').click();
  await page.getByRole('button', { name: 'Expert' }).dblclick();
  await button(page, 'Pause').click();
  await button(page, 'Resume game').dblclick();
  await button(page, 'Undo new game').waitFor();
  assert.deepEqual([(await read(page, 'record')).moves, await read(page, 'paused')], [[], false]);
});

test('after a click on a button, Space goes to the board; and odds end with their game', async () => {
  const page = await app.open();
  await begin(page);
  await button(page, 'Odds').click();
  await button(page, 'New').click();
  await page.keyboard.press('Space');
  await eventually(async () => (await read(page, 'status')) !== 'ready');
  assert.equal((await read(page, 'record')).assisted, false);
});
