import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seededRandom } from '../../src/core/random.ts';
import { draftPuzzle } from '../../src/pegs/generate.ts';
import {
  createBoard,
  explainMove,
  FlagstoneError,
  generatePuzzle,
  levelBoard,
  showPossibleNextStates,
  solve,
} from '../../src/pegs/index.ts';
import { isSameMark } from '../../src/pegs/pencil-strokes.ts';
import { boardOfPicture } from '../../src/pegs/picture.ts';
import { pegHint } from '../../src/pegs/reasons/hint.ts';
import { Links } from '../../src/pegs/reasons/links.ts';
import { STEP_KINDS } from '../../src/pegs/reasons/step.ts';
import { tallyFlaws } from '../../src/pegs/reasons/tally-flaws.ts';
import { TALLY_RULES } from '../../src/pegs/reasons/tally-rules.ts';
import { trailFlaws } from '../../src/pegs/reasons/trail-flaws.ts';
import { TRAIL_RULES } from '../../src/pegs/reasons/trail-rules.ts';
import { flipPeg } from '../../src/pegs/rules.ts';
import { block } from '../../src/pegs/shapes.ts';
import { Model } from '../../src/pegs/solver/model.ts';
import { RULES_OF_THUMB, winRate } from '../../src/pegs/solver/rules-of-thumb.ts';
import { canWin, canWinAgainst } from '../support/peg-search.js';

/** Small boards, some of which can be won and some not, each after a few flips. */
function* smallBoards(rules, count) {
  const random = seededRandom(`small ${rules}`);
  const shapes =
    rules === 'trail' ? [block(4, 3), block(4, 4), block(5, 4), block(5, 5)] : [block(3, 2), block(3, 3), block(4, 3)];
  for (let made = 0; made < count; made++) {
    const shape = shapes[random(shapes.length)];
    const marks = [
      ...draftPuzzle(
        rules,
        { shape, marks: rules === 'trail' ? random(4) : 2 + random(9), goal: random(3) > 0 },
        random,
      ),
    ];
    const place = random(marks.length);
    if (!random(3) && /[o\d]/.test(marks[place])) marks[place] = rules === 'trail' ? '.' : '.o123'[random(5)];
    let board = boardOfPicture(marks.join(''), rules);
    for (let flips = random(3); flips; flips--) {
      const next = showPossibleNextStates(board);
      board = next.length ? next[random(next.length)].board : board;
    }
    if (board.pegs.some(peg => peg.color === 'black')) yield board;
  }
}

const BOARDS = [...smallBoards('trail', 300), ...smallBoards('tally', 400), boardOfPicture('11o/1oW', 'tally')];
const show = board => JSON.stringify(board);

test('every kind of step is used, and exhaustive search bears each one out', () => {
  const unused = new Set(Object.keys(STEP_KINDS));
  for (const board of BOARDS) {
    const [links, isWinnable] = [new Links(board), canWin(board)];
    const [rules, flaws] = board.rules === 'trail' ? [TRAIL_RULES, trailFlaws] : [TALLY_RULES, tallyFlaws];
    const checked = new Set();
    for (let steps = [1]; steps.length; steps[0]?.finds.forEach(finding => links.settle(finding))) {
      steps = Object.values(rules).flatMap(rule => [...rule(links, () => true)]);
      for (const { kind, finds, trial = [] } of [...steps, ...flaws(links)]) {
        for (const each of [kind, ...trial.map(step => step.kind)]) unused.delete(each);
        assert.ok(finds.length || !isWinnable, `${kind}: ${show(board)}`);
        for (const finding of isWinnable ? finds.filter(each => !checked.has(`${each}`)) : []) {
          checked.add(`${finding}`);
          assert.ok(!canWinAgainst(board, links.markOf(finding)), `${kind}: ${show(board)}`);
        }
      }
    }
  }
  assert.deepEqual([...unused], []);
});

test('explainMove and solve agree with exhaustive search, and a reason names pegs of the board', () => {
  for (const board of BOARDS.filter((_, index) => index % 3 === 0)) {
    assert.equal(solve(board).outlook, canWin(board) ? 'winnable' : 'lost');
    for (const { move, board: next } of showPossibleNextStates(board)) {
      const { outlook, reason, pegs } = explainMove(move, board);
      assert.equal(outlook, canWin(next) ? 'winnable' : 'lost', show(next));
      assert.equal(pegs.length > 0, reason !== 'search');
      assert.ok(pegs.every(({ x, y }) => board.pegs.some(peg => peg.x === x && peg.y === y)));
    }
  }
});

