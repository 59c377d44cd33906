import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eventually, useApp } from '../../e2e/support/app.js';
import { board, read } from '../../e2e/support/boards.js';

const app = useApp();

test('each route still opens its screen', async () => {
  const page = await app.open();
  for (const [route, name] of Object.entries({ history: /History/, settings: /Settings/, embed: /Embed/ })) {
    await page.goto(`${app.site.url}#/${route}`);
    await page.getByRole('heading', { level: 1, name }).waitFor({ state: 'attached' });
  }
  for (const kind of ['pegs', 'mines']) {
    await page.goto(`${app.site.url}#/${kind}`);
    await eventually(async () => (await read(page, 'record')).kind, kind);
  }
  await page.goto(`${app.site.url}#/position/4x3x3/11HH/HHHH/HHHH`);
  await eventually(() => read(page, 'position'), '4x3x3/11HH/HHHH/HHHH');
  await board(page).locator('[part~=odds]').first().waitFor();
});

test('the daily routes give the boards that they gave for a date', async () => {
  const context = await app.context({ timezoneId: 'UTC' });
  await context.clock.setFixedTime(new Date('2026-12-25T12:00Z'));
  const mines = await read(await app.open('daily', { context }), 'record');
  const pegs = await read(await app.open('daily/pegs', { context }), 'record');
  assert.deepEqual(
    [mines.origin, mines.daily, pegs.origin, pegs.daily],
    ['daily', '2026-12-25', 'daily', '2026-12-25'],
  );
  assert.equal(
    `${mines.layout.start}: ${mines.layout.mined}`,
    '131: 2,4,12,21,31,32,36,49,54,58,67,72,73,75,78,80,105,120,121,124,129,141,144,145,161,169,170,174,178,180,191,192,195,197,209,216,217,220,236,243',
  );
  assert.equal(
    `${pegs.puzzle.rules}: ${pegs.puzzle.pegs.map(({ x, y, color, count = '' }) => `${x}${color[0]}${y}${count}`).join('')}`,
    'tally: -3b-1-3b01-3b12-2b-1-2b04-2b11-1b-3-1b-21-1b-1-1b01-1b1-1b21-1b320b-30w-20b-110b030b10b230b31b-311b-21b-111b021b111b211b32b-112b02b123b-13b03b1',
  );
});

test('links of version 1 open their boards', async () => {
  const mines = await read(await app.open('play/1mAAAwOQcFAQAiEpAAKADCjQ'), 'record');
  assert.deepEqual(
    [mines.layout, mines.timeToBeatMs, mines.origin],
    [{ width: 7, height: 5, mined: [1, 4, 12, 15, 27, 29], start: 34 }, 12_345, 'shared'],
  );
  const { puzzle } = await read(await app.open('play/1pAAAAAAFmGGcAdgB3AIYghwBKtg'), 'record');
  assert.deepEqual(
    [puzzle.rules, puzzle.pegs.length, puzzle.last, puzzle.goal],
    ['trail', 6, { x: -1, y: -1 }, { x: 1, y: -1 }],
  );
});
