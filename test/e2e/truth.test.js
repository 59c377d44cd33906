// What a screen says must be so.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { contrastOf } from '../support/contrast.js';
import { FILES } from '../support/replay-files.js';
import { button, eventually, goTo, PHONE, stored, useApp } from './support/app.js';
import { begin, board, cellAt, centreOf, lose, parts, read, saved } from './support/boards.js';
import { playedHistory } from './support/history.js';
import { task } from './support/learn.js';
import {
  openThinking,
  backupFile,
  choose,
  chooseLevel,
  fillStorage,
  link,
  marksOf,
  openLevel,
  peg,
  restoreHere,
  storageThatFills,
  stroke,
  unfoldSettings,
  visit,
} from './support/player.js';
import { openWithHistory } from './support/tour.js';

const app = useApp();

test('Continue shows the clock, and not the time of the last move', async () => {
  const context = await app.context();
  await context.clock.install();
  const page = await app.open('mines', { context });
  await begin(page);
  await page.clock.fastForward('10:00');
  await goTo(page, 'Home');
  await page.getByRole('button', { name: /^Continue .* 10:\d\d/ }).waitFor();
});

test('the level dialog marks no grade that another size would not deal, and Undo new game takes the level back', async () => {
  const page = await app.open();
  const { id } = await begin(page);
  await openThinking(page);
  assert.match(
    await page.locator('.rows [aria-current=true]').textContent(),
    /Easy on a Beginner board, and any grade on the others/,
  );
  await page.keyboard.press('Escape');
  await chooseLevel(page, 'Expert');
  await button(page, 'Undo new game').click();
  await eventually(async () => (await read(page, 'record')).id, id);
  await button(page, 'New').click();
  const { width, grade } = (await read(page, 'record')).settings;
  assert.deepEqual([width, grade], [9, 'easy']);
});

test('Best times can list every board, and an open History gains another tab’s game', async () => {
  const page = await app.open('settings');
  const game = playedHistory()['game:beginner-1'];
  const kinds = ['easy', 'medium', 'hard', 'fiendish', undefined].map(grade => ({ grade }));
  const games = [...kinds, { noGuess: false }, { noGuess: false, forgiving: true }].map((more, index) => [
    `game:${index}`,
    { ...game, id: `${index}`, settings: { ...game.settings, ...more } },
  ]);
  await stored(page, Object.fromEntries(games));
  await goTo(page, 'History');
  await button(page, 'All boards').click();
  await eventually(() => page.locator('.bests th button').count(), 7);
  const other = await app.open('mines', { context: page.context() });
  await begin(other);
  await lose(other);
  await eventually(() => page.locator('.games a').count(), 8);
});

test('a restore is confirmed first and in its own language, ends the offer of a tutorial, and owns up to doing nothing', async () => {
  const page = await app.openWith(storageThatFills, '');
  await button(page, 'Teach me').waitFor();
  const games = Object.values(playedHistory());
  await choose(page, 'Open a link or file');
  await page.getByLabel('Choose a file').setInputFiles(backupFile({ games, settings: { language: 'de' } }));
  await eventually(async () =>
    /hinzugefügt/.test(await page.locator('notice-strip [aria-live] > *').first().textContent()),
  );
  assert.doesNotMatch(await page.locator('notice-strip').textContent(), /Minesweeper\?/);

  const full = await app.openWith(storageThatFills);
  await fillStorage(full);
  assert.match(await restoreHere(full, { games, seen: ['a'] }), /Nothing was restored\. Storage is full/);
});

test('Try again says that it puts the game in progress aside', async () => {
  const page = await openWithHistory(app);
  await goTo(page, 'Mines');
  await begin(page);
  await visit(page, 'review/expert-6');
  await button(page, 'Try again').click();
  await page.getByText('Your other game is waiting in History.').waitFor();
});

test('a usual key that is taken is not given back, and Cover every cell takes the size that was typed', async () => {
  const page = await openWithHistory(app, { keys: { flag: ['g'], chord: ['f'] } });
  await goTo(page, 'Settings');
  await unfoldSettings(page);
  await page.getByText('Change keys').click();
  await button(page, 'Flag: G').click();
  await button(page, 'Use its usual key').click();
  await page.getByText('F is already the key for “Chord”').waitFor();
  await visit(page, 'analyse/3x2x1/1HH/HHH.');
  await button(page, 'Size, mines').click();
  await page.getByLabel('Columns').fill('4');
  await button(page, 'Cover every cell').click();
  await eventually(() => read(page, 'position'), '4x2x1/HHHH/HHHH');
});

