import assert from 'node:assert/strict';
import { test } from 'node:test';
import { hash, seededRandom } from '../../src/core/random.ts';
import { makeDrill } from '../../src/mines/drills/make.ts';
import * as mines from '../../src/mines/index.ts';
import { measurePuzzle } from '../../src/mines/puzzles/measure.ts';
import { puzzleOfPicture } from '../../src/mines/puzzles/picture.ts';
import { levelOfChoice } from '../../src/mines/puzzles/tiers.ts';
import { dispute } from '../../src/mines/review/dispute.ts';
import { anyPositionData } from '../../src/mines/rules/position-data.ts';
import { checkMineRecord, mergeNotes } from '../../src/mines/rules/record.ts';
import { checkHint, reachOf, stopsAndStalls } from '../support/puzzle-checker.js';

const { explain, MineGame, mineOdds, minePuzzle, neighbours, puzzleLevel, reviewGame, sampleLayout } = mines;
const CHAPTERS = ['square', 'hex', 'cross', 'knight'];
const NUMBERS = Array.from({ length: 30 }, (_, index) => index + 1);
const LEVELS = {
  easy: { width: 6, height: 6, stops: 2, stalls: [0, 0] },
  medium: { width: 7, height: 8, stops: 4, stalls: [0, 0] },
  hard: { width: 7, height: 9, stops: 6, stalls: [1, 3] },
  expert: { width: 8, height: 10, stops: 8, stalls: [2, Infinity] },
};

const facesOf = ({ position }) =>
  Array.from({ length: position.width * position.height }, (_, cell) => position.at(cell));

/** Plays by the hints, and checks each. A player who `flags` marks the mines that they show. */
function playByHints(puzzle, flags) {
  const [game, reach] = [new MineGame(puzzle), reachOf(puzzle)];
  while (game.status !== 'won') {
    const hint = explain(game.position);
    checkHint(game.position, hint, reach);
    for (const cell of flags ? hint.steps.flatMap(step => step.mined) : []) game.flag(cell);
    for (const cell of hint.steps.flatMap(step => step.safe)) game.reveal(cell);
  }
  return game;
}

function checkPuzzle(puzzle, level) {
  const { stops, stalls } = stopsAndStalls(puzzle);
  const measured = measurePuzzle(puzzle);
  assert.deepEqual([measured.stops, measured.stalls], [stops, stalls]);
  assert.ok(puzzle.given.length && puzzle.hidden.length);
  for (const flags of [true, false]) playByHints(puzzle, flags);
  if (!level) return assert.ok(stops <= 1 && !stalls);
  const wanted = LEVELS[level];
  assert.ok(puzzle.width <= wanted.width && puzzle.height <= wanted.height);
  assert.ok(
    stops >= wanted.stops && stalls >= wanted.stalls[0] && stalls <= wanted.stalls[1],
    `${stops} and ${stalls}`,
  );
}

