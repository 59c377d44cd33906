import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { seededRandom } from '../../src/core/random.ts';
import { readPicture } from '../../src/picture/index.ts';
import { holds, refusal } from '../support/arbitraries.js';

/** `shadeAt` gives a grey, or all four bytes. */
function paint(width, height, shadeAt) {
  const data = new Uint8ClampedArray(4 * width * height);
  for (let at = 0; at < width * height; at++) {
    const shade = shadeAt(at % width, Math.floor(at / width));
    data.set(shade.length ? shade : [shade, shade, shade, 255], 4 * at);
  }
  return { width, height, data };
}

test('what is no picture is refused, and so is a vast one, before its bytes are looked at', () => {
  for (const [picture, message] of [
    [undefined, /The picture must be an object/],
    [{ width: 0, height: 2, data: new Uint8Array() }, /width must be/],
    [{ width: 2, height: 2, data: new Uint8Array(12) }, /data must be 16 bytes/],
    [{ width: 2, height: 2, data: new Float32Array(16) }, /data must be 16 bytes/],
  ])
    assert.throws(() => readPicture(picture), refusal('invalid-argument', message));
  assert.throws(() => readPicture({ width: 8000, height: 5001 }), refusal('too-large', /8000×5001.*40 megapixels/));
});

test('a blank, noise, squared paper and a chequerboard hold no board', () => {
  const random = seededRandom('noise');
  for (const shadeAt of [
    () => 255,
    () => [0, 0, 0, 0],
    () => random(256),
    (x, y) => (x % 20 && y % 20 ? 255 : 90),
    (x, y) => ((Math.floor(x / 30) + Math.floor(y / 30)) % 2) * 200,
  ])
    assert.throws(() => readPicture(paint(300, 240, shadeAt)), refusal('invalid-file', /No Minesweeper board/));
});

test('any pixels give a well-formed reading, or are refused as having no board', () => {
  const side = fc.oneof(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 60, max: 160 }));
  let readings = 0;
  holds(
    60,
    side,
    side,
    fc.integer({ min: 8, max: 30 }),
    fc.nat(12),
    fc.string(),
    (width, height, pitch, specks, seed) => {
      const random = seededRandom(seed);
      const tiles = Array.from({ length: 97 }, () => random(4));
      const picture = paint(width, height, (x, y) => {
        const [across, down] = [(x % pitch) / pitch, (y % pitch) / pitch];
        const tile = tiles[(Math.floor(x / pitch) + 13 * Math.floor(y / pitch)) % 97];
        if (random(400) < specks) return [random(256), random(256), random(256), random(256)];
        if (!across || !down) return 60;
        return tile > 1 ? 130 : Math.abs(across - 0.5) < 0.09 && Math.abs(down - 0.5) < 0.28 ? [0, 0, 200, 255] : 230;
      });
      let reading;
      try {
        reading = readPicture(picture);
      } catch (error) {
        return assert.equal(error.code, 'invalid-file', error.stack);
      }
      const { rows, box, doubtful } = reading;
      readings++;
      assert.ok(rows.every(row => /^[0-8HF]+$/.test(row) && row.length === rows[0].length));
      assert.ok(box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height);
      assert.ok(doubtful.every(cell => Number.isInteger(cell) && cell >= 0 && cell < rows.join('').length));
    },
  );
  assert.ok(readings > 1);
});
