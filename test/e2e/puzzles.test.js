import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formatCode } from '../../src/app/given/link.ts';
import { mineOdds, MineGame, minePuzzle, puzzleLevel } from '../../src/mines/index.ts';
import { ROOT } from '../../scripts/run.js';
import { serve } from '../../scripts/serve.js';
import { button, eventually, goTo, PHONE, stored, thorough, useApp } from './support/app.js';
import { begin, board, cellOf, centreOf, parts, read, reload } from './support/boards.js';
import { backUp, choose, idOf, movesOn, restoreHere, unfoldSettings, visit } from './support/player.js';
import { solvePuzzle } from './support/puzzles.js';

const app = useApp();

async function openPuzzle(route, options) {
  const page = await app.open(`puzzles/${route}`, options);
  await parts(page, 'open').first().waitFor();
  return page;
}

const oddsAtStart = puzzle => mineOdds(new MineGame(puzzle).position);
const safeAtStart = puzzle => oddsAtStart(puzzle).findIndex((odds, cell) => !odds && !puzzle.given.includes(cell));
const undecidedAtStart = puzzle => oddsAtStart(puzzle).findIndex(odds => odds % 1);

for (const [index, chapter] of ['hex', 'square', 'cross', 'knight'].entries())
  test(
    `an expert ${chapter} puzzle is solved by real taps, from the hints' marks alone`,
    thorough(!index),
    async () => {
      const page = await openPuzzle(`${chapter}/25`, PHONE);
      const tap = async locator => page.touchscreen.tap(...Object.values(await centreOf(locator)));
      /** A tap that comes too soon after the screen has changed is dropped, so a player taps again. */
      const tapUntil = (locator, isDone) =>
        eventually(async () => {
          if (await isDone()) return true;
          await tap(locator);
          return page.waitForFunction(() => new Promise(requestAnimationFrame)).then(isDone);
        });
      const marked = part =>
        parts(page, 'cell').evaluateAll(
          (cells, part) => cells.flatMap((cell, at) => (cell.part.contains(part) ? at : [])),
          part,
        );
      const has = async (cell, part) => (await marked(part)).includes(cell);

      while ((await read(page, 'status')) !== 'won') {
        const safe = new Set();
        await tapUntil(button(page, 'Hint'), () => parts(page, 'message').isVisible());
        for (;;) {
          const isLast = await button(page, 'Got it').isVisible();
          for (const cell of await marked('safe')) safe.add(cell);
          if (isLast) break;
          const before = await parts(page, 'message').textContent();
          await tapUntil(
            parts(page, 'action').last(),
            async () => (await parts(page, 'message').textContent()) !== before,
          );
        }
        await tapUntil(button(page, 'Got it'), () => parts(page, 'message').isHidden());
        assert.ok(safe.size);
        for (const cell of safe) await tapUntil(parts(page, 'cell').nth(cell), () => has(cell, 'open'));
      }
      assert.equal((await read(page, 'record')).refused, undefined);
      await page.locator('.result').getByText('2 of 3 stars').waitFor({ state: 'attached' });
    },
  );

