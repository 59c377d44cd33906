// Each lesson's tip, as a program. Every move that it allows must be judged right, and it must allow one.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { RECIPES } from '../../src/coach/recipes.ts';
import { Attempt } from '../../src/mines/drills/attempt.ts';
import { makeDrill } from '../../src/mines/drills/make.ts';
import { CodedPosition } from '../../src/mines/rules/position.ts';
import { around } from '../support/arbitraries.js';
import { cellsOf, cluesOf } from '../support/logic.js';

const DRILLS = Number(process.env.FLAGSTONE_GAMES ?? 40);

const without = (cells, others) => cells.filter(cell => !others.includes(cell));
const pairsOf = items => items.flatMap(a => without(items, [a]).map(b => [a, b]));

/** What a player sees of a drill. A number's `stones` are its covered cells, flagged or not, and `cells` the unflagged. */
function sightOf(drill) {
  const position = new CodedPosition(drill.position, drill.position.codes);
  const having = (cells, face) => cells.filter(cell => position.at(cell) === face);
  const numberAt = cell => {
    const [cells, flags] = ['covered', 'flagged'].map(face => having(around(cell, position), face));
    const shows = position.at(cell);
    return { cell, shows, cells, flags, stones: [...cells, ...flags], needs: shows - flags.length };
  };
  const all = cellsOf(position);
  const { width, height } = position;
  /** The cell that lies so far from another, if the board has one there. */
  const step = (cell, [dx, dy], times = 1) => {
    const [x, y] = [(cell % width) + dx * times, Math.floor(cell / width) + dy * times];
    return x >= 0 && y >= 0 && x < width && y < height ? y * width + x : undefined;
  };
  const numbers = cluesOf(position)
    .map(numberAt)
    .filter(({ cells }) => cells.length);
  const minesLeft = position.mines - having(all, 'flagged').length;
  return { position, numbers, step, minesLeft, covered: having(all, 'covered'), targets: drill.answers };
}

const WAYS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

const fullNumbers = ({ numbers }) =>
  numbers.flatMap(({ shows, stones, cells }) => (stones.length === shows ? cells : []));

const oneOne = (numbers, count, among) =>
  pairsOf(numbers).flatMap(([a, b]) =>
    a[count] === 1 && b[count] === 1 && !without(a[among], b[among]).length ? without(b.cells, a[among]) : [],
  );

/** Each 1 and 2 that share cells, where the 2 has just one to itself. */
const oneTwos = (numbers, count, among) =>
  pairsOf(numbers).filter(
    ([a, b]) => a[count] === 1 && b[count] === 2 && b[among].length > 1 && without(b[among], a[among]).length === 1,
  );

/** The covered cells that face the numbers at `places`, in each row or column that reads `digits`. */
const facing =
  (digits, places) =>
  ({ position, step, covered }) =>
    cellsOf(position).flatMap(first =>
      WAYS.flatMap(([dx, dy]) => {
        const line = digits.map((_, index) => step(first, [dx, dy], index));
        if (!line.every((cell, index) => cell !== undefined && position.at(cell) === digits[index])) return [];
        return places
          .flatMap(place => [1, -1].map(side => step(line[place], [dy, dx], side)))
          .filter(cell => covered.includes(cell));
      }),
    );

function holes({ numbers, step, covered }) {
  return numbers.flatMap(hole =>
    WAYS.flatMap(([dx, dy]) => {
      const front = numbers.find(({ cell }) => cell === step(hole.cell, [dx, dy]));
      const wall = [1, -1].map(side => step(hole.cell, [dy, dx], side)).filter(cell => covered.includes(cell));
      const fits = front && wall.length && front.needs === hole.needs && !without(front.cells, hole.cells).length;
      return fits ? without(hole.cells, front.cells) : [];
    }),
  );
}

function pairs({ numbers }) {
  return pairsOf(numbers).flatMap(([a, b]) => {
    const leastShared = b.needs - without(b.cells, a.cells).length;
    return leastShared >= a.needs ? without(a.cells, b.cells) : [];
  });
}

/** Whether a mine on `cell`, followed through one number at a time, gives some number too many or too few. */
function breaks({ numbers }, cell) {
  const known = new Map([[cell, true]]);
  for (let size = 0; size < known.size;) {
    size = known.size;
    for (const { needs, cells } of numbers) {
      const [left, open] = [
        needs - cells.filter(each => known.get(each)).length,
        cells.filter(each => !known.has(each)),
      ];
      if (left < 0 || left > open.length) return true;
      if (!left || left === open.length) for (const each of open) known.set(each, left > 0);
    }
  }
  return false;
}

/** Adds up numbers that share no cell. If they need all the mines that are left, the other cells are safe. */
function counted(sight, from = 0, held = [], needed = 0) {
  if (needed === sight.minesLeft) return without(sight.covered, held);
  return sight.numbers.flatMap(({ needs, cells }, index) =>
    index < from || cells.some(cell => held.includes(cell))
      ? []
      : counted(sight, index + 1, [...held, ...cells], needed + needs),
  );
}

