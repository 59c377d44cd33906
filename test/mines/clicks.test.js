import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { clicksLostIn, momentsOf } from '../../src/app/screens/review/moments.ts';
import { wasteIn } from '../../src/mines/clicks/waste.ts';
import {
  fewestClicks,
  LEVELS,
  MineGame,
  parseLayout,
  puzzleLevel,
  randomLayout,
  reviewGame,
  zini,
} from '../../src/mines/index.ts';
import { costsOf, isPattern } from '../../src/mines/review/costs.ts';
import { pausesIn } from '../../src/mines/review/pauses.ts';
import { around, holds, layouts, moves, playSession, refusal } from '../support/arbitraries.js';
import { kindsOfClick } from '../support/waste.js';

function clicksToWin(layout) {
  const [game, { moves }] = [new MineGame(layout), fewestClicks(layout)];
  for (const { type, cell } of moves) assert.ok(game[type](cell).length, 'Every click does something.');
  assert.equal(game.status, 'won');
  return moves.length;
}

/** Searches every order of clicks. A state is a bit for each cell that is open or flagged. */
function leastClicks(layout) {
  const cells = [...Array(layout.width * layout.height).keys()];
  const bitsOf = some => some.reduce((bits, cell) => bits | (1 << cell), 0);
  const [mines, near] = [bitsOf(layout.mined), cells.map(cell => around(cell, layout))];
  const open = (state, cell) =>
    (state >> cell) & 1
      ? state
      : bitsOf(near[cell]) & mines
        ? state | (1 << cell)
        : near[cell].reduce(open, state | (1 << cell));
  const click = (state, cell) => {
    if ((mines >> cell) & 1) return state | (1 << cell);
    if (!((state >> cell) & 1)) return open(state, cell);
    return bitsOf(near[cell]) & mines & ~state ? state : near[cell].reduce(open, state);
  };
  const clicks = new Map([[0, 0]]);
  for (const [state, count] of clicks) {
    if ((state | mines) === bitsOf(cells)) return count;
    for (const next of cells.map(cell => click(state, cell))) if (!clicks.has(next)) clicks.set(next, count + 1);
  }
}

test('on small boards the fewest clicks are the least that any order of clicks takes', () => {
  let chorded = 0;
  for (let seed = 0; seed < 80; seed++) {
    const layout = randomLayout({
      width: 4 + (seed % 2),
      height: 4,
      mines: 2 + (seed % 5),
      start: seed % 16,
      seed: `${seed}`,
    });
    assert.equal(clicksToWin(layout), leastClicks(layout), JSON.stringify(layout));
    chorded += fewestClicks(layout).moves.some(({ type }) => type === 'chord');
  }
  assert.ok(chorded > 20);
});

test('the route wins any board, in no more clicks than greedy ZiNi', () => {
  holds(60, layouts(9, 0.5), layout => assert.ok(clicksToWin(layout) <= zini(layout)));
  assert.throws(() => fewestClicks(puzzleLevel('hex', 1)), refusal('invalid-argument'));
});

test('on Expert it takes at least 3% fewer, and the same on every device', () => {
  const boards = Array.from({ length: 20 }, (_, seed) =>
    randomLayout({ ...LEVELS.expert, start: 0, seed: `f${seed}` }),
  );
  const [ours, greedy] = [clicksToWin, zini].map(count => boards.reduce((sum, layout) => sum + count(layout), 0));
  assert.ok(ours <= 0.97 * greedy, `${ours} against ${greedy}`);
  assert.equal(ours, 2264);
});

const recordOf = (grid, played) => playSession(parseLayout(grid), played).snapshot();

test('each kind of waste is named, and cells that one chord would have opened make one moment', () => {
  const played = [
    ['reveal', 5, undefined],
    ['chord', 5, 'nothing'],
    ['flag', 1, 'nothing'],
    ['flag', 1, 'nothing'],
    ['flag', 0, undefined],
    ['reveal', 1, undefined],
    ['reveal', 4, 'missed-chord'],
    ['flag', 15, 'unused-flag'],
    ['reveal', 9, 'missed-chord'],
    ['chord', 5, undefined],
  ];
  const record = recordOf('*..*/..../...*/*..*', played);
  assert.deepEqual(
    reviewGame(record).moves.map(({ waste }) => waste),
    played.map(move => move[2]),
  );
  const moments = momentsOf(record.moves, wasteIn(record));
  assert.deepEqual(
    moments.filter(({ singly }) => singly.length),
    [{ waste: 'missed-chord', after: 5, cell: 5, singly: [1, 4, 9] }],
  );
  assert.equal(clicksLostIn(moments), 6);
});

test('waste agrees with an independent count', () => {
  const met = new Set();
  holds(400, layouts(6), moves(), fc.boolean(), (layout, played, isCareless) => {
    const cells = layout.width * layout.height;
    const careful = played.map(([type, cell]) => [layout.mined.includes(cell % cells) ? 'flag' : type, cell]);
    const record = playSession(layout, isCareless ? played : careful).snapshot();
    const kinds = reviewGame(record).moves.map(({ waste = 'useful' }) => waste);
    assert.deepEqual(kinds, kindsOfClick(record));
    for (const kind of kinds) met.add(kind);
  });
  assert.equal(met.size, 4);
});

test('time beyond the usual goes to the pattern that the next move needed, or to crossing the board', () => {
  // On the left no one number settles the bottom row. Far to the right, one settles the corner.
  const grid = '.....*.....*/.....*....../.*.*.*......';
  const played = [
    [0, 'reveal', 0],
    [100, 'reveal', 8],
    ...[2, 3, 4].map(step => [100 * step, 'chord', 0]),
    [1400, 'reveal', 26],
    [1500, 'chord', 0],
    [2100, 'flag', 11],
  ];
  const record = { ...recordOf(grid, [['reveal', 0]]), moves: played, elapsedMs: 2100 };
  const costs = costsOf(pausesIn(record));
  assert.deepEqual(
    costs.map(({ toFind, lostMs, pauses }) => [isPattern(toFind) || toFind, lostMs, pauses[0].cell]),
    [
      [true, 900, 26],
      ['crossing', 500, 11],
    ],
  );
  // A pause that led to no cell is blamed on no pattern, though one was on the board.
  assert.equal(pausesIn({ ...record, moves: [...played.slice(0, 5), [1400, 'chord', 0]] })[0].toFind, undefined);
  assert.deepEqual(['single', 'guess', undefined].map(isPattern), [false, false, false]);
});
