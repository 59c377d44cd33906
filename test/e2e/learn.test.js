import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, controlled, eventually, goTo, PHONE, stored, storedKeys, useApp } from './support/app.js';
import { begin, cellAt, parts, read, saved } from './support/boards.js';
import { answer, cellThatIs, task } from './support/learn.js';
import { backUp, link, restoreHere, visit } from './support/player.js';

const app = useApp({ installable: true });
const row = (page, name) => page.getByRole('link', { name });
const quick = { serviceWorkers: 'block' };

test('offline from a first visit: the tutorial, a lesson, a lost game, and its return under Your mistakes', async () => {
  const page = await app.open('', PHONE);
  await controlled(page);
  await page.context().setOffline(true);
  await button(page, 'Teach me').tap();
  await page.getByText('To open a cell, tap it.').waitFor();
  await cellAt(page, 0, 0).tap();
  await task(page, 'Flag the mine');
  await cellAt(page, 3, 2).tap();
  await page.getByText('That is a mine, so the move is taken back.').waitFor();
  await button(page, 'Flag').tap();
  for (const [x, y, next] of [
    [3, 2, 'Open the safe cell'],
    [4, 2, 'Chord'],
    [4, 2, 'Find the last'],
    [0, 4, 'You won'],
  ]) {
    await cellAt(page, x, y).tap();
    await task(page, next);
    // A key parts two taps on one cell, as a moment to read would.
    await page.keyboard.press('Shift');
  }

  await button(page, 'First lesson').click();
  for (const step of ['Next', 'Next', 'Try it', 'answer', 'Next', 'answer', 'Next', 'answer'])
    await (step === 'answer' ? answer(page) : button(page, step).click());
  await page.getByText('you have passed this lesson').waitFor();
  assert.deepEqual(await storedKeys(page, 'game:'), []);

  await visit(page, link('...../...../.*.*./...../*...*', 0));
  await parts(page, 'start').click();
  await cellAt(page, 0, 2).click({ button: 'right' });
  await cellAt(page, 3, 2).click();
  await button(page, 'Show why').waitFor();
  await saved(page);
  await page.reload();
  await visit(page, 'learn');
  await row(page, /^What a number means 3 of 3 right Passed/).waitFor();
  await page.getByText(/“1-2.*” costs you the most/).waitFor();
  await row(page, 'Your mistakes 1 position is due').click();
  await task(page, 'Open a safe cell');
  assert.equal(await read(page, 'position'), '5x5x4\n00000\n11211\nFHHHH\nHHHHH\nHHHHH\n');
  await cellAt(page, 2, 2).click();
  await page.getByText('This one comes back in 1 day.').waitFor();
  await button(page, 'Next').click();
  await task(page, 'None is due');
});

test('the tutorial is offered once, and is played by keys alone', async () => {
  const page = await app.open('', quick);
  await button(page, 'Teach me').waitFor();
  await page.reload();
  await begin(page);
  assert.equal(await button(page, 'Teach me').count(), 0);
  await visit(page, 'learn/tutorial');
  await task(page, 'Open the marked cell');
  for (const key of 'Enter ArrowDown ArrowDown End ArrowLeft ArrowLeft'.split(' ')) await page.keyboard.press(key);
  await page.getByText('press F to flag it').waitFor();
  for (const key of 'f ArrowRight Enter Shift Enter Home ArrowDown ArrowDown Enter'.split(' '))
    await page.keyboard.press(key);
  await task(page, 'You won');
});

test('a lucky answer is shown a layout against it, and a wrong one its proof', async () => {
  const page = await app.open('learn/1-2', quick);
  await button(page, 'Skip to drills').click();
  const answerWith = async kind => {
    for (; ; await button(page, 'Next').click()) {
      await task(page, /Open a safe cell|Flag a mine/);
      const cell = (await page.getByText('Open a safe cell').count()) && (await cellThatIs(page, kind));
      if (cell) return cell.click();
      await button(page, 'Show me').click();
      await parts(page, 'message').waitFor();
      await page.keyboard.press('Escape');
    }
  };
  await answerWith('undecided');
  await task(page, 'That cell could be a mine');
  assert.equal(await parts(page, 'supposed').count(), 1);
  await button(page, 'Next').click();
  await answerWith('mine');
  await task(page, 'That cell is a mine');
  await parts(page, 'message').waitFor();
  await page.getByText(/^0 of (\d+ right|your last 10)$/).waitFor();
});

test('a hint leads to its lesson, and the way back finds the game and the hint as they were', async () => {
  const page = await app.open(link('...../...../.*.*./...../*...*', 0), quick);
  await parts(page, 'start').click();
  await button(page, 'Hint').click();
  await button(page, 'Show me').click();
  const [{ id, moves }, text] = [await read(page, 'record'), await parts(page, 'message').textContent()];
  await row(page, 'Learn it').click();
  await button(page, 'Skip to drills').click();
  await answer(page);
  await button(page, 'Done').click();
  await page.locator('mines-screen').waitFor();
  const record = await read(page, 'record');
  assert.deepEqual([record.id, record.moves, await parts(page, 'message').textContent()], [id, moves, text]);
});

test('a run ends at the third mistake or after three minutes, and keeps its best', async () => {
  const context = await app.context(quick);
  await context.clock.install();
  const page = await app.open('learn/run', { context });
  await button(page, 'Start').click();
  await answer(page);
  for (const next of ['Next', 'Next', 'See the result']) {
    await button(page, 'Show me').click();
    await parts(page, 'message').waitFor();
    await page.keyboard.press('Escape');
    await button(page, next).click();
  }
  await task(page, 'That was the third mistake');
  await button(page, 'Run again').click();
  await task(page, 'Open a safe cell');
  await page.clock.fastForward(181_000);
  await page.getByText('You solved 0. Your best is 1.').waitFor();
});

test('progress is in a backup, and a restore takes none of it away', async () => {
  const page = await app.open('learn/puzzles', quick);
  await answer(page);
  await button(page, 'Next').click();
  await answer(page);
  await page.getByText('You are up to level 2.').waitFor();
  const { learning } = await backUp(page);
  assert.equal(learning.puzzleSteps, 2);
  await goTo(page, 'Mines');
  assert.match(
    await restoreHere(page, { learning: { ...learning, puzzleSteps: 0, bestRun: 9 } }),
    /whichever progress was further on/,
  );
  await eventually(async () => (await stored(page)).learning.value, { ...learning, bestRun: 9 });
});