test('from Home to a chapter: each level keeps its game, its stars and its tries, and leads to the next', async () => {
  const page = await app.open('home');
  const puzzle = puzzleLevel('cross', 5);
  await page.getByRole('button', { name: /^Cross 0 of 30/ }).click();
  await button(page, 'Puzzle 5, not solved').click();
  await parts(page, 'open').first().waitFor();
  await (await cellOf(page, undecidedAtStart(puzzle))).click();
  await page.getByText('That costs a star.').first().waitFor();
  await page.keyboard.press('Escape');
  await page.keyboard.press('i');
  await parts(page, 'note').getByText('A tap tries').waitFor();
  await (await cellOf(page, safeAtStart(puzzle))).click();
  const id = await idOf(page);
  await eventually(async () => (await stored(page))[`save:${id}`].record.tries?.length, 1);

  await page.goto(app.site.url);
  await parts(page, 'tried').waitFor();
  assert.equal(await read(page, 'draft'), true);
  assert.deepEqual([await idOf(page), new URL(page.url()).hash], [id, '#/puzzles/cross/5']);
  await button(page, 'Cross 5').click();
  await button(page, 'Play puzzle 1').click();
  await solvePuzzle(page);
  await page.getByText('Solved with no mistake and no hint').waitFor();
  await button(page, 'Next puzzle').click();
  await button(page, 'Cross 2').click();
  await button(page, 'Puzzle 1, 3 of 3 stars').waitFor();
  await button(page, 'Puzzle 5, begun').click();
  await eventually(() => idOf(page), id);
  await solvePuzzle(page);
  await page.getByText(/Mistakes: 1/).waitFor();

  await page.getByRole('link', { name: 'Review' }).click();
  await page.getByText('Solved, with 1 mistake.').waitFor();
  await button(page, 'Next guess').click();
  await page.getByText('you tried a cell that was not proved safe').waitFor();
  await goTo(page, 'History');
  await page.getByRole('link', { name: /Puzzles · Cross 5.*2 of 3 stars/ }).waitFor();
  assert.equal(await page.locator('.bests').count(), 0);

  const backup = await backUp(page);
  assert.deepEqual([backup.format, backup.games.map(game => game.format)], [1, [2, 2]]);
  const other = await app.open('mines');
  await restoreHere(other, { ...backup, achievements: undefined });
  await goTo(other, 'Home');
  await other.getByRole('button', { name: /^Cross 2 of 30/ }).waitFor();
});

test('a finger’s first tap on a number only shows its cells, and the second chords', async () => {
  const layout = { width: 3, height: 3, mined: [5], neighbourhood: 'knight', given: [0, 6], hidden: [] };
  const page = await app.open(`play/${formatCode({ layout })}`, PHONE);
  await board(page).evaluate(element => element.flag(2, 1));
  await parts(page, 'cell').first().tap();
  await eventually(() => parts(page, 'counted').count(), 2);
  assert.equal(await movesOn(page), 1);
  await parts(page, 'cell').first().tap();
  await eventually(async () => (await read(page, 'record')).moves.at(-1).slice(1), ['chord', 0]);
});

test('a hint before the first move stays with its level', async () => {
  const page = await openPuzzle('knight/12');
  await button(page, 'Hint').click();
  await button(page, 'Show me').waitFor();
  const id = await idOf(page);
  await visit(page, 'puzzles/knight/13');
  await button(page, 'Knight 13').waitFor();
  await visit(page, 'puzzles/knight/12');
  await eventually(async () => [await idOf(page), (await read(page, 'record')).assisted], [id, true]);
});

test('a puzzle leaves the Minesweeper game in progress where it was', async () => {
  const page = await app.open('mines');
  const { id } = await begin(page);
  await visit(page, 'puzzles/hex/easy');
  await button(page, 'Honeycomb').waitFor();
  await parts(page, 'covered').first().click({ button: 'right' });
  const { layout } = await read(page, 'record');
  await reload(page);
  await eventually(async () => [(await read(page, 'record')).layout, await movesOn(page)], [layout, 1]);
  await goTo(page, 'Home');
  await eventually(() => page.locator('.continue').count(), 2);
  await goTo(page, 'Mines');
  assert.equal(await idOf(page), id);
});

test('the end of a chapter is an occasion, and leads to the next', async () => {
  const page = await openPuzzle('square/30');
  const value = Object.fromEntries(Array.from({ length: 29 }, (_, index) => [`puzzle square ${index + 1}`, 2]));
  await stored(page, { achievements: { format: 1, value } });
  await solvePuzzle(page);
  await page.getByText('Hidden is complete! 30 of 30 · 61 of 90 stars').waitFor();
  await button(page, 'Next chapter').click();
  await page.getByRole('heading', { name: /^Honeycomb/ }).waitFor();
});

