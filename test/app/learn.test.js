import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LESSONS } from '../../src/app/learn/lessons.ts';
import { costliestOf, dueAmong } from '../../src/app/learn/mistakes.ts';
import {
  answerInLesson,
  answerInMistake,
  answerInPuzzles,
  answerInTime,
  setDismissed,
  levelAfter,
} from '../../src/app/learn/progress.ts';
import { en } from '../../src/app/learn/en.ts';
import { en as coach } from '../../src/coach/en.ts';
import { RECIPES } from '../../src/coach/recipes.ts';
import { drillFromGame } from '../../src/mines/drills/from-game.ts';
import { mineOdds, parseLayout } from '../../src/mines/index.ts';
import { findMistakes } from '../../src/mines/review/mistakes.ts';
import { CodedPosition, FLAGGED } from '../../src/mines/rules/position.ts';
import { checkLearning, mergeLearning, NO_LEARNING } from '../../src/storage/learning.ts';
import '../support/english.js';

const { readSketch } = await import('../../src/app/learn/sketch.ts');

const DAY_MS = 86_400_000;
const after = (changes, start = NO_LEARNING) => changes.reduce((learning, change) => change(learning), start);

test('each picture of an example is a real position, its marks are true, and its text names its letters', () => {
  for (const [id, { example, mines }] of Object.entries(LESSONS)) {
    const [texts, tips, drills] = [en.lessons[id].example, coach.tips[id], RECIPES[id]];
    assert.equal(texts({}).length, example.length, id);
    assert.ok(
      drills.every(({ ask }) => tips[ask]),
      id,
    );
    for (const [index, sketch] of example.entries()) {
      const { position } = readSketch(sketch, mines);
      const odds = mineOdds(new CodedPosition(position, position.codes));
      for (const [cell, token] of sketch.split(/ \/ | /).entries()) {
        const expected = token.endsWith('%') ? parseInt(token) : { '+': 0, '*': 100, F: 100 }[token];
        if (expected !== undefined) assert.equal(Math.round(100 * odds[cell] + 1e-9), expected, `${id}: ${sketch}`);
      }
      for (const circled of texts({})[index].match(/[Ⓐ-Ⓓ]/g) ?? [])
        assert.ok(sketch.includes(circled.normalize('NFKC')), `${id}: ${circled}`);
    }
  }
});

test('a lesson is passed by three in a row, stays passed, and keeps its last ten answers', () => {
  const lessonAfter = answers => after([...answers].map(answer => answerInLesson('hole', answer === 'y'))).lessons.hole;
  assert.deepEqual(
    ['yynyy', 'nyyy', 'yyynnnnnnnnnnn'].map(answers => lessonAfter(answers).passed),
    [false, true, true],
  );
  assert.equal(lessonAfter('yyynnnnnnnnnnn').answers.length, 10);
});

test('the puzzle level rises with two right answers, falls with a wrong one, and stays from 1 to 22', () => {
  const levelOf = answers => levelAfter(after([...answers].map(answer => answerInPuzzles(answer === 'y'))).puzzleSteps);
  assert.deepEqual(['nn', 'y', 'yy', 'yyyyn', 'y'.repeat(60), `${'y'.repeat(60)}n`].map(levelOf), [1, 1, 2, 2, 22, 21]);
});

test('a mistake comes back at growing intervals until it is learnt; a slip, or a dismissed one, does not', () => {
  const found = [{ key: 'a#1' }];
  const days = [];
  for (let day = 0, learning = NO_LEARNING; day < 100; day++) {
    if (!dueAmong(found, learning, day * DAY_MS).length) continue;
    days.push(day);
    learning = answerInMistake(found[0], true, day * DAY_MS)(learning);
  }
  assert.deepEqual(days, [0, 1, 4, 11, 32]);
  const dueAfter = change => dueAmong(found, after([change]), 99 * DAY_MS).length;
  const slip = { key: 'a#1', slip: true };
  assert.deepEqual(
    [answerInMistake(slip, false, 0), answerInMistake(slip, true, 0), setDismissed('a#1', true, 1)].map(dueAfter),
    [1, 0, 0],
  );
});

test('the costliest technique has lost the most games, slips aside', () => {
  const found = [
    ...['a', 'b', 'c'].map(key => ({ key, technique: 'single', fatal: true, slip: true })),
    ...['d', 'e'].map(key => ({ key, technique: '1-1', fatal: false })),
    { key: 'f', technique: 'hole', fatal: true },
  ];
  assert.deepEqual(costliestOf(found, NO_LEARNING), { technique: 'hole', mistakes: 1, losses: 1 });
});

