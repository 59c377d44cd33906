import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { formatCode, parseCode } from '../../src/app/share/link.ts';
import { LEVEL_PICTURES } from '../../src/pegs/levels.ts';
import { boardOfPicture } from '../../src/pegs/picture.ts';
import { holds, layouts, refusal, refusesOrWorks } from '../support/arbitraries.js';

test('links of version 1 open in every release', () => {
  assert.deepEqual(parseCode('1mAAAwOQcFAQAiEpAAKADCjQ'), {
    layout: { width: 7, height: 5, mined: [1, 4, 12, 15, 27, 29], start: 34 },
    noGuess: true,
    timeToBeatMs: 12_345,
  });
  assert.deepEqual(parseCode('1pAAAAAAFmGGcAdgB3AIYghwBKtg'), { puzzle: boardOfPicture('Wo*/ooo', 'trail') });
});

test('a link gives back its board', () => {
  holds(200, layouts(40), fc.boolean(), fc.integer({ min: 1 }), (layout, noGuess, timeToBeatMs) => {
    assert.deepEqual(parseCode(formatCode({ layout, noGuess, timeToBeatMs })), { layout, noGuess, timeToBeatMs });
  });
  const largest = { layout: { width: 255, height: 255, mined: [0, 65_023], start: 65_024 }, noGuess: false };
  const puzzles = Object.entries(LEVEL_PICTURES).flatMap(([rules, pictures]) =>
    pictures.map(picture => ({ puzzle: boardOfPicture(picture, rules) })),
  );
  for (const shared of [largest, ...puzzles]) assert.deepEqual(parseCode(`${formatCode(shared)}.`), shared);
});

test('Z3: a cut, newer or impossible link is refused with its cause', () => {
  const code = formatCode({ layout: { width: 9, height: 9, mined: [3] }, noGuess: false });
  for (let length = 0; length < code.length; length++)
    assert.throws(() => parseCode(code.slice(0, length)), refusal('invalid-file', /cut short|start with 1m/));
  assert.throws(() => parseCode(`2${code.slice(1)}`), refusal('newer-format', /Update the app/));
  assert.throws(
    () => parseCode(formatCode({ layout: { width: 0, height: 9, mined: [] }, noGuess: false })),
    refusal('invalid-file', /1 to 255/),
  );
  holds(1000, fc.string(), text =>
    assert.equal(
      refusesOrWorks(() => parseCode(`1p${text}`)),
      undefined,
    ),
  );
});
