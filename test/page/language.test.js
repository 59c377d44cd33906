import assert from 'node:assert/strict';
import { test } from 'node:test';
import { reword } from '../../src/core/phrases.ts';
import { parseLayout } from '../../src/mines/index.ts';
import { chooseLocale, formatsFor } from '../../src/page/language.ts';

test('numbers, plurals and lists follow the locale', () => {
  const [german, russian] = ['de', 'ru'].map(formatsFor);
  const forms = { one: 'мина', few: 'мины', other: 'мин' };
  assert.deepEqual([german.number(2000), german.list(['a', 'b'])], ['2.000', 'a und b']);
  assert.deepEqual(
    [21, 3, 5].map(count => russian.counted(count, forms)),
    ['21 мина', '3 мины', '5 мин'],
  );
});

test('the first wanted language that has a locale is chosen, whatever its region', () => {
  const locales = ['en', 'de', 'zh-Hans'].map(lang => ({ lang }));
  const chosen = [['fr', 'de-AT', 'en'], ['zh-hans-CN'], ['del'], []].map(wanted => chooseLocale(locales, wanted).lang);
  assert.deepEqual(chosen, ['de', 'zh-Hans', 'en', 'en']);
});

test('a refusal can be worded from its values, down to the place that it names', () => {
  const book = {
    twoSentences: ({ first, second }) => `${first} ${second}`,
    line: ({ line }) => `Zeile ${line}`,
    raggedGrid: ({ place, cells, width }) => `${place}: ${cells} statt ${width}.`,
  };
  assert.throws(
    () => parseLayout('*..\n.*.\n.*'),
    ({ phrase }) => (assert.equal(reword(phrase, book), 'The board cannot be read. Zeile 3: 2 statt 3.'), true),
  );
});
