// What a replay file says of its game must be so.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formatReplay, parseLayout, parseReplay } from '../../src/mines/index.ts';

const LAYOUT = parseLayout(`.*${'.'.repeat(12)}/${'.*'.repeat(7)}`);
const settings = { width: 14, height: 2, mines: 8, firstMove: 'safe', noGuess: false };
const RECORD = {
  ...{ format: 1, kind: 'mines', id: 'a', startedAt: 0, elapsedMs: 900, assisted: false, origin: 'played', settings },
  layout: LAYOUT,
  moves: [0, 2, 12, 1].map((cell, index) => [300 * index, 'reveal', cell]),
};
const MODE_AT = 9;

test('a replay of a helped, practice, seen or Forgiving game is not written as a standard one', () => {
  const written = changes => {
    const [evf, rawvf] = ['evf', 'rawvf'].map(format => formatReplay({ ...RECORD, ...changes }, format));
    return [evf[MODE_AT], /Mode: (\w+)/.exec(rawvf)[1], parseReplay(evf).seen, parseReplay(rawvf).seen];
  };
  const [forgiving, noGuess] = [{ forgiving: true }, { noGuess: true }].map(more => ({
    settings: { ...settings, ...more },
  }));
  assert.deepEqual(written({}), [0, 'Classic', undefined, undefined]);
  assert.deepEqual(written(noGuess), [5, 'Classic', undefined, undefined]);
  assert.deepEqual(written(forgiving), [8, 'UPK', undefined, true]);
  for (const changes of [{ assisted: true }, { origin: 'practice' }, { seen: true }, { ...forgiving, assisted: true }])
    assert.deepEqual(written(changes), [1, 'UPK', true, true]);
});

test('a RAWVF that is cut anywhere is refused, or is the same game', () => {
  for (const moves of [RECORD.moves, RECORD.moves.slice(0, 3)]) {
    const whole = formatReplay({ ...RECORD, moves }, 'rawvf');
    for (let length = whole.indexOf('Events:'); length < whole.length; length++) {
      const read = () => parseReplay(whole.slice(0, length)).moves;
      if (length >= whole.length - 1) assert.deepEqual(read(), moves);
      else assert.throws(read, { code: 'invalid-file' }, `${length}`);
    }
  }
});

test('a RAWVF’s timestamp keeps its zone', () => {
  const whole = formatReplay(RECORD, 'rawvf');
  const stamps = [
    '2026-03-04T23:30:00.000Z',
    '2026-03-05 05:00:00+05:30',
    '2026-03-04T18:30:00-0500',
    '04.03.2026 23:30:00 UTC',
  ];
  for (const stamp of stamps)
    assert.equal(parseReplay(whole.replace('Level:', `Timestamp: ${stamp}\nLevel:`)).startedAt, 1772667000000, stamp);
});

test('a link with no board in it is refused as that', () => {
  assert.throws(() => parseLayout('https://example.com/game/1234567891\n'), /That link holds no board/);
});
