import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import ts from 'typescript';
import { CODES } from '../../scripts/locales/check.js';
import { faultsOf } from '../../scripts/locales/compare.js';
import { LANGUAGE_CODES, languageAmong } from '../../src/app/locales/languages.ts';
import { seededRandom } from '../../src/core/random.ts';

const ENGLISH = {
  left: ({ count, place }) => `${count} left at ${place}`,
  pages: ['Look at Ⓐ.', 'Then at Ⓑ.'],
  name: 'Mines',
};

test('the check of a translation finds each kind of fault, and passes a good one', context => {
  const folder = mkdtempSync(join(tmpdir(), 'flagstone-locale-'));
  context.after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'en.ts');
  writeFileSync(file, 'type Texts = { left(values: { count: number; place: string }): string };');
  const program = ts.createProgram([file], { strict: true, noLib: true, types: [] });
  const checker = program.getTypeChecker();
  const type = checker.getTypeAtLocation(program.getSourceFile(file).statements[0]);
  const faults = changes => {
    const texts = { english: ENGLISH, translated: { ...ENGLISH, ...changes }, type, path: 'de' };
    return [...new Map(faultsOf(texts, { checker, random: seededRandom('a') }))]
      .map(fault => fault.join(' '))
      .join('\n');
  };
  assert.equal(faults({ left: ({ count, place }) => `Bei ${place} noch ${count}`, name: 'Minen' }), '');
  assert.match(faults({ left: ({ place }) => `Bei ${place}` }), /^de.left leaves out a value/);
  assert.match(faults({ left: ({ count, place, total }) => `${count}/${total} ${place}` }), /^de.left reads/);
  assert.match(faults({ name: '{count} Minen' }), /^de.name reads/);
  assert.equal(faults({ pages: ['Sieh Ⓐ an.'] }), 'de.pages.1 gives undefined');
  assert.equal(faults({ pages: ['Sieh Ⓐ an.', 'Dann Ⓐ.'] }), 'de.pages.1 names other letters than the English');
  assert.equal(faults({ left: undefined }), 'de.left is missing');
});

test('the app offers every language that the elements have, and takes the first that a browser asks for', () => {
  assert.deepEqual([...LANGUAGE_CODES].sort(), [...CODES, 'en'].sort());
  const asked = [['fr', 'ja-JP', 'de'], ['ZH-hans-CN'], ['en-GB', 'de'], ['arn', 'est'], []];
  assert.deepEqual(asked.map(languageAmong), ['ja', 'zh', 'en', 'en', 'en']);
  const chinese = [
    ['zh-TW', 'zh', 'en-US'],
    ['zh-Hant-HK', 'ja'],
    ['zh-TW', 'zh-CN', 'en'],
    ['zh', 'zh-TW', 'en'],
    ['zh-TW'],
  ];
  assert.deepEqual(chinese.map(languageAmong), ['en', 'ja', 'zh', 'zh', 'zh']);
});