for (const neighbourhood of CHAPTERS) {
  test(`${neighbourhood}: the neighbours are as defined, on boards of every small size`, () => {
    for (let width = 1; width <= 6; width++)
      for (let height = 1; height <= 6; height++) {
        const shape = { width, height, neighbourhood };
        reachOf(shape).forEach((cells, cell) => assert.deepEqual(neighbours(cell, shape), cells));
      }
  });

  test(`${neighbourhood}: odds match a count of every layout, on narrow boards too`, () => {
    const random = seededRandom(neighbourhood);
    for (let round = 0; round < 60; round++) {
      const [width, height] = [
        [1, 9],
        [2, 6],
        [3, 4],
        [4, 3],
        [6, 2],
        [9, 1],
      ][round % 6];
      const rows = Array.from({ length: height }, () =>
        Array.from({ length: width }, () => '**..?oo-'[random(8)]).join(''),
      );
      const puzzle = puzzleOfPicture(`${rows.join('/')}/`, neighbourhood);
      if (!/[.?]/.test(rows.join())) continue;
      const [{ position }, reach] = [new MineGame(puzzle), reachOf(puzzle)];
      const fitting = Array.from({ length: 2 ** reach.length }, (_, bits) => bits).filter(bits => {
        const among = cells => cells.filter(cell => (bits >> cell) & 1).length;
        const isMet = cell => !among([cell]) && ['hidden', among(reach[cell])].includes(position.at(cell));
        return among([...reach.keys()]) === puzzle.mined.length && puzzle.given.every(isMet);
      });
      mineOdds(position).forEach((odds, cell) =>
        assert.ok(Math.abs(odds - fitting.filter(bits => (bits >> cell) & 1).length / fitting.length) < 1e-9),
      );
      const sampled = sampleLayout(position, { seed: `${round}` });
      assert.deepEqual(facesOf(new MineGame(sampled)), facesOf({ position }));
      assert.ok(fitting.includes(sampled.mined.reduce((bits, cell) => bits | (1 << cell), 0)));
    }
  });

  test(`${neighbourhood}: each of the thirty is of its level by the checker, and every step of its hints holds`, () => {
    for (const number of NUMBERS) checkPuzzle(puzzleLevel(neighbourhood, number), number > 3 && levelOfChoice(number));
  });

  test(`${neighbourhood}: so are endless puzzles`, () => {
    for (const level of Object.keys(LEVELS))
      for (const seed of ['a', 'b']) checkPuzzle(minePuzzle({ neighbourhood, level, seed }), level);
  });

  test(`${neighbourhood}: hints stay plain for a player who opens and flags in any order`, () => {
    const random = seededRandom(neighbourhood);
    for (const number of NUMBERS.slice(17)) {
      const puzzle = puzzleLevel(neighbourhood, number);
      const [game, reach] = [new MineGame(puzzle), reachOf(puzzle)];
      while (game.status !== 'won') {
        checkHint(game.position, explain(game.position), reach);
        const odds = mineOdds(game.position);
        const certain = [...odds.keys()].filter(cell => game.position.at(cell) === 'covered' && odds[cell] % 1 === 0);
        const cell = certain[random(certain.length)];
        game[odds[cell] ? 'flag' : 'reveal'](cell);
      }
    }
  });
}

test('the levels, and the puzzle of a seed, never change', () => {
  const levels = CHAPTERS.flatMap(chapter => NUMBERS.map(number => puzzleLevel(chapter, number)));
  const seeded = CHAPTERS.map(neighbourhood => minePuzzle({ neighbourhood, level: 'hard', seed: 'pinned' }));
  assert.deepEqual(
    [levels, seeded].map(all => hash(JSON.stringify(all), 0)),
    [20474864, 1288527657],
  );
});

test('a given or hidden cell opens nothing else, and any other zero opens the cells that it counts', () => {
  const game = new MineGame(puzzleOfPicture('o?..*/...../', 'cross'));
  assert.deepEqual(facesOf(game).slice(0, 3), [0, 'covered', 'covered']);
  assert.deepEqual([game.reveal(1), game.position.at(1)], [[1], 'hidden']);
  assert.deepEqual(game.chord(1), []);
  assert.deepEqual(game.reveal(5).toSorted(), [2, 3, 5, 6, 7, 8, 9]);
  assert.deepEqual([game.status, game.position.neighbourhood], ['won', 'cross']);
  assert.ok(!('neighbourhood' in new MineGame({ width: 2, height: 1, mined: [0] }).position));
});

test("a puzzle's record is of format 2, and is reviewed from its given cells", () => {
  const puzzle = puzzleLevel('knight', 20);
  const { record } = playByHints(puzzle, true);
  const review = reviewGame(record);
  assert.equal(record.format, 2);
  assert.deepEqual(new Set(review.moves.flatMap(move => move.verdict ?? [])), new Set(['certain']));
  assert.deepEqual([review.won, review.solvedThreeBV], [true, review.threeBV]);

  const hasty = new MineGame(puzzle);
  hasty.reveal(mineOdds(hasty.position).findIndex(odds => odds % 1));
  assert.equal(reviewGame(hasty.record).moves[0].verdict, 'needless-guess');
  assert.throws(() => reviewGame({ ...record, format: 1 }), { code: 'invalid-record', message: /format/ });
  assert.throws(() => reviewGame({ ...record, format: 3 }), { code: 'newer-format' });
});

test('what cannot take a puzzle refuses it', () => {
  const puzzle = puzzleLevel('square', 5);
  const { record } = playByHints(puzzle, false);
  const { position } = new MineGame(puzzle);
  for (const call of [
    ...['grid', 'hex', 'mbf'].map(format => () => mines.formatLayout(puzzle, format)),
    ...['evf', 'rawvf'].map(format => () => mines.formatReplay(record, format)),
    ...['measureLayout', 'zini', 'gradeLayout', 'parOf'].map(name => () => mines[name](puzzle)),
    ...['formatPosition', 'bestGuess'].map(name => () => mines[name](position)),
    () => new MineGame(() => puzzle).reveal(0),
    ...['randomLayout', 'noGuessLayout'].map(name => () => mines[name]({ ...puzzle, mines: 3, start: 0, seed: '' })),
  ])
    assert.throws(call, { code: 'invalid-argument', message: /not a puzzle/ });
});