function safest({ numbers, covered, minesLeft }) {
  const riskOf = cell => {
    const own = numbers.filter(({ cells }) => cells.includes(cell)).map(({ needs, cells }) => needs / cells.length);
    return own.length ? Math.max(...own) : minesLeft / covered.length;
  };
  return covered.filter(cell => riskOf(cell) === Math.min(...covered.map(riskOf)));
}

function coinTosses({ position, numbers }) {
  const couldTell = (cell, other) =>
    without(around(cell, position), [other, ...around(other, position)]).some(each => position.at(each) !== 'flagged');
  return numbers.flatMap(({ needs, cells: [a, b, ...more] }) =>
    needs === 1 && b !== undefined && !more.length && !couldTell(a, b) && !couldTell(b, a) ? [a, b] : [],
  );
}

/** Every way to take the chord that saves the most, for as long as one saves any, and then open what is left. */
function chordings({ numbers, targets }, left = targets, flagged = []) {
  const chords = numbers.flatMap(({ cell, needs, cells }) => {
    const mines = without(cells, targets);
    const [flags, opens] = [without(mines, flagged), cells.filter(each => left.includes(each))];
    return mines.length === needs ? [{ cell, flags, opens, saves: opens.length - flags.length - 1 }] : [];
  });
  const best = chords.filter(({ saves }) => saves > 0 && chords.every(other => other.saves <= saves));
  if (!best.length) return [left.map(cell => ['reveal', cell])];
  return best.flatMap(({ cell, flags, opens }) =>
    chordings({ numbers, targets }, without(left, opens), [...flagged, ...flags]).map(rest => [
      ...flags.map(flag => ['flag', flag]),
      ['chord', cell],
      ...rest,
    ]),
  );
}

const oneChord = ({ numbers, targets }) =>
  numbers.flatMap(({ cell, cells, needs }) => {
    const mines = without(cells, targets);
    return !without(targets, cells).length && needs === 1 && mines.length === 1
      ? [
          [
            ['flag', mines[0]],
            ['chord', cell],
          ],
        ]
      : [];
  });

/** By lesson and question: the cells that the tip points to, or for `clicks` the ways that it allows. */
const TIPS = {
  single: { mine: fullNumbers, safe: ({ numbers }) => numbers.flatMap(({ needs, cells }) => (needs ? [] : cells)) },
  flags: { mine: fullNumbers, clicks: oneChord },
  '1-1': { safe: ({ numbers }) => oneOne(numbers, 'shows', 'stones') },
  '1-2': {
    mine: ({ numbers }) => oneTwos(numbers, 'shows', 'cells').flatMap(([one, two]) => without(two.cells, one.cells)),
    safe: ({ numbers }) => oneTwos(numbers, 'shows', 'cells').flatMap(([one, two]) => without(one.cells, two.cells)),
  },
  '1-2-1': { safe: facing([1, 2, 1], [1]), mine: facing([1, 2, 1], [0, 2]) },
  '1-2-2-1': { safe: facing([1, 2, 2, 1], [0, 3]), mine: facing([1, 2, 2, 1], [1, 2]) },
  reduction: {
    safe({ numbers }) {
      const found = oneTwos(numbers, 'needs', 'cells');
      const mines = found.flatMap(([one, two]) => without(two.cells, one.cells));
      const isMet = ({ needs, cells }) => cells.length - without(cells, mines).length === needs;
      return [
        ...oneOne(numbers, 'needs', 'cells'),
        ...found.flatMap(([one, two]) => without(one.cells, two.cells)),
        ...numbers.filter(isMet).flatMap(({ cells }) => without(cells, mines)),
      ];
    },
  },
  hole: { safe: holes },
  pair: { safe: pairs },
  chain: { safe: sight => sight.covered.filter(cell => breaks(sight, cell)) },
  count: { safe: counted },
  guess: { guess: safest },
  '50-50': { 'coin-toss': coinTosses },
  clicking: { clicks: chordings },
};

function verdictOn(drill, moves) {
  const attempt = new Attempt(drill);
  return moves.map(move => attempt.play(move)).at(-1)?.verdict;
}

for (const [id, drills] of Object.entries(RECIPES))
  for (const recipe of drills)
    test(`the tip of "${id}" for ${recipe.ask} passes every drill`, () => {
      const failed = Array.from({ length: DRILLS }, (_, seed) => `tip ${seed}`).filter(seed => {
        const drill = makeDrill({ recipe, seed });
        const found = TIPS[id][recipe.ask](sightOf(drill));
        const ways =
          recipe.ask === 'clicks' ? found : found.map(cell => [[recipe.ask === 'mine' ? 'flag' : 'reveal', cell]]);
        return !ways.length || ways.some(moves => verdictOn(drill, moves) !== 'right');
      });
      assert.equal(failed.length, 0, `${failed}`);
    });
