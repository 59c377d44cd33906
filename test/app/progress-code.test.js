import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { formatProgress, parseProgress } from '../../src/app/travel/code.ts';
import { checkCarried } from '../../src/storage/carried.ts';
import { refusal } from '../support/arbitraries.js';
import { threeYears } from '../support/progress.js';

const codeOf = data => `1d${deflateSync(JSON.stringify(data)).toString('base64url')}`;
const SMALL = {
  rows: { 'day pegs 2028': `${'0'.repeat(59)}92`, 'level tally': '02', 'puzzle hex': '3', 'of a later version': '1' },
  bests: { daily: 86 },
  wins: [[1_799_000_000, 86]],
  lessons: ['1-2'],
};

test('a code of version 1 opens in every release', async () => {
  const { bests, wins, lessons } = SMALL;
  assert.deepEqual(await parseProgress(`${codeOf(SMALL)}).`), {
    achievements: {
      ...{ 'day pegs 2028-02-29': 4, 'streak pegs 2028-02-29': 1, 'day pegs 2028-03-01': 2 },
      ...{ 'level tally 2': 2, 'puzzle hex 1': 3 },
    },
    ...{ bests, wins, lessons },
  });
});

test('three years come back whole', async () => {
  assert.deepEqual(await parseProgress(await formatProgress(threeYears())), threeYears());
});

test('a cut, changed or newer code is refused with its cause', async () => {
  const code = codeOf(SMALL);
  for (let at = 0; at < code.length - 1; at++) {
    const changed = code.slice(0, at) + (code[at] === '_' ? 'A' : '_') + code.slice(at + 1);
    await assert.rejects(parseProgress(code.slice(0, at)), refusal('invalid-file', /cut short or changed/));
    // A few bits of a packed stream mean nothing.
    const read = await parseProgress(changed).catch(error => assert.equal(error.code, 'invalid-file'));
    if (read) assert.deepEqual(read, await parseProgress(code));
  }
  await assert.rejects(parseProgress(`2${code.slice(1)}`), refusal('newer-format', /Update the app/));
});

test('a code with anything in it is refused, or gives progress that can be stored', async () => {
  const outcomes = new Set();
  const part = fc.oneof(
    fc.jsonValue(),
    fc.dictionary(fc.constantFrom('day mines 9999', 'level trail', '__proto__'), fc.string()),
  );
  const check = async (name, value) => {
    const read = await parseProgress(codeOf({ ...SMALL, [name]: value })).catch(error =>
      assert.equal(error.code, 'invalid-file'),
    );
    if (read) assert.deepEqual(checkCarried(JSON.parse(JSON.stringify(read))), read);
    outcomes.add(Boolean(read));
  };
  await fc.assert(fc.asyncProperty(fc.constantFrom(...Object.keys(SMALL)), part, check), { seed: 1, numRuns: 500 });
  assert.equal(outcomes.size, 2);
});
