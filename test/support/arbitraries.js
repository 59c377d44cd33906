import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Session } from '../../src/core/session.ts';
import { beginMines, fixedSettings, newMineRecord } from '../../src/mines/rules/record.ts';

/** Runs a property with a fixed seed. */
export const holds = (numRuns, ...parts) => fc.assert(fc.property(...parts), { seed: 20240229, numRuns });

export const STOPPED_CLOCK = { now: () => 0, date: () => 0 };

export const refusal = (code, message) => ({ name: 'FlagstoneError', code, ...(message && { message }) });

export function layouts(maxSide = 8, density = 0.3) {
  const side = fc.integer({ min: 1, max: maxSide });
  return fc.tuple(side, side).chain(([width, height]) =>
    fc
      .uniqueArray(fc.nat(width * height - 1), {
        maxLength: Math.min(width * height - 1, Math.ceil(width * height * density)),
        size: 'max',
      })
      .map(mined => ({ width, height, mined: mined.sort((a, b) => a - b) })),
  );
}

export const moves = (types = ['reveal', 'flag', 'chord']) =>
  fc.array(fc.tuple(fc.constantFrom(...types), fc.nat(999)), { maxLength: 40, size: 'max' });

/** Plays moves on a layout, a tenth of a second apart, until the game ends. */
export function playSession(layout, played, id = 'game') {
  let now = 0;
  const session = new Session(newMineRecord(fixedSettings(layout), layout, { id, startedAt: 1e12 }), beginMines, {
    now: () => now,
    date: () => 1e12,
  });
  session.setWatched(true);
  for (const [type, cell] of played) {
    if (!session.open) break;
    now += 100;
    session.play(type, cell % (layout.width * layout.height));
  }
  return session;
}

/** `data` with the value at one place, chosen by `path`, replaced. */
export function damaged(data, path, value) {
  const keys = data && typeof data === 'object' ? Object.keys(data) : [];
  if (!keys.length || !path.length) return value;
  const key = keys[path[0] % keys.length];
  return Object.assign(structuredClone(data), { [key]: damaged(data[key], path.slice(1), value) });
}

export const damage = [
  fc.array(fc.nat(99), { minLength: 1, maxLength: 4 }),
  fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.integer({ min: -2, max: 70 }), fc.constant(undefined)),
];

/** Runs `work`, which may only fail by a refusal. */
export function refusesOrWorks(work) {
  try {
    return work();
  } catch (error) {
    if (error.name !== 'FlagstoneError') throw error;
    return undefined;
  }
}

/** Counts what a reader made of damaged data, since refusing all of it, or none, would prove nothing. */
export function countOutcomes() {
  const counts = { accepted: 0, refused: 0 };
  return {
    note(result) {
      counts[result ? 'accepted' : 'refused']++;
      return result;
    },
    assertBoth() {
      const least = (counts.accepted + counts.refused) / 100;
      assert.ok(counts.accepted > least && counts.refused > least, JSON.stringify(counts));
    },
  };
}

export function around(cell, { width, height }) {
  const [x, y] = [cell % width, Math.floor(cell / width)];
  return [y - 1, y, y + 1].flatMap(row =>
    [x - 1, x, x + 1]
      .filter(column => column >= 0 && column < width && row >= 0 && row < height && (column !== x || row !== y))
      .map(column => row * width + column),
  );
}
