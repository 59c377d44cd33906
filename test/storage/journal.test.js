import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { readEntries, removeEntry, writeEntry } from '../../src/storage/journal.ts';
import { summarize } from '../../src/storage/summary.ts';

// Node 20 has no localStorage. The real one is met in test/e2e/hiding.test.js.
const storage = Object.create({
  getItem: key => storage[key] ?? null,
  setItem: (key, value) => (storage[key] = value),
  removeItem: key => delete storage[key],
});
Object.defineProperty(globalThis, 'localStorage', { value: storage });

const { games, unfinished, learning } = JSON.parse(readFileSync('test/release/2/backup.json', 'utf8'));
const CHANGE = { save: unfinished[0], finished: games[0], seen: 'a', learning, achievements: { 'level trail 1': 2 } };

test('an entry that its writer has replaced is not removed by whoever stored the older one', () => {
  writeEntry('a', { seen: 'first' });
  const [{ name, text }] = readEntries();
  writeEntry('a', { seen: 'second' });
  assert.deepEqual([removeEntry(name, text), readEntries()[0].change], [false, { seen: 'second' }]);
  assert.deepEqual([removeEntry(name), readEntries()], [true, []]);
});

test('a damaged entry is either passed over and left in place, or usable', () => {
  writeEntry('a', CHANGE);
  const [[key, whole]] = Object.entries(storage);
  const outcomes = new Set();
  const junk = fc.constantFrom('', '0', '-1', '"', 'null', '{}', '[', '9e99', '2');
  const property = fc.property(fc.nat(whole.length), fc.nat(3), junk, (at, length, text) => {
    storage[key] = whole.slice(0, at) + text + whole.slice(at + length);
    const [entry] = readEntries();
    for (const record of [entry?.change.save?.record, entry?.change.finished]) if (record) summarize(record);
    outcomes.add(Boolean(entry));
    assert.ok(key in storage);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
  assert.equal(outcomes.size, 2);
  storage[key] = whole.replace('"format":1', '"format":2');
  assert.deepEqual(readEntries(), []);
});