test('a cut replay, a cut backup and a nested one are each refused for what they are', async () => {
  const page = await app.open();
  const whole = String(backupFile({ settings: { x: 'nest' } }).buffer);
  await choose(page, 'Open a link or file');
  for (const length of [20, FILES.AVF.length - 40]) {
    await page
      .getByLabel('Choose a file')
      .setInputFiles({ name: 'a.avf', mimeType: 'video/x-avf', buffer: Buffer.from(FILES.AVF.subarray(0, length)) });
    await page.getByText(`needs more after byte ${length}`).waitFor();
  }
  await page.keyboard.press('Escape');
  for (const [text, said] of [
    [whole.slice(0, -3), /restored\. The backup is cut short or is not JSON\.\s*$/],
    [whole.replace('"nest"', '['.repeat(50_000) + ']'.repeat(50_000)), /restored\. The backup is damaged\.\s*$/],
  ]) {
    await choose(page, 'Open a link or file');
    await page.getByLabel('Choose a file').setInputFiles({ ...backupFile(), buffer: Buffer.from(text) });
    await page.getByText(said).first().waitFor({ state: 'attached' });
  }
});

test('a passing notice does not move the analysis board, and Won can be read on a dark background of one’s own', async () => {
  const page = await openWithHistory(
    app,
    { theme: 'light', colors: { background: '#102018' } },
    { ...PHONE, permissions: ['clipboard-write'] },
  );
  await goTo(page, 'History');
  assert.ok((await page.locator('.games .won').first().evaluate(contrastOf)) >= 4.5);
  await visit(page, 'analyse');
  await parts(page, 'odds').first().waitFor();
  const before = await board(page).boundingBox();
  await button(page, 'Share').click();
  await button(page, 'Share this position').click();
  await page.getByText('The link is copied.').waitFor();
  assert.deepEqual(await board(page).boundingBox(), before);
});

test('Your mistakes calls a sure mine a mine, and Show me proves that cell', async () => {
  const page = await app.open(link('...../...../.*.*./...../*...*', 0));
  await parts(page, 'start').click();
  await cellAt(page, 3, 2).click();
  await saved(page);
  await visit(page, 'learn/mistakes');
  await page.getByText('which the numbers showed to be a mine').waitFor();
  await button(page, 'Show me').click();
  await eventually(async () => /\b(asked|mined)\b/.test(await cellAt(page, 3, 2).getAttribute('part')));
});

test('the lesson on flags takes the moves that it tells of, and a drop in puzzle level is said', async () => {
  const page = await app.open('learn/flags');
  await cellAt(page, 2, 2).click({ button: 'right' });
  await task(page, 'Example, 2 of 3');
  await cellAt(page, 3, 2).click();
  await task(page, 'Example, 3 of 3');
  await stored(page, { learning: { format: 1, value: { lessons: {}, mistakes: {}, puzzleSteps: 2, bestRun: 0 } } });
  await visit(page, 'learn/puzzles');
  await button(page, 'Show me').click();
  await page.getByText('You are back at level 1.').waitFor({ state: 'attached' });
});

test('in a peg lesson, a peg that cannot flip changes nothing, and leaves Undo in reach', async () => {
  const page = await app.open('learn/dead-end', PHONE);
  await parts(page, 'black').and(page.locator(':not([part~=legal])')).first().tap();
  const winner = (await board(page).evaluate(element => element.nextStates)).length - 1;
  await parts(page, 'legal').nth(winner).tap();
  await eventually(async () => (await read(page, 'record')).moves.length, 2);
  assert.equal(await page.locator('.task.wrong').count(), 0);
  await visit(page, 'learn/split');
  await button(page, 'Show me').tap();
  await page.locator('.explaining').waitFor();
  await page.keyboard.press('Escape');
  await parts(page, 'white').first().tap();
  await page.getByText('already white').first().waitFor();
  await button(page, 'Undo').tap({ timeout: 2000 });
  await page.locator('.task.wrong').waitFor({ state: 'detached' });
});

test('with the pencil, Undo takes back a stroke, so does dragging back, and Clear rubs out every mark', async () => {
  const page = await app.open('pegs');
  const { pegs } = await openLevel(page, 'Trail', 30);
  await parts(page, 'legal').first().click();
  await button(page, 'Pencil').click();
  for (const nth of [3, 5]) await stroke(page, nth);
  await button(page, 'Undo').click();
  assert.deepEqual([await marksOf(page), (await read(page, 'record')).moves.length], [1, 1]);
  const isBlack = each => each.color === 'black';
  const below = ({ x, y }) => pegs.findIndex(each => isBlack(each) && each.x === x && each.y === y + 1);
  const from = pegs.findLastIndex(each => isBlack(each) && below(each) >= 0);
  const [here, there] = [await centreOf(peg(page, from)), await centreOf(peg(page, below(pegs[from])))];
  await page.mouse.move(here.x, here.y);
  await page.mouse.down();
  await page.mouse.move(there.x, there.y);
  assert.equal(await marksOf(page), 2);
  await page.mouse.move(here.x, here.y);
  await page.mouse.up();
  assert.equal(await marksOf(page), 1);
  await button(page, 'Clear').click();
  assert.equal(await marksOf(page), 0);
  await button(page, 'Undo').click();
  assert.equal(await marksOf(page), 1);
});
