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
    formatCsv([
      GAME,
      { ...GAME, id: 'b', fingerprint: 'b', kind: 'pegs', rules: 'tally', level: 3, assisted: true, startedAt: 0 },
    ]),
    '\ufeffdate,game,mode,level,columns,rows,mines,result,milliseconds,assisted,seen_before,origin,id,after_help,counted\r\n' +
      '"2024-02-29 23:05:09",mines,no-guess,,9,8,10,won,1234,no,no,played,a,no,yes\r\n,pegs,tally,3,,,,won,1234,yes,no,played,b,no,yes\r\n',
  );
});

test('a row says what History says of the game', () => {
  const level = { ...GAME, kind: 'pegs', rules: 'trail', level: 1, afterHelp: true };
  assert.match(formatCsv([level]), /,a,yes,yes\r\n$/);
  assert.match(formatCsv([{ ...GAME, origin: 'practice' }]), /,a,no,no\r\n$/);
});

test('text from a file never starts a formula', () => {
  const written = ['=1+1', '@SUM(A1)', ' -2', '+"a",b', 'a;=1'].map(
    id => formatCsv([{ ...GAME, id }]).match(/played,(.*),no,yes/)[1],
  );
  assert.deepEqual(written, ["'=1+1", "'@SUM(A1)", `"' -2"`, `"'+""a"",b"`, `"a;'=1"`]);
});
