import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { formatCode, parseCode } from '../../src/app/given/link.ts';
import { tidyName } from '../../src/app/given/rival.ts';
import { hash } from '../../src/core/random.ts';
import { LEVELS, MineGame, puzzleLevel, randomLayout } from '../../src/mines/index.ts';
import { showPossibleNextStates } from '../../src/pegs/index.ts';
import { levelPictures } from '../../src/pegs/levels/index.ts';
import { boardOfPicture } from '../../src/pegs/picture.ts';
import { holds, layouts, refusal } from '../support/arbitraries.js';

test('links of version 1 open in every release', () => {
  assert.deepEqual(parseCode('1mAAAwOQcFAQAiEpAAKADCjQ'), {
    layout: { width: 7, height: 5, mined: [1, 4, 12, 15, 27, 29], start: 34 },
    noGuess: true,
    timeToBeatMs: 12_345,
  });
  assert.deepEqual(parseCode('1pAAAAAAFmGGcAdgB3AIYghwBKtg'), { puzzle: boardOfPicture('Wo*/ooo', 'trail') });
});

test('a puzzle has a link of version 2, which opens in every release', () => {
  const layout = { width: 4, height: 3, mined: [0, 3, 9], neighbourhood: 'hex', given: [1, 2], hidden: [4] };
  assert.deepEqual(parseCode('2zAAAAAAQDAQkCBgAQAMZD').layout, layout);
  for (const each of ['square', 'hex', 'cross', 'knight'].map(chapter => puzzleLevel(chapter, 30)))
    assert.deepEqual(parseCode(formatCode({ layout: each })).layout, each);
});

test('a link gives back its board', () => {
  holds(200, layouts(40), fc.boolean(), fc.integer({ min: 1 }), (layout, noGuess, timeToBeatMs) => {
    assert.deepEqual(parseCode(formatCode({ layout, noGuess, timeToBeatMs })), { layout, noGuess, timeToBeatMs });
  });
  const largest = { layout: { width: 255, height: 255, mined: [0, 65_023], start: 65_024 }, noGuess: false };
  const puzzles = ['trail', 'tally'].flatMap(rules =>
    levelPictures(rules).map(picture => ({ puzzle: boardOfPicture(picture, rules) })),
  );
  for (const shared of [largest, ...puzzles]) assert.deepEqual(parseCode(`${formatCode(shared)}.`), shared);
});

test('a cut, newer or impossible link is refused with its cause', () => {
  const code = formatCode({ layout: { width: 9, height: 9, mined: [3] }, noGuess: false });
  for (let length = 0; length < code.length; length++)
    assert.throws(() => parseCode(code.slice(0, length)), refusal('invalid-file', /cut short|start with 1m/));
  assert.throws(() => parseCode(`2${code.slice(1)}`), refusal('newer-format', /Update the app/));
  assert.throws(
    () => parseCode(formatCode({ layout: { width: 0, height: 9, mined: [] }, noGuess: false })),
    refusal('invalid-file', /1 to 255/),
  );
});

test('a link with a good checksum around any bytes is refused, or holds a board that can be played', () => {
  const codeOf = (kind, board) => {
    const bytes = [0, 0, 0, 0, ...board];
    const checksum = hash(bytes.join(), 0);
    return `${'zr'.includes(kind) ? 2 : 1}${kind}${Buffer.from([...bytes, checksum >>> 8, checksum]).toString('base64url')}`;
  };
  const boards = {
    m: [7, 5, 1, 0, 34, 18, 144, 0, 40, 0],
    r: [...Array(24).fill(9), 1, 65, 109, 7, 5, 1, 0, 34, 18, 144, 0, 40, 0],
    z: [4, 3, 1, 9, 2, 6, 0, 16, 0],
    p: [1, 102, 24, 103, 0, 118, 0, 119, 0, 134, 32, 135, 0],
  };
  const edits = fc.array(fc.tuple(fc.nat(30), fc.nat(255)), { maxLength: 2 });
  const outcomes = new Set();
  holds(4000, fc.constantFrom('m', 'p', 'z', 'r'), edits, fc.nat(60), (kind, changes, length) => {
    const board = Array.from(Object.assign([...boards[kind]], Object.fromEntries(changes)), byte => byte ?? 0).slice(
      0,
      length + 1,
    );
    let shared;
    try {
      shared = parseCode(codeOf(kind, board));
    } catch (error) {
      assert.equal(error.code, 'invalid-file');
      assert.doesNotMatch(error.message, /cut short/);
      return void outcomes.add(`${kind} refused`);
    }
    if (shared.layout) assert.equal(new MineGame(shared.layout).status, 'ready');
    else assert.ok(Array.isArray(showPossibleNextStates(shared.puzzle)));
    outcomes.add(`${kind} opened`);
  });
  assert.equal(outcomes.size, 8);
});

test('a race has a link of version 2, which opens in every release, and is refused wherever it is cut or changed', () => {
  const code = '2rAAAwOQAATiAADBgkMDxIVGBseISQnKi0wMzY5ARab8OrbQcFAQAiEhAAAADZ3g';
  assert.deepEqual(parseCode(code), {
    layout: { width: 7, height: 5, mined: [1, 4, 12], start: 34 },
    noGuess: true,
    timeToBeatMs: 12_345,
    answersMs: 20_000,
    rival: { name: 'Zoë', pace: Array.from({ length: 20 }, (_, step) => 12 * step) },
  });
  for (let at = 2; at < code.length - 1; at++) {
    const changed = code.slice(0, at) + (code[at] === 'A' ? 'B' : 'A') + code.slice(at + 1);
    for (const damaged of [code.slice(0, at), changed])
      assert.throws(() => parseCode(damaged), refusal('invalid-file', /cut short or changed/));
  }
});

test('a name comes through short and on one line, and an Expert race is far under 500 characters', () => {
  const layout = randomLayout({ ...LEVELS.expert, start: 0, seed: 'race' });
  const codeFor = name =>
    formatCode({ layout, noGuess: true, timeToBeatMs: 1, rival: { name, pace: Array(20).fill(9) } });
  const sent = name => parseCode(codeFor(name)).rival.name;
  assert.deepEqual([' a\n\u202eb ', '<b>Ana</b>', '𝒜'.repeat(40)].map(sent), ['a b', '<b>Ana</b>', '𝒜'.repeat(16)]);
  assert.ok(codeFor('𝒜'.repeat(40)).length < 250);
  holds(200, fc.string({ unit: 'binary' }), name => assert.equal(sent(name), tidyName(name)));
});
