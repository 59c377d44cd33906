import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { LEVELS, MineGame, neighbours, randomLayout } from '../../src/mines/index.ts';
import { around, holds, layouts, moves, refusal } from '../support/arbitraries.js';

const seen = ({ position }) => Array.from({ length: position.width * position.height }, (_, cell) => position.at(cell));

/** The rules said again, as plainly as possible. */
function modelOf(layout) {
  const cells = Array(layout.width * layout.height).fill('covered');
  const model = { cells, status: 'ready' };
  const open = cell => {
    if (cells[cell] !== 'covered') return;
    if (layout.mined.includes(cell)) return void (model.lost = true);
    cells[cell] = around(cell, layout).filter(other => layout.mined.includes(other)).length;
    if (cells[cell] === 0) around(cell, layout).forEach(open);
  };
  model.play = (type, cell) => {
    if (['won', 'lost'].includes(model.status)) return;
    if (type === 'reveal') open(cell);
    if (type === 'flag') cells[cell] = { covered: 'flagged', flagged: 'covered' }[cells[cell]] ?? cells[cell];
    if (type === 'chord' && around(cell, layout).filter(other => cells[other] === 'flagged').length === cells[cell])
      around(cell, layout).forEach(open);
    const opened = cells.filter(Number.isInteger).length;
    model.status = model.lost
      ? 'lost'
      : opened + layout.mined.length === cells.length
        ? 'won'
        : opened
          ? 'playing'
          : 'ready';
  };
  return model;
}

test('every move agrees with a plain model of the rules, and names the cells it changed', () => {
  holds(400, layouts(6, 0.2), moves(), (layout, played) => {
    const [game, model] = [new MineGame(layout), modelOf(layout)];
    for (const [type, index] of played) {
      const before = seen(game);
      const cell = index % before.length;
      const changed = game[type](cell);
      model.play(type, cell);
      assert.deepEqual([seen(game), game.status], [model.cells, model.status]);
      assert.equal(game.minesLeft, layout.mined.length - model.cells.filter(face => face === 'flagged').length);
      const shown = changed.filter(each => type === 'flag' || !layout.mined.includes(each));
      assert.deepEqual(
        shown.sort((a, b) => a - b),
        before.flatMap((face, each) => (face === model.cells[each] ? [] : each)),
      );
    }
  });
});

test('a random layout spares the start, and its neighbours where the count allows', () => {
  const side = fc.integer({ min: 1, max: 12 });
  holds(300, side, side, fc.nat(), fc.nat(), fc.string(), fc.boolean(), (width, height, a, b, seed, opening) => {
    fc.pre(width * height > 1);
    const [mines, start] = [1 + (a % (width * height - 1)), b % (width * height)];
    const layout = randomLayout({ width, height, mines, start, seed, opening });
    const near = around(start, layout);
    const spared = opening && mines <= width * height - near.length - 1 ? [start, ...near] : [start];
    assert.equal(new Set(layout.mined).size, mines);
    assert.deepEqual(
      layout.mined.filter(cell => spared.includes(cell)),
      [],
    );
    assert.notEqual(new MineGame(layout).reveal(start).length, 0);
  });
});

test('random layouts are uniform', () => {
  const counts = new Map();
  for (let seed = 0; seed < 10_000; seed++) {
    const key = randomLayout({ width: 3, height: 2, mines: 2, start: 0, seed: `${seed}` }).mined.join();
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  assert.equal(counts.size, 10);
  assert.ok([...counts.values()].reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0) < 27.9);
});

test('a seed gives the same board in every release', () => {
  const options = { width: 9, height: 9, mines: 10, start: 40, seed: 'flagstone' };
  assert.deepEqual(randomLayout(options).mined, [1, 6, 10, 24, 35, 36, 48, 49, 53, 58]);
  assert.deepEqual(randomLayout({ ...options, opening: true }).mined, [1, 6, 7, 9, 10, 11, 12, 29, 56, 58]);
});

test('a game can be dealt from its first cell, and keeps earlier flags', () => {
  const asked = [];
  const game = new MineGame(first => (asked.push(first), { width: 4, height: 1, mined: [3] }));
  assert.deepEqual([game.flag(1), game.reveal(1), game.status], [[1], [], 'ready']);
  assert.deepEqual([game.reveal(0), asked, game.minesLeft], [[0], [0], 0]);
  assert.deepEqual(seen(game), [0, 'flagged', 'covered', 'covered']);
});

test('a position does not change with later moves', () => {
  const game = new MineGame({ width: 3, height: 1, mined: [1] });
  const { position } = game;
  game.reveal(0);
  assert.equal(position.at(0), 'covered');
});

test('the smallest and densest boards play', () => {
  for (const [width, height, mines] of [
    [3, 3, 8],
    [5, 5, 24],
    [1, 9, 3],
    [1, 2, 1],
  ]) {
    const layout = randomLayout({ width, height, mines, start: 0, seed: 'z', opening: true });
    const game = new MineGame(layout);
    for (let cell = 0; cell < width * height; cell++) if (!layout.mined.includes(cell)) game.reveal(cell);
    assert.equal(game.status, 'won');
  }
});

test('bad arguments are refused with the allowed values', () => {
  const good = { width: 9, height: 9, mines: 10, start: 0, seed: '' };
  for (const bad of [10_000, 0, -1, 2.5, 'ten']) {
    assert.throws(() => randomLayout({ ...good, width: bad }), refusal('invalid-argument', /width .* from 1 to 255/));
    assert.throws(() => randomLayout({ ...good, mines: bad }), refusal('invalid-argument', /mines .* from 1 to 80/));
  }
  assert.throws(() => randomLayout({ ...good, seed: NaN }), refusal('invalid-argument', /seed must be text/));
  assert.throws(() => new MineGame({ width: 2, height: 2, mined: [1, 1] }), refusal('invalid-argument', /ascend/));
  assert.throws(() => new MineGame(randomLayout(good)).reveal(81), refusal('invalid-argument', /0 to 80/));
});

test('the exported levels cannot be changed, and neighbours refuses a cell off the board', () => {
  assert.deepEqual(LEVELS.expert, { width: 30, height: 16, mines: 99 });
  assert.throws(() => (LEVELS.expert.mines = 1), TypeError);
  assert.deepEqual(
    [neighbours(0, LEVELS.beginner), neighbours(17, LEVELS.beginner)],
    [
      [1, 9, 10],
      [7, 8, 16, 25, 26],
    ],
  );
  assert.throws(() => neighbours(81, LEVELS.beginner), refusal('invalid-argument', /81/));
});