test('a hint’s flip wins, and each of its steps rests only on those before it and on marks that are right', () => {
  const check = (steps, known) => {
    for (const { restsOn, finds, trial, pegs } of steps) {
      assert.ok(restsOn.every(mark => known.some(each => isSameMark(each, mark))));
      if (trial) check(trial, [...known, [...pegs, 'before']]);
      known = [...known, ...finds];
    }
  };
  const random = seededRandom('marks');
  for (const board of BOARDS.filter(each => canWin(each))) {
    const kinds = board.rules === 'trail' ? ['link', 'cross'] : ['before', 'before'];
    const marks = new Links(board).ends.flatMap(pegs =>
      random(3) ? [] : [[...(random(2) ? pegs : pegs.toReversed()), kinds[random(2)]]],
    );
    const { peg, steps, rivals, proved, wrong } = pegHint({ boards: [board], marks });
    assert.ok(canWin(flipPeg(board.pegs[peg], board)), show(board));
    assert.deepEqual(
      [proved.filter(mark => canWinAgainst(board, mark)), wrong.filter(mark => !canWinAgainst(board, mark))],
      [[], []],
    );
    assert.ok(!steps.some(({ finds }) => finds.some(mark => canWinAgainst(board, mark))), show(board));
    check(steps, proved);
    for (const rival of rivals) check(rival.steps, []);
  }
});

test('a flip is given the reason that a person would give', () => {
  const cases = [
    ['trail', '.oo/ooo/*Wo', [0, 0], 'lost', 'dead-end'],
    ['trail', 'oooo/ooWo/oo.*', [1, 0], 'lost', 'split'],
    ['trail', '.oo/ooo/*Wo', [1, 1], 'winnable', 'two-ways'],
    ['tally', 'oWo/o1o', [1, -1], 'winnable', 'harmless'],
    ['tally', 'Wo/o1', [0, -1], 'winnable', 'search'],
    ['tally', 'oW1/o1o', [0, 0], 'winnable', 'ready'],
    ['tally', 'Woo/11o', [0, -1], 'lost', 'each-first'],
    ['tally', 'WoW/o1o/WWW', [0, -1], 'lost', 'spoiled'],
    ['classic', 'Woo', [0, 0], 'winnable', 'harmless'],
  ];
  for (const [rules, picture, [x, y], ...expected] of cases) {
    const { outlook, reason } = explainMove({ x, y }, boardOfPicture(picture, rules));
    assert.deepEqual([outlook, reason], expected, picture);
  }
  const last = { x: 1, y: 0 };
  assert.equal(explainMove({ x: 0, y: 0 }, { ...createBoard(last), rules: 'trail', last }).reason, 'colours');
});

test('a lost game’s hint names the last board that could be won, and why the next flip lost it', () => {
  const boards = [boardOfPicture('Woo/ooo', 'trail')];
  for (const [x, y] of [
    [0, -1],
    [0, 0],
    [1, 0],
  ])
    boards.push(flipPeg({ x, y }, boards.at(-1)));
  const { outlook, keep, steps } = pegHint({ boards, marks: [] });
  assert.deepEqual([outlook, keep, steps.map(step => step.kind)], ['lost', 1, ['twoDeadEnds']]);
});

/** Goes through a puzzle by any winning flips, and has every flip on the way explained. */
function assertReasoned(puzzle, name) {
  const random = seededRandom(name);
  for (let board = puzzle, next; (next = showPossibleNextStates(board)).length;) {
    const explained = next.map(({ move }) => explainMove(move, board));
    assert.ok(
      explained.every(({ reason }) => reason !== 'search'),
      name,
    );
    const winning = next.filter((_, index) => explained[index].outlook === 'winnable');
    board = winning[random(winning.length)].board;
  }
}

const thumbRateOf = board => winRate(new Model(board), RULES_OF_THUMB[board.rules][0], 1000, 'measure');

for (const rules of ['trail', 'tally']) {
  test(`${rules} levels 31 to 60 need no search, beat the rule of thumb from 41, and are at most 7 by 8`, () => {
    for (let level = 31; level <= 60; level++) {
      const board = levelBoard(rules, level);
      const spanOf = axis => new Set(board.pegs.map(peg => peg[axis])).size;
      assertReasoned(board, `level ${level}`);
      assert.ok(thumbRateOf(board) <= (level > 50 ? 0.1 : level > 40 ? 0.25 : 1), `level ${level}`);
      assert.ok(spanOf('x') <= 7 && spanOf('y') <= 8, `level ${level}`);
    }
  });

  test(`expert ${rules} puzzles are held to the bar of levels 41 to 50`, () => {
    for (const seed of ['a', 'b', 'c']) {
      const board = generatePuzzle({ rules, level: 'expert', seed });
      assertReasoned(board, seed);
      assert.ok(thumbRateOf(board) <= 0.25, seed);
    }
  });
}

test('bad arguments are refused by name', () => {
  const board = levelBoard('trail', 1);
  for (const [call, message] of [
    [() => levelBoard('trail', 61), /level .* 1 to 60/],
    [() => levelBoard('classic', 1), /rules/],
    [() => generatePuzzle({ rules: 'tally', level: 3, seed: 's' }), /level/],
    [() => generatePuzzle({ rules: 'tally', level: 'easy' }), /seed/],
    [() => explainMove({ x: 5, y: 5 }, board), /not a valid move/],
    [() => explainMove(undefined, board), /position/],
    [() => solve({ pegs: [{}] }), /x/],
  ])
    assert.throws(call, error => error instanceof FlagstoneError && message.test(error.message));
});
