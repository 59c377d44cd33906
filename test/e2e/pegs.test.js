import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formatCode } from '../../src/app/given/link.ts';
import { levelBoard, showPossibleNextStates } from '../../src/pegs/index.ts';
import { solvePegs } from '../../src/pegs/solver/solve.ts';
import { button, eventually, goTo, PHONE, stored, useApp } from './support/app.js';
import { board, centreOf, parts, read, reload } from './support/boards.js';
import { flipAll, idOf, movesOn, openLevel, peg, visit } from './support/player.js';

const app = useApp();

/** An order of flips that ends with black pegs and no move. */
function deadEnd(start) {
  const states = showPossibleNextStates(start);
  if (!states.length) return start.pegs.some(({ color }) => color === 'black') ? [] : undefined;
  for (const { move, board: next } of states) {
    const rest = deadEnd(next);
    if (rest) return [start.pegs.findIndex(({ x, y }) => x === move.x && y === move.y), ...rest];
  }
}

for (const rules of ['Trail', 'Tally']) {
  test(`${rules}: gets stuck, resumes after a reload, wins, and shows the progress`, async () => {
    const page = await app.open('pegs');
    const puzzle = await openLevel(page, rules, 4);
    await flipAll(page, deadEnd(puzzle));
    await reload(page);
    await parts(page, 'message').getByText('No peg can be flipped.').waitFor();
    await button(page, 'Start over').click();
    await flipAll(page, solvePegs(puzzle).order);
    await button(page, 'Next level').click();
    await button(page, `${rules} · Level 5`).click();
    await page.getByRole('button', { name: /^Level 4, solved unaided, best \d/ }).waitFor();
    await page.keyboard.press('Escape');
    await goTo(page, 'History');
    await page.getByText(`${rules}: 1 of 60 solved, 1 unaided`).waitFor();
    await page.locator('.games a').click();
    await button(page, 'Previous move').click();
    await eventually(() => parts(page, 'black').count(), 1);
  });
}

test('a finger draws a whole trail', async () => {
  const page = await app.open('pegs', PHONE);
  const puzzle = await openLevel(page, 'Trail', 5);
  const session = await page.context().newCDPSession(page);
  for (const [step, index] of solvePegs(puzzle).order.entries()) {
    await session.send('Input.dispatchTouchEvent', {
      type: step ? 'touchMove' : 'touchStart',
      touchPoints: [await centreOf(peg(page, index))],
    });
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await eventually(() => read(page, 'status'), 'won');
});

test('the daily puzzle can be shared as a link', async () => {
  const page = await app.open('daily/pegs', { permissions: ['clipboard-read', 'clipboard-write'] });
  await button(page, 'More').click();
  await button(page, 'Share this board').click();
  await page.getByText('The text and its link are copied.').waitFor();
  const friend = await app.open((await page.evaluate(() => navigator.clipboard.readText())).split('#/')[1]);
  assert.deepEqual((await read(friend, 'record')).puzzle, (await read(page, 'record')).puzzle);
  const { id, puzzle, daily } = await read(friend, 'record');
  await flipAll(friend, solvePegs(puzzle).order.slice(0, 2));
  await button(friend, 'New').click();
  const afresh = await read(friend, 'record');
  assert.deepEqual([afresh.id === id, afresh.puzzle, afresh.daily, afresh.moves], [false, puzzle, daily, []]);
  await button(friend, 'Undo new game').click();
  await eventually(() => idOf(friend), id);
});

for (const rules of ['Trail', 'Tally']) {
  test(`${rules} level 52 is solved from the marks that hints draw, on a small phone with large pegs`, async () => {
    const page = await app.open('pegs', { ...PHONE, viewport: { width: 360, height: 640 } });
    await openLevel(page, rules, 52);
    assert.ok((await peg(page, 0).boundingBox()).width >= 40);
    // It sees only the parts, and presses only the hint key and the suggested peg.
    await board(page).evaluate(async element => {
      const suggested = () => element.shadowRoot.querySelector('[part~=suggested]');
      for (let pages = 0; element.status !== 'won' && pages < 2000; pages++) {
        await element.hint();
        if (element.shadowRoot.textContent.includes('search')) return;
        suggested()?.click();
      }
    });
    await button(page, 'Next level').waitFor();
    for (const name of ['Review', 'Share'])
      await page.getByRole(name === 'Share' ? 'button' : 'link', { name }).waitFor();
  });
}

test('the tallest level has pegs of 40 px on a small phone', async () => {
  const page = await app.open('pegs', { ...PHONE, viewport: { width: 360, height: 640 } });
  const rowsOf = level => new Set(levelBoard('trail', level).pegs.map(({ y }) => y)).size;
  await openLevel(
    page,
    'Trail',
    [56, 57, 58, 59, 60].find(level => rowsOf(level) === 8),
  );
  await eventually(async () => (await peg(page, 0).boundingBox()).width >= 40);
});

test('each level keeps its flips and its pencil marks, across a reload', async () => {
  const page = await app.open('pegs');
  const { pegs } = await openLevel(page, 'Trail', 31);
  const below = pegs.findIndex(({ x, y }) => x === pegs[0].x && y === pegs[0].y + 1);
  for (const index of [0, below]) await peg(page, index).click({ button: 'right' });
  const marked = await read(page, 'record');
  await flipAll(page, solvePegs(await openLevel(page, 'Tally', 5)).order.slice(0, 2));
  await openLevel(page, 'Trail', 2);
  await reload(page);
  await openLevel(page, 'Tally', 5);
  assert.equal(await movesOn(page), 2);
  await openLevel(page, 'Trail', 31);
  assert.deepEqual([await idOf(page), (await read(page, 'record')).pencil], [marked.id, [[0, below, 'link']]]);
});

test('a shared level keeps its number and is ticked when won, and a broken peg link is reported on Pegs', async () => {
  const puzzle = levelBoard('tally', 3);
  const code = formatCode({ puzzle });
  const page = await app.open(`play/${code}`);
  await flipAll(page, solvePegs(puzzle).order);
  await page.locator('.result .score').waitFor();
  await button(page, 'Tally · Level 3').click();
  await page.getByRole('button', { name: /^Level 3, solved unaided/ }).waitFor();
  await page.getByRole('button', { name: 'Level 4, up next' }).waitFor();
  const other = await app.open(`play/${code.slice(0, -2)}`);
  await other.locator('pegs-screen [role=alert]').waitFor({ state: 'attached' });
});

test('a rule set offers its tutorial once, which explains a losing flip and leads back to the game', async () => {
  const page = await app.open('pegs');
  await openLevel(page, 'Trail', 1);
  await page.getByText('New to Trail?').waitFor();
  await button(page, 'Teach me').click();
  await page.getByText('Flip every peg in one trail', { exact: true }).waitFor();
  await flipAll(page, [6]);
  await parts(page, 'message').getByText('That peg').click({ trial: true });
  await flipAll(page, [3, 4]);
  await parts(page, 'message').getByText('It was lost at flip 2,').waitFor();
  await page.getByRole('button', { name: /^Undo 1 flip/ }).click();
  await flipAll(page, [5, 6, 4, 1, 2]);
  await button(page, 'Next').click();
  await page.getByText('End on the star').waitFor();
  await flipAll(page, solvePegs((await read(page, 'record')).puzzle).order);
  await button(page, 'Play').click();
  await button(page, 'Trail · Level 1').waitFor();
  await visit(page, 'learn');
  await page.getByRole('link', { name: /^Trail tutorial.*Passed/ }).waitFor();
  assert.deepEqual((await stored(page))['note:offered'].value, ['classic', 'trail']);
});