test('a game’s needless guess and provable mine are found, and each is posed with the flags of its moment', () => {
  const layout = parseLayout('...../...../.*.*./...../*...*');
  const moves = [
    ['reveal', 0],
    ['flag', 10],
    ['reveal', 22],
    ['reveal', 13],
  ].map((move, index) => [index, ...move]);
  const record = {
    ...{
      format: 1,
      kind: 'mines',
      id: 'a',
      startedAt: 0,
      elapsedMs: 3,
      assisted: false,
      origin: 'played',
      layout,
      moves,
    },
    settings: { width: 5, height: 5, mines: 4, firstMove: 'safe', noGuess: false },
  };
  assert.deepEqual(
    findMistakes(record).map(({ after, fatal }) => [after, fatal]),
    [
      [2, false],
      [3, true],
    ],
  );
  const { position, answers } = drillFromGame({ record, after: 2 });
  assert.deepEqual([position.codes[10], position.codes[22] < 0, answers.includes(12)], [FLAGGED, true, true]);
});

test('merged progress goes backward in nothing, whichever side it comes from', () => {
  const one = after([
    ...Array(3).fill(answerInLesson('1-1', true)),
    answerInPuzzles(true),
    setDismissed('a#1', true, 1),
  ]);
  const other = {
    ...after([answerInLesson('1-1', false), answerInLesson('hole', true), answerInMistake({ key: 'a#1' }, true, 0)]),
    bestRun: 7,
  };
  const expected = {
    lessons: { '1-1': one.lessons['1-1'], hole: other.lessons.hole },
    mistakes: { 'a#1': { ...other.mistakes['a#1'], done: true } },
    puzzleSteps: 1,
    bestRun: 7,
  };
  assert.deepEqual(
    [mergeLearning(one, other), mergeLearning(other, one), mergeLearning(expected, NO_LEARNING)],
    [expected, expected, expected],
  );
});

test('a dismissal that was undone stays undone, whichever copy is merged into which', () => {
  const dismissed = setDismissed('a#1', true, 5)(NO_LEARNING);
  const undone = setDismissed('a#1', false, 5)(dismissed);
  for (const copies of [
    [dismissed, undone],
    [undone, dismissed],
  ])
    assert.equal(mergeLearning(...copies).mistakes['a#1'].done, false);
});

test('a slip is a quick move beside an obvious cell, and one that was wrongly ended as a slip comes back', () => {
  const layout = parseLayout('..../..../.*../..../*..*');
  const lossAfter = (ms, ...cells) => {
    const moves = cells.map((cell, index) => [index === cells.length - 1 ? ms : 0, 'reveal', cell]);
    const settings = { width: 4, height: 5, mines: 3, firstMove: 'safe', noGuess: false };
    const record = {
      format: 1,
      kind: 'mines',
      id: 'a',
      startedAt: 0,
      elapsedMs: ms,
      assisted: false,
      origin: 'played',
    };
    return findMistakes({ ...record, layout, moves, settings }).at(-1).slip;
  };
  // With the cells on both sides of the mine open too, nothing obvious is left beside it.
  assert.deepEqual([lossAfter(200, 0, 9), lossAfter(3000, 0, 9), lossAfter(200, 0, 8, 13, 9)], [true, false, false]);
  const ended = { ...NO_LEARNING, mistakes: { a: { solved: 1, dueAt: 0, done: true } } };
  assert.deepEqual(
    [true, false].map(slip => dueAmong([{ key: 'a', slip }], ended, 9).length),
    [0, 1],
  );
});

test('timed answers merge in either order, and keep the first few and the latest', () => {
  const after = times => times.reduce((learning, at) => answerInTime('1-2', [at, 9000 - at])(learning), NO_LEARNING);
  const [even, odd] = [0, 1].map(first => after(Array.from({ length: 20 }, (_, index) => first + 2 * index)));
  const merged = mergeLearning(even, odd);
  assert.deepEqual(
    [mergeLearning(odd, even), mergeLearning(merged, odd), checkLearning(merged)],
    [merged, merged, merged],
  );
  assert.deepEqual(merged.timed['1-2'].map(([at]) => at).slice(3, 7), [3, 4, 15, 16]);
  assert.throws(() => checkLearning({ ...merged, timed: { '1-2': [[1, 'soon']] } }), /ms must be/);
});
