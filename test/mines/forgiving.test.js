import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Session } from '../../src/core/session.ts';
import { mineOdds, parsePosition, randomLayout, reviewGame, sampleLayout } from '../../src/mines/index.ts';
import { forgive } from '../../src/mines/review/forgive.ts';
import { positionData } from '../../src/mines/rules/position-data.ts';
import { beginMines, newMineRecord } from '../../src/mines/rules/record.ts';
import { LEVELS } from '../../src/mines/rules/size.ts';
import { oddsOfData } from '../../src/mines/solver/odds.ts';
import { compareCopies } from '../../src/storage/copies.ts';
import { mergeFamily } from '../../src/storage/family.ts';
import { around, refusal, STOPPED_CLOCK } from '../support/arbitraries.js';
import { allLayouts, positionOf } from '../support/logic.js';

test('a sampled layout is drawn evenly from just those that brute force finds', () => {
  // Groups whose number of mines varies, one that is fixed, cells that touch no clue, and a cell to keep clear.
  for (const [text, clear] of [
    ['11x1x4/H1H1HHHH1HH', []],
    ['6x3x4/1HHHH1/HH2HHH/HHHHH1', [14]],
    ['5x3x4/H1H1H/HHHHH/HHHH2', [0]],
  ]) {
    const position = parsePosition(text);
    const fits = allLayouts(position).filter(mined => !clear.some(cell => mined.includes(cell)));
    const counts = new Map(fits.map(mined => [`${mined}`, 0]));
    const EACH = 60;
    for (let seed = 0; seed < EACH * fits.length; seed++) {
      const key = `${sampleLayout(position, { seed: `${seed}`, clear }).mined}`;
      assert.ok(counts.has(key));
      counts.set(key, counts.get(key) + 1);
    }
    const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - EACH) ** 2 / EACH, 0);
    assert.ok(
      fits.length > 4 && chiSquared < fits.length + 4 * Math.sqrt(2 * fits.length),
      `${text}: ${chiSquared} over ${fits.length}`,
    );
  }
});

test('it fits a position whose layouts are too many for a double', () => {
  const layout = randomLayout({ width: 120, height: 120, mines: 2900, start: 0, seed: 'wide' });
  const opened = [...Array(14_400).keys()].filter(
    cell => cell % 3 === 1 && Math.floor(cell / 120) % 4 === 1 && !layout.mined.includes(cell),
  );
  const position = positionData(positionOf(layout, opened));
  const mined = new Set(
    sampleLayout(
      { ...position, at: cell => (position.codes[cell] < 0 ? 'covered' : position.codes[cell]) },
      { seed: '' },
    ).mined,
  );
  assert.deepEqual(
    opened.map(cell => around(cell, layout).filter(other => mined.has(other)).length),
    opened.map(cell => position.codes[cell]),
  );
  assert.equal(mined.size, 2900);
});

test('a cell that cannot be clear, and a bad option, are refused', () => {
  const position = parsePosition('3x1x1/1HH');
  assert.throws(() => sampleLayout(position, { seed: '', clear: [1] }), refusal('impossible-position'));
  assert.throws(() => sampleLayout(position, { seed: '', clear: [3] }), refusal('invalid-argument', /0 to 2/));
  assert.throws(() => sampleLayout(position, {}), refusal('invalid-argument', /seed/));
});

/** Opens every safe cell, and guesses, at the worst odds short of a certain mine, only when there is none. */
function playForgiving(seed, onRedraw = () => {}) {
  const settings = { ...LEVELS.expert, firstMove: 'safe', noGuess: false, forgiving: true };
  const record = newMineRecord(settings, randomLayout({ ...settings, start: 0, seed }), { id: seed, startedAt: 0 });
  const session = new Session(record, beginMines, STOPPED_CLOCK);
  for (session.play('reveal', 0); session.open;) {
    const odds = oddsOfData(session.game);
    const covered = [...odds.keys()].filter(cell => session.game.codes[cell] < 0 && odds[cell] < 1);
    const safe = covered.filter(cell => odds[cell] === 0);
    for (const cell of safe) if (session.open) session.play('reveal', cell);
    if (safe.length) continue;
    const cell = covered.reduce((worst, next) => (odds[next] > odds[worst] ? next : worst));
    const { layout } = session.record;
    const { kind, mined } = forgive({
      position: session.game,
      cells: [cell],
      hitsMine: layout.mined.includes(cell),
      seed,
    });
    assert.equal(kind, 'forced');
    const before = session.game.codes.slice();
    if (mined) onRedraw(session.snapshot());
    if (mined) session.deal({ layout: { ...layout, mined } });
    assert.deepEqual(session.game.codes, before);
    session.play('reveal', cell);
  }
  return session;
}

test('a player who guesses only when forced wins 1,000 of 1,000 Expert games', () => {
  let redraws = 0;
  for (let seed = 0; seed < 1000; seed++) assert.equal(playForgiving(`${seed}`, () => redraws++).game.status, 'won');
  assert.ok(redraws > 1000);
});

test('such a game reviews as forced guesses, and its earlier copies are of the same game', () => {
  const copies = [];
  const record = playForgiving('copies', copy => copies.push(copy)).snapshot();
  assert.deepEqual(
    new Set(reviewGame(record).moves.flatMap(move => move.verdict ?? [])),
    new Set(['certain', 'forced-guess']),
  );
  assert.deepEqual(new Set(copies.map(copy => compareCopies(copy, record))), new Set(['behind']));
  const rival = { ...copies[0], moves: [...copies[0].moves, [0, 'flag', 479]] };
  const saved = (...records) => records.map(record => ({ record, placement: { savedAt: 1 } }));
  const branches = mergeFamily(
    saved(rival),
    saved(record, { ...record, layout: copies[0].layout }),
    id => id === rival.id,
  );
  assert.deepEqual([compareCopies(record, rival), branches.length], ['diverged', 2]);
});

test('a needless guess and a provable mine are not forgiven, and a 50/50 that nothing could settle is', () => {
  const position = parsePosition('7x2x2/H101HHH/H101HHH');
  const withSafe = parsePosition('4x3x3/11HH/HHHH/HHHH');
  const rule = (some, cell) => forgive({ position: positionData(some), cells: [cell], hitsMine: true, seed: '' });
  assert.deepEqual([mineOdds(position)[5], rule(position, 0).mined.includes(7)], [0, true]);
  assert.deepEqual(
    [rule(withSafe, 4), rule(parsePosition('3x1x1/1HH'), 1)],
    [{ kind: 'ordinary' }, { kind: 'ordinary' }],
  );
});
