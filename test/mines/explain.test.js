import assert from 'node:assert/strict';
import { test } from 'node:test';
import { explain, mineOdds, parsePosition, randomLayout } from '../../src/mines/index.ts';
import { around, refusal } from '../support/arbitraries.js';
import { hintCase, hintedPositions, positionAfter } from '../support/hinted-games.js';
import { checkSteps, cluesOf, coveredCells, follows, positionOf } from '../support/logic.js';

const TECHNIQUES = ['single', '1-1', '1-2', '1-2-1', '1-2-2-1', 'hole', 'pair', 'chain', 'count'];
const GAMES = [...hintedPositions(Number(process.env.FLAGSTONE_GAMES ?? 80))];

const flagsOf = position => coveredCells(position).filter(cell => position.at(cell) === 'flagged');
const techniquesOf = ({ steps }) => steps.map(step => step.technique);
const explainText = (text, options) => explain(parsePosition(text), options);

/** Whether the steps' conclusions still follow, one after another. */
function stillHolds(position, steps, flags) {
  const known = new Map(flags.map(cell => [cell, true]));
  return steps.every(({ technique, clues, safe, mined }) => {
    const found = [...safe.map(cell => [cell, false]), ...mined.map(cell => [cell, true])];
    const holds = found.every(([cell, mine]) => follows(position, clues, technique === 'count', known, cell, mine));
    for (const entry of found) known.set(...entry);
    return holds;
  });
}

function assertSound(position, { kind, cell, steps, provedFlags }) {
  const odds = mineOdds(position);
  assert.deepEqual(
    provedFlags,
    flagsOf(position).filter(flag => odds[flag] === 1),
  );
  assert.equal(kind, odds[cell] === 0 ? 'safe' : odds[cell] === 1 ? 'mine' : 'guess');
  assert.equal(checkSteps(position, steps, provedFlags, assert).get(cell), { safe: false, mine: true }[kind]);
  steps.forEach((step, index) => {
    const holdsWith = (...others) => stillHolds(position, steps.toSpliced(index, 1, ...others), provedFlags);
    const isLine = ({ technique }) => technique.startsWith('1-2-');
    if (index < steps.length - 1 && !steps.some(isLine)) assert.ok(!holdsWith(), 'No step is spare');
    for (const clue of isLine(step) ? [] : step.clues)
      assert.ok(!holdsWith({ ...step, clues: step.clues.filter(other => other !== clue) }), 'No clue is spare');
    const size = { single: 1, chain: Math.max(3, step.clues.length), count: step.clues.length, hole: 2, pair: 2 };
    if (step.technique in size) assert.equal(step.clues.length, size[step.technique]);
    else assert.equal(step.needs.join('-'), step.technique);
  });
}

test('every hint of games with all, some, no and wrong flags follows from its clues, with nothing to spare', () => {
  for (const { position, explanation } of GAMES) assertSound(position, explanation);
  assert.deepEqual(new Set(GAMES.flatMap(({ explanation }) => techniquesOf(explanation))), new Set(TECHNIQUES));
});

test('so does the answer about any covered cell', () => {
  const answers = GAMES.map(({ position, anyCovered: cell }) => [position, cell, explain(position, { cell })]);
  for (const [position, cell, answer] of answers) {
    assert.equal(answer.cell, cell);
    assertSound(position, answer);
  }
  assert.deepEqual(new Set(answers.map(([, , { kind }]) => kind)), new Set(['safe', 'mine', 'guess']));
});

test('a safe cell is found whenever there is one, and a flag that logic disproves comes first', () => {
  let wrongFlags = 0;
  for (const { position, explanation } of GAMES) {
    const odds = mineOdds(position);
    assert.equal(
      explanation.kind === 'safe',
      coveredCells(position).some(cell => odds[cell] === 0),
    );
    if (!flagsOf(position).some(flag => odds[flag] === 0)) continue;
    assert.equal(position.at(explanation.cell), 'flagged');
    wrongFlags++;
  }
  assert.ok(wrongFlags > 10);
});

