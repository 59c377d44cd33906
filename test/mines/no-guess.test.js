import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seededRandom, shuffleFront } from '../../src/core/random.ts';
import { measureLayout, MineGame, noGuessLayout } from '../../src/mines/index.ts';
import { minableCells } from '../../src/mines/rules/random-layout.ts';
import { around, refusal, refusesOrWorks } from '../support/arbitraries.js';
import { playByLogic } from '../support/logic.js';

const deal = (width, height, mines, seed, start = (seed * 37) % (width * height)) =>
  noGuessLayout({ width, height, mines, start, seed: `${seed}` });

function clears(layout) {
  const game = new MineGame(layout);
  game.reveal(layout.start);
  return playByLogic(game) === 'won';
}

for (const [width, height, mines, boards] of [
  [9, 9, 10, 30],
  [16, 16, 40, 6],
  [30, 16, 99, 3],
  [30, 16, 170, 2],
  [9, 9, 35, 20],
  [40, 20, 160, 1],
]) {
  test(`a separate checker clears ${width}×${height}/${mines} from an opening`, () => {
    for (let seed = 0; seed < boards; seed++) {
      const layout = deal(width, height, mines, seed);
      assert.equal(layout.mined.length, mines);
      assert.deepEqual(
        [layout.start, ...around(layout.start, layout)].filter(cell => layout.mined.includes(cell)),
        [],
      );
      assert.ok(clears(layout), `Seed ${seed}`);
    }
  });
}

test('at a level the board is the first draw that perfect logic clears, so no such board is favoured', () => {
  let redrawn = 0;
  for (let seed = 0; seed < 60; seed++) {
    const options = { width: 9, height: 9, mines: 10, start: 0, seed: `${seed}` };
    const [cells, random] = [minableCells(options, true), seededRandom(options.seed)];
    const draw = () => (
      shuffleFront(cells, 10, random),
      { width: 9, height: 9, mined: [...cells.slice(0, 10).sort()], start: 0 }
    );
    let layout = draw();
    for (; !clears(layout); redrawn++) layout = draw();
    assert.deepEqual(noGuessLayout(options), layout);
  }
  assert.ok(redrawn > 5);
});

test('at the three levels a seed gives the same board in every release', () => {
  const sums = [
    [9, 9, 10],
    [16, 16, 40],
    [30, 16, 99],
  ].map(size => [1, 2, 3].map(seed => deal(...size, seed).mined.reduce((sum, cell) => (sum * 31 + cell) % 1e9, 0)));
  assert.deepEqual(sums, [
    [990087592, 744395545, 981778429],
    [655845747, 508224606, 278173481],
    [356936815, 326890138, 278271991],
  ]);
});

test('dense boards do not clump', () => {
  const total = Array.from({ length: 100 }, (_, seed) => measureLayout(deal(30, 16, 170, seed)).threeBV).reduce(
    (sum, value) => sum + value,
  );
  assert.ok(total / 100 >= 200, `The mean 3BV is ${total / 100}`);
});

test('over many large boards every row and column gets its share of mines', () => {
  const counts = Array(120).fill(0);
  for (let seed = 0; seed < 100; seed++) {
    for (const cell of deal(60, 60, 720, seed).mined)
      for (const line of [cell % 60, 60 + Math.floor(cell / 60)]) counts[line]++;
  }
  assert.ok(
    Math.min(...counts) > 900 && Math.max(...counts) < 1500,
    `Lines hold ${Math.min(...counts)} to ${Math.max(...counts)} mines, for a mean of 1200`,
  );
});

test('tiny and crowded boards are either cleared by logic or refused', () => {
  for (const size of [
    [3, 3, 8],
    [5, 5, 24],
    [1, 9, 3],
    [1, 2, 1],
  ])
    assert.ok(clears(deal(...size, 0)));
  for (const size of [
    [4, 4, 9],
    [6, 6, 26],
  ]) {
    const dealt = [1, 2, 3, 4, 5].flatMap(seed => refusesOrWorks(() => deal(...size, seed)) ?? []);
    assert.ok(dealt.length > 0 && dealt.every(clears), String(size));
  }
  for (const size of [
    [2, 2, 1],
    [2, 5, 3],
    [50, 50, 2000],
  ])
    assert.throws(() => deal(...size, 1), refusal('no-guess-unavailable', /fewer mines, or a classic board/));
});
