import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seededRandom } from '../../src/core/random.ts';
import { MineGame, randomLayout } from '../../src/mines/index.ts';
import { formatCode } from '../../src/app/given/link.ts';
import { LEVELS, neighbours } from '../../src/mines/rules/size.ts';
import { button, eventually, useApp } from './support/app.js';
import { begin, lose, parts, read } from './support/boards.js';
import { chooseLevel, idOf } from './support/player.js';

const app = useApp();

/** A win in the manner of a fast player: plain clicks, flags, chords, and flags with a chord in one stroke. */
function strokesFor(layout, random) {
  const game = new MineGame(layout);
  const at = cell => game.position.at(cell);
  const around = (cell, face) => neighbours(cell, layout).filter(other => at(other) === face);
  const [strokes, moves] = [[], []];
  const play = (type, cell) => {
    game[type](cell);
    moves.push([type, cell]);
  };
  for (let cell = 0; game.status !== 'won'; cell++) {
    if (at(cell) !== 'covered') continue;
    if (!layout.mined.includes(cell)) {
      play('reveal', cell);
      strokes.push({ open: cell });
      continue;
    }
    play('flag', cell);
    const chord = neighbours(cell, layout).find(
      other => at(other) === around(other, 'flagged').length && around(other, 'covered').length,
    );
    if (chord !== undefined) play('chord', chord);
    strokes.push({ flag: cell, chord, style: ['1.5', 'both', 'left'][random(3)] });
  }
  return { strokes, moves };
}

test('a fast Expert game, sent at full speed with slips between cells, loses no click', async () => {
  const random = seededRandom('fast');
  const layout = randomLayout({ ...LEVELS.expert, start: 0, seed: 'fast' });
  const { strokes, moves } = strokesFor(layout, random);
  const page = await app.open(`play/${formatCode({ layout, noGuess: false })}`);
  await eventually(async () => (await parts(page, 'board').boundingBox()).width > 800);
  const grid = await parts(page, 'board').boundingBox();
  const pitch = grid.width / layout.width;
  const session = await page.context().newCDPSession(page);

  // Nothing waits for the page, so the events queue as those of a real mouse do.
  const sent = [];
  let [point, buttons] = [{}, 0];
  const send = (type, button = 'none') =>
    sent.push(session.send('Input.dispatchMouseEvent', { type, button, buttons, clickCount: 1, ...point }));
  const moveTo = cell => {
    // Anywhere in the cell, its corners too.
    point = {
      x: grid.x + (cell % layout.width) * pitch + 1 + random(pitch - 2),
      y: grid.y + Math.floor(cell / layout.width) * pitch + 1 + random(pitch - 2),
    };
    send('mouseMoved', buttons & 1 ? 'left' : buttons ? 'right' : 'none');
  };
  const moveNear = cell => moveTo([cell, ...neighbours(cell, layout)][random(4)]);
  const toggle = button => {
    const bit = button === 'left' ? 1 : 2;
    send((buttons ^= bit) & bit ? 'mousePressed' : 'mouseReleased', button);
  };
  for (const { open, flag, chord, style } of strokes) {
    if (flag !== undefined) {
      moveTo(flag);
      toggle('right');
      moveNear(flag);
      if (chord === undefined || style !== '1.5') toggle('right');
    }
    const target = open ?? chord;
    if (target === undefined) continue;
    moveNear(target);
    toggle('left');
    if (style === 'both') toggle('right');
    moveTo(target);
    toggle('left');
    if (buttons) toggle('right');
  }
  await Promise.all(sent);
  const played = (await read(page, 'record')).moves.map(([, ...move]) => move);
  assert.deepEqual([played, await read(page, 'status')], [moves, 'won']);
  assert.ok(strokes.filter(({ chord, style }) => chord && style === '1.5').length > 10);
});

test('F2 is a new game, and 1, 2 and 3 choose a level; the level in play is left as it is', async () => {
  const page = await app.open();
  await begin(page);
  for (const [key, level] of [
    ['2', 'Intermediate'],
    ['3', 'Expert'],
    ['1', 'Beginner'],
  ]) {
    await page.keyboard.press(key);
    await button(page, level).waitFor();
  }
  const { id } = await begin(page);
  await page.keyboard.press('1');
  await chooseLevel(page, 'Beginner');
  assert.deepEqual([await idOf(page), await read(page, 'paused')], [id, false]);
  await page.keyboard.press('F2');
  await begin(page);
  await lose(page);
  await page.keyboard.press('1');
  await eventually(() => read(page, 'status'), 'ready');
});
