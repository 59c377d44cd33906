import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formatTime, Stopwatch } from '../../src/core/clock.ts';
import { seededRandom } from '../../src/core/random.ts';

test('a stopwatch counts only while it runs', () => {
  let now = 500;
  const watch = new Stopwatch(() => now, 40);
  watch.running = true;
  now += 60;
  watch.running = false;
  now += 600_000;
  assert.equal(watch.elapsedMs, 100);
  watch.running = true;
  now += 1;
  assert.equal(watch.elapsedMs, 101);
});

test('times are cut, never rounded up', () => {
  const shown = [
    [0, 0],
    [59_999, 0],
    [59_999, 2],
    [61_005, 3],
    [3_725_900, 1],
  ].map(([ms, decimals]) => formatTime(ms, decimals));
  assert.deepEqual(shown, ['0:00', '0:59', '0:59.99', '1:01.005', '1:02:05.9']);
});

test('the first draws of neighbouring seeds are uniform', () => {
  const counts = Array(10).fill(0);
  for (let seed = 0; seed < 20_000; seed++) counts[seededRandom(String(seed))(10)]++;
  const chiSquared = counts.reduce((sum, count) => sum + (count - 2000) ** 2 / 2000, 0);
  assert.ok(chiSquared < 27.9, `χ² is ${chiSquared}, past the 99.9th percentile`);
});
