import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { checkSettings } from '../../src/app/settings/schema.ts';
import { formatBackup, parseBackup } from '../../src/storage/backup.ts';
import { summarize } from '../../src/storage/summary.ts';
import { countOutcomes, damage, damaged, refusal } from '../support/arbitraries.js';

const TEXT = readFileSync('test/fixtures/backup-format-1.json', 'utf8');
const { format, app, ...CONTENT } = JSON.parse(TEXT);
const parse = content => parseBackup(content, checkSettings);

test('a backup in format 1 is read whole, however it was saved', async () => {
  // The default key for a new game needs no place in `keys`.
  const { restartKey, ...settings } = CONTENT.settings;
  assert.deepEqual([format, app, restartKey], [1, 'flagstone', 'r']);
  for (const content of [
    TEXT,
    Buffer.from(`\ufeff${TEXT.replaceAll('\n', '\r\n')}`),
    Buffer.from(`\ufeff${TEXT}`, 'utf16le'),
  ])
    assert.deepEqual(await parse(content), { ...CONTENT, settings });
});

test('a history over the limit is written as several files, each of which restores', async () => {
  const games = Array.from({ length: 40 }, (_, index) => ({ ...CONTENT.games[0], id: `é${index}` }));
  const files = formatBackup({ ...CONTENT, games }, 0.006).map(pieces => Buffer.from(pieces.join('')));
  assert.ok(files.length > 2 && files.every(file => file.length <= 0.006 * 2 ** 20));
  assert.deepEqual(
    (await Promise.all(files.map(parse))).flatMap(backup => backup.games),
    games,
  );
});

test('a bad backup is refused with its cause', async () => {
  const changed = change => JSON.stringify({ format, app, ...CONTENT, ...change });
  await assert.rejects(parse(TEXT.slice(0, 500)), refusal('invalid-file', /cut short/));
  await assert.rejects(parse(changed({ format: 2 })), refusal('newer-format', /format 2/));
  await assert.rejects(parse('{"name":"other"}'), refusal('invalid-file', /not a backup made by Flagstone/));
  await assert.rejects(
    parse(changed({ games: [CONTENT.games[0], {}] })),
    refusal('invalid-file', /Nothing was restored. Game 2/),
  );
  await assert.rejects(
    parse(changed({ settings: { colors: { text: 'red;x:y' } } })),
    refusal('invalid-file', /#rrggbb/),
  );
  await assert.rejects(parse(new Uint8Array(201 * 2 ** 20)), refusal('too-large', /200 MB/));
});

test('a damaged backup is either refused or usable', async () => {
  const outcomes = countOutcomes();
  const property = fc.asyncProperty(...damage, async (path, value) => {
    const backup = await parse(JSON.stringify(damaged(JSON.parse(TEXT), path, value))).catch(error =>
      assert.equal(error.name, 'FlagstoneError'),
    );
    outcomes.note(backup)?.games.forEach(game => summarize(game));
  });
  await fc.assert(property, { seed: 1, numRuns: 600 });
  outcomes.assertBoth();
});