test('a bad value, or a puzzle that contradicts itself, is refused with its cause', () => {
  const good = { width: 3, height: 1, mined: [0], neighbourhood: 'hex', given: [1], hidden: [] };
  for (const [call, message] of [
    [() => new MineGame({ ...good, given: [0] }), /Cell 0 is a mine, so it cannot be given/],
    [() => new MineGame({ ...good, hidden: [0] }), /cannot be hidden/],
    [() => new MineGame({ ...good, given: [2, 1] }), /given must ascend/],
    [() => new MineGame({ ...good, given: [1, 2] }), /leave a safe cell/],
    [() => new MineGame({ ...good, given: undefined }), /needs its given cells/],
    [() => new MineGame({ ...good, neighbourhood: 'bishop' }), /square, hex, cross, knight/],
    [() => puzzleLevel('hex', 31), /1 to 30/],
    [() => puzzleLevel('constructor', 1), /neighbourhood must be/],
    [() => minePuzzle({ neighbourhood: 'hex', level: 'fiendish', seed: '' }), /easy, medium, hard, expert/],
    [() => minePuzzle({ neighbourhood: 'hex', level: 'easy' }), /seed must be text/],
  ])
    assert.throws(call, { code: 'invalid-argument', message });
});

test('a damaged record of a puzzle is refused, or plays', () => {
  const { record } = playByHints(puzzleLevel('hex', 4), true);
  const whole = {
    ...record,
    settings: { ...record.settings, puzzle: { neighbourhood: 'hex', level: 4 } },
    tries: [[3, 1, 1]],
    refused: [[0, 2]],
  };
  const [random, odd] = [seededRandom('damage'), [null, -1, 1.5, 99, 'x', 'cross', [], {}, [[]], [null], true]];
  let refused = 0;
  for (let round = 0; round < 1500; round++) {
    const copy = structuredClone(whole);
    const holders = [
      copy,
      copy.settings,
      copy.settings.puzzle,
      copy.layout,
      copy.layout.given,
      copy.tries[0],
      copy.refused[0],
    ];
    const holder = holders[random(holders.length)];
    holder[Object.keys(holder)[random(Object.keys(holder).length)]] = odd[random(odd.length)];
    try {
      mergeNotes([checkMineRecord(copy)]);
      reviewGame(copy);
    } catch (error) {
      assert.match(error.code ?? error.stack, /^(invalid-record|newer-format)$/);
      refused++;
    }
  }
  assert.ok(refused > 750 && refused < 1500);
});

test('a strict ruling refuses just the cells that are not proved safe, with a layout that fits', () => {
  for (const neighbourhood of CHAPTERS) {
    const puzzle = puzzleLevel(neighbourhood, 19);
    const game = new MineGame(puzzle);
    const [odds, reach] = [mineOdds(game.position), reachOf(puzzle)];
    game.flag(
      odds.indexOf(
        0,
        odds.findIndex((each, cell) => !each && !puzzle.given.includes(cell)),
      ),
    );
    for (const cell of [...odds.keys()].filter(each => game.position.at(each) === 'covered')) {
      const { doubt } = dispute({ position: anyPositionData(game.position), cells: [cell] });
      assert.equal(Boolean(doubt), odds[cell] > 0);
      if (!doubt) continue;
      assert.ok(doubt.mined.includes(cell) && doubt.mined.length === puzzle.mined.length);
      for (const given of puzzle.given)
        assert.ok(
          ['hidden', reach[given].filter(each => doubt.mined.includes(each)).length].includes(game.position.at(given)),
        );
    }
  }
});

test("a drill from a puzzle takes more than single numbers, and its answers are the position's safe cells", () => {
  for (const neighbourhood of CHAPTERS) {
    const { layout, answers } = makeDrill({ recipe: { ask: 'safe', neighbourhood, level: 'medium' }, seed: 'drill' });
    const { position } = new MineGame(layout);
    const safe = [...mineOdds(position).entries()].flatMap(([cell, odds]) =>
      odds || position.at(cell) !== 'covered' ? [] : cell,
    );
    assert.deepEqual(
      answers.toSorted((a, b) => a - b),
      safe,
    );
    assert.ok(explain(position).steps.some(step => step.technique !== 'single'));
  }
});
