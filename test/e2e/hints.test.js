import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formatPosition } from '../../src/mines/index.ts';
import { hintCase, hintedPositions } from '../support/hinted-games.js';
import { button, eventually, goTo, PHONE, storedKeys, useApp } from './support/app.js';
import { board, cellAt, cellOf, parts, read, win } from './support/boards.js';
import { choose, link } from './support/player.js';

const app = useApp();
const SMALL = { ...PHONE, viewport: { width: 320, height: 568 } };
const SPOKEN_OF = ['clue', 'area', 'safe', 'mined', 'supposed', 'consequence', 'guess', 'asked'];

/** Steps through what is open or a hint, and gives the cells of those parts that something hid, and how many were seen. */
const hiddenCells = (page, names) =>
  board(page).evaluate(async (element, names) => {
    const root = element.shadowRoot;
    const found = { hidden: [], seen: 0 };
    for (let isLast = false; !isLast;) {
      await element.hint();
      for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
      const sheet = root.querySelector('[part=message]');
      for (const cell of root.querySelectorAll(names.map(name => `[part~=${name}]`).join())) {
        const { left, top, right, bottom } = cell.getBoundingClientRect();
        const points = [
          [left + 2, (top + bottom) / 2],
          [right - 2, (top + bottom) / 2],
          [(left + right) / 2, top + 2],
          [(left + right) / 2, bottom - 2],
        ];
        if (points.some(point => root.elementFromPoint(...point)?.role !== 'gridcell'))
          found.hidden.push(`${cell.part}: ${sheet.textContent}`);
        found.seen++;
      }
      if (sheet.scrollHeight > sheet.clientHeight) found.hidden.push(`its own words: ${sheet.textContent}`);
      isLast = sheet.textContent.includes('Got it');
    }
    return found;
  }, names);

const expert = [...hintedPositions(2, { width: 30, height: 16, mines: 99 })].filter((_, index) => index % 24 === 0);
const POSITIONS = [...['chain-skipped', 'count-disagrees'].map(hintCase), ...expert.map(each => each.position)].map(
  formatPosition,
);

test('a hint’s cells are in view and clear of its sheet on a small phone, either way up, at any zoom', async () => {
  const page = await app.open('mines', SMALL);
  const screens = [
    [320, 568, 'auto'],
    [320, 568, 120],
    [320, 568, 'fit'],
    [568, 320, 'auto'],
  ];
  let seen = 0;
  for (const [index, position] of POSITIONS.entries()) {
    const [width, height, zoom] = screens[index % screens.length];
    await page.setViewportSize({ width, height });
    await board(page).evaluate((element, changes) => Object.assign(element, changes).updateComplete, {
      position,
      zoom,
    });
    const found = await hiddenCells(page, SPOKEN_OF);
    assert.deepEqual(found.hidden, []);
    seen += found.seen;
  }
  assert.ok(seen > 100);
});

test('the result and Review give a loss one cause, and Review keeps the move in view beside its proof', async () => {
  const page = await app.open(link('..*../**.../.*.../.....', 19), SMALL);
  for (const cell of [19, 2]) await (await cellOf(page, cell)).tap();
  await parts(page, 'message').getByText('The numbers showed that it was a mine.').waitFor();
  // A tap that comes too soon after the losing one is taken for a slip, and the next goes through.
  const review = page.getByRole('link', { name: 'Review' });
  await review.tap();
  if (!(await page.evaluate(() => location.hash)).includes('review')) await review.tap();
  await page.getByText('A mistake: the last move opened a mine that the numbers showed.').waitFor();
  await button(page, 'Show why').tap();
  await parts(page, 'asked').waitFor();
  assert.deepEqual((await hiddenCells(page, [...SPOKEN_OF, 'next'])).hidden, []);
  await button(page, 'Got it').tap();
  await choose(page, 'Why this cell?');
  await (await cellOf(page, 0)).tap();
  await page.getByText('This cell is undecided.').first().waitFor();
});

test('“Undo and go on” continues as practice, and the loss is recorded once', async () => {
  const page = await app.open(link('..*./..../*...', 0));
  for (const x of [0, 2]) await cellAt(page, x, 0).click();
  await button(page, 'Undo and go on').click();
  await button(page, 'Practice').waitFor();
  assert.deepEqual([await read(page, 'status'), (await read(page, 'record')).moves.length], ['playing', 1]);
  await win(page);
  await eventually(async () => (await storedKeys(page, 'game:')).length, 2);
  await goTo(page, 'History');
  await page.getByRole('row', { name: /4×3.* 0 of 1 –/ }).waitFor();
});

test('“Why this cell?” is reached by touch in play, and by a plain tap on a position', async () => {
  const page = await app.open(link('..*./..../*...', 0), PHONE);
  await (await cellOf(page, 0)).tap();
  await choose(page, 'Why this cell?');
  await (await cellOf(page, 2)).tap();
  await parts(page, 'asked').waitFor();
  const { moves, assisted } = await read(page, 'record');
  assert.deepEqual([moves.length, assisted], [1, true]);
  const study = await app.open('position/5x1x2/1F1HH', PHONE);
  await button(study, 'Why this cell?').tap();
  await parts(study, 'covered').first().tap();
  await parts(study, 'message').getByText('already touches its 1 mine').waitFor();
  await study.getByRole('link', { name: 'Learn it' }).waitFor();
});
