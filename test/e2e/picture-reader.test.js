// The reader on made-up programs, which a browser draws.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LEVELS } from '../../src/mines/index.ts';
import { readPicture } from '../../src/picture/index.ts';
import { scanPicture } from '../../src/picture/read.ts';
import { decode, drawScreenshot, gameRows, judge, PLAIN_SKIN, skinOf } from '../support/screenshots.js';
import { thorough, useApp } from './support/app.js';

const app = useApp();

async function draw(rows, skin) {
  const page = (app.page ??= await app.browser.newPage());
  return decode(page, await page.evaluate(drawScreenshot, [rows, skin]));
}

for (const [first, count] of [
  [0, 12],
  [12, 28],
])
  test(
    `of ${count} looks that are drawn at random, three in four are read, and none is wrong and sure`,
    thorough(!first),
    async () => {
      const verdicts = [];
      for (let seed = first; seed < first + count; seed++) {
        const rows = gameRows(
          `${seed}`,
          seed % 4 ? { width: 12, height: 9, mines: 20 } : LEVELS.intermediate,
          seed % 3 === 0,
        );
        verdicts.push(judge(await draw(rows, skinOf(`${seed}`)), rows));
      }
      const right = verdicts.filter(verdict => verdict === 'right').length;
      assert.ok(right >= 0.75 * count && !verdicts.includes('wrong and sure'), String(verdicts));
    },
  );

test('it gives the board’s box, at a fractional pitch, with every digit up to 8', async () => {
  const rows = gameRows('high', LEVELS.intermediate, true);
  assert.match(rows.join(''), /6.*7.*8/);
  const { box, ...rest } = readPicture(await draw(rows, { ...PLAIN_SKIN, pitch: 27.4 }));
  assert.deepEqual(rest.rows, rows);
  [98.3, 110.6, 438.4, 438.4].forEach((length, at) => assert.ok(Math.abs(Object.values(box)[at] - length) < 3));
});

test('late in a game, the few covered cells are told from the empty ones', async () => {
  const rows = '01H100000 011100111 0000001H1 110000111 H10011100 11002H200 00002H200 000011111 00000001H'.split(' ');
  assert.deepEqual(readPicture(await draw(rows, PLAIN_SKIN)).rows, rows);
});

test('numbers that no layout fits are doubted', async () => {
  const rows = ['00000000', '01110000', '01H10111', '011201H1', '00000111', '11100000', 'HH100000'];
  const reading = readPicture(await draw(rows, PLAIN_SKIN));
  assert.ok(reading.doubtful.includes(27), JSON.stringify(reading));
});

test('in a part of a board, numbers keep their names, and the edge that they need is found', async () => {
  const rows = ['0000001', '0111001', '01H1001', '0111002', '0000002', '1110001', 'HH10000'];
  const { names, goesOn, doubtful } = scanPicture({ picture: await draw(rows, PLAIN_SKIN) });
  assert.deepEqual([names.join(''), goesOn, doubtful], [rows.join(''), [false, true, false, false], []]);
});