test('where one number and its flags clear a cell, the hint is the nearest such cell', () => {
  let checked = 0;
  for (const { position, explanation, near } of GAMES) {
    const { provedFlags, cell, steps } = explanation;
    const plain = cluesOf(position)
      .filter(clue => around(clue, position).filter(each => provedFlags.includes(each)).length === position.at(clue))
      .flatMap(clue => around(clue, position).filter(each => position.at(each) === 'covered'));
    if (!plain.length || position.at(cell) === 'flagged') continue;
    const distance = to => Math.hypot((to % 9) - (near % 9), Math.floor(to / 9) - Math.floor(near / 9));
    assert.deepEqual([steps.length, distance(cell)], [1, Math.min(...plain.map(distance))]);
    checked++;
  }
  assert.ok(checked > 100);
});

test('the count of mines is used only where the numbers alone give no safe cell', () => {
  const counts = GAMES.filter(({ explanation }) => techniquesOf(explanation).includes('count'));
  assert.ok(counts.length > 5);
  for (const { position, explanation } of counts) {
    const known = new Map(explanation.provedFlags.map(cell => [cell, true]));
    assert.ok(!follows(position, cluesOf(position), false, known, explanation.cell, false));
  }
});

test('patterns are named by what their clues still need, and a long one is one step', () => {
  const named = text => explainText(text).steps.map(({ technique, needs, safe }) => [technique, needs, safe]);
  assert.deepEqual(named('4x3x3/11HH/HHHH/HHHH'), [['1-1', [1, 1], [2, 6]]]);
  assert.deepEqual(named('3x3x4/121/HHH/HHH'), [['1-2-1', [1, 2, 1], [4]]]);
  assert.deepEqual(named('4x3x4/1221/HHHH/HHHH'), [['1-2-2-1', [1, 2, 2, 1], [4, 7]]]);
  assert.deepEqual(named('5x4x3/H111H/HH1HH/HHHHH/HHHHH'), [['hole', [1, 1], [11, 12, 13]]]);
});

test('a count starts from the counter, a reduced pair is a 1-1, and a chain has every link', () => {
  const [count, pair, chain] = ['count-disagrees', 'dot-on-a-flag', 'chain-skipped'].map(name => {
    const answer = explain(hintCase(name));
    assertSound(hintCase(name), answer);
    return answer.steps;
  });
  assert.deepEqual(
    [count[0].technique, count[0].minesLeft, count[0].needs, count[0].exhaustive],
    ['count', 4, [1, 1], undefined],
  );
  assert.deepEqual(
    pair.map(step => [step.technique, step.mined]),
    [['1-1', []]],
  );
  const { consequences, contradiction } = chain[0].supposition;
  assert.deepEqual(
    [chain.length, ...[...consequences, contradiction].map(link => link.clues)],
    [1, ...chain[0].clues.map(clue => [clue])],
  );
});

test('a flag that is right but unproved counts as covered, and a proved one needs no steps', () => {
  const guess = explain(positionAfter('..*../**.../.*.../.....', 'open r4c5', 'flag r1c2'));
  assert.deepEqual([guess.kind, guess.provedFlags], ['guess', []]);
  assert.deepEqual(explainText('5x1x2/1F1HH', { cell: 1 }), {
    kind: 'mine',
    cell: 1,
    steps: [],
    odds: 1,
    provedFlags: [1],
  });
});

test('a position that is too tangled to count still gives its simple steps', () => {
  const layout = randomLayout({ width: 40, height: 40, mines: 550, start: 0, seed: 'bench' });
  const lattice = [...Array(1600).keys()].filter(cell => cell % 2 && Math.floor(cell / 40) % 2);
  const position = positionOf(
    layout,
    lattice.filter(cell => !layout.mined.includes(cell)),
  );
  const { kind, cell } = explain(position);
  assert.deepEqual([kind, layout.mined.includes(cell)], ['safe', false]);
});

test('an open cell, a cell off the board and an impossible position are refused', () => {
  assert.throws(() => explainText('2x2x1/1H/HH', { cell: 0 }), refusal('invalid-argument', /open already/));
  assert.throws(() => explainText('2x2x1/1H/HH', { near: 4 }), refusal('invalid-argument', /near .* 0 to 3/));
  assert.throws(() => explainText('4x1x2/0H1H'), refusal('impossible-position'));
});