test('a link holds a puzzle, a level is known by its board, and one that needs a guess is refused', async () => {
  const layout = minePuzzle({ neighbourhood: 'knight', level: 'easy', seed: 'link' });
  const page = await app.open(`play/${formatCode({ layout })}`, { permissions: ['clipboard-read', 'clipboard-write'] });
  await eventually(async () => (await read(page, 'record')).layout, layout);
  await choose(page, 'Share this board');
  await page.getByText('The link is copied.').first().waitFor();
  assert.ok((await page.evaluate(() => navigator.clipboard.readText())).endsWith(formatCode({ layout })));
  assert.match(formatCode({ layout }), /^2/);

  await visit(page, `play/${formatCode({ layout: puzzleLevel('hex', 7) })}`);
  await button(page, 'Honeycomb 7').waitFor();
  await visit(
    page,
    `play/${formatCode({ layout: { width: 3, height: 1, mined: [0], neighbourhood: 'square', given: [1], hidden: [] } })}`,
  );
  await page.getByText('cannot be solved by logic').first().waitFor({ state: 'attached' });
  await visit(page, 'puzzles/hex/31');
  await page.getByText('There is no such puzzle.').waitFor();
});

test('Strict holds for a no-guess game, and What if is under More', async () => {
  const page = await app.open('settings');
  await unfoldSettings(page);
  await page.getByLabel('Strict').check();
  await goTo(page, 'Mines');
  const { layout } = await begin(page);
  await (await cellOf(page, layout.mined[0])).click();
  await page.getByText('now counts as played with help').first().waitFor();
  await page.keyboard.press('Escape');
  await choose(page, 'What if');
  await parts(page, 'note').getByText('A tap tries').waitFor();
  await (await cellOf(page, layout.mined[0])).click();
  await parts(page, 'tried').waitFor();
  assert.equal(await read(page, 'status'), 'playing');
});

test('the ladder goes on into puzzles, and gives no tip', async () => {
  const page = await app.open('learn');
  await stored(page, { learning: { format: 1, value: { lessons: {}, mistakes: {}, puzzleSteps: 23, bestRun: 0 } } });
  await visit(page, 'learn/puzzles');
  await page.reload();
  await page.getByRole('heading', { name: 'The ladder Level 12 of 22' }).waitFor();
  await page.getByText('six cells around it').first().waitFor();
  assert.match(await page.locator('.coach .scrolls').textContent(), /^\s*There are no tips here/);
  const { layout } = await read(page, 'record');
  await (await cellOf(page, safeAtStart(layout))).click();
  await page.getByText('You are up to level 13.').waitFor();
  await button(page, 'Show why').click();
  await parts(page, 'message').waitFor();
  await button(page, 'Close').click();
  await button(page, 'Next').click();
  await page.getByText('two cells each way').first().waitFor();
});

test('a classic board in a page fetches nothing of puzzles, and a puzzle needs only its tag', async t => {
  const host = tag => `<script type="module" src="mine-board.js"></script>${tag}`;
  const pages = {
    '/classic.html': host('<mine-board></mine-board>'),
    '/puzzle.html': host('<mine-board neighbourhood="knight" puzzle="12"></mine-board>'),
  };
  const site = await serve(`${ROOT}dist/embed`, { pages });
  t.after(() => site.stop());
  const page = await (await app.context()).newPage();
  await page.goto(`${site.url}classic.html`);
  await parts(page, 'cell').first().click();
  await parts(page, 'open').first().waitFor();
  assert.deepEqual(
    site.sent.filter(path => path.endsWith('.js')),
    ['/mine-board.js'],
  );
  assert.doesNotMatch(
    await (await fetch(`${site.url}mine-board.js`)).text(),
    /knight’s move|polygon\(|[.*o?-]{6}\/[.*o?-]{6}/,
  );
  await page.goto(`${site.url}puzzle.html`);
  await solvePuzzle(page);
  await board(page).getByText('3 of 3 stars').first().waitFor();
});
