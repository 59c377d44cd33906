import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formatCsv } from '../../src/app/files/csv.ts';

const GAME = {
  kind: 'mines',
  width: 9,
  height: 8,
  mines: 10,
  noGuess: true,
  startedAt: new Date(2024, 1, 29, 23, 5, 9).getTime(),
  timeMs: 1234,
  result: 'won',
  origin: 'played',
  id: 'a',
};

test('a row has the local time, and plain whole numbers', () => {
  assert.equal(
    formatCsv([GAME, { ...GAME, kind: 'pegs', rules: 'tally', level: 3, assisted: true, startedAt: 0 }]),
    '\ufeffdate,game,mode,level,columns,rows,mines,result,milliseconds,assisted,seen_before,origin,id\r\n' +
      '"2024-02-29 23:05:09",mines,no-guess,,9,8,10,won,1234,no,no,played,a\r\n,pegs,tally,3,,,,won,1234,yes,no,played,a\r\n',
  );
});

test('text from a file never starts a formula', () => {
  const written = ['=1+1', '@SUM(A1)', ' -2', '+"a",b', 'a;=1'].map(id =>
    formatCsv([{ ...GAME, id }])
      .split('played,')[1]
      .trim(),
  );
  assert.deepEqual(written, ["'=1+1", "'@SUM(A1)", `"' -2"`, `"'+""a"",b"`, `"a;'=1"`]);
});
