// The coach for speed: Review's second view, timed drills, and a racer's own archive.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { zipSync } from 'fflate';
import { explain, fewestClicks, formatReplay, parsePosition } from '../../src/mines/index.ts';
import { clumsyGame } from '../support/clumsy.js';
import { kindsOfClick } from '../support/waste.js';
import { button, eventually, goTo, PHONE, stored, storedKeys, useApp } from './support/app.js';
import { cellAt, parts, read } from './support/boards.js';
import { choose, link, movesOn, visit } from './support/player.js';

const app = useApp();

async function pick(page, name, content) {
  await choose(page, 'Open a link or file');
  await page
    .getByLabel('Choose a file')
    .setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
}

const zipOf = (records, others) =>
  zipSync({
    ...Object.fromEntries(records.map((record, at) => [`games/${at}.evf`, formatReplay(record, 'evf')])),
    ...others,
  });

test('Speed counts each kind of waste, draws a chord that would have done, and plays the fewest clicks to a win', async () => {
  const [page, record] = [await app.open('mines', PHONE), clumsyGame('one')];
  await pick(page, 'game.evf', formatReplay(record, 'evf'));
  await button(page, 'Speed').click();
  const kinds = kindsOfClick(record);
  const countOf = kind => kinds.filter(each => each === kind).length;
  await page.getByText(`Clicks: ${kinds.length}, of which wasted: ${kinds.length - countOf('useful')}.`).waitFor();
  await button(page, `${countOf('unused-flag')} Flags that no chord used`).waitFor();
  await button(page, `${countOf('nothing')} Clicks that did nothing`).waitFor();
  await button(page, `${countOf('missed-chord')} Opened singly, with a chord ready`).click();
  await page.getByText('One chord on the ringed number').waitFor();
  const { ready, singly } = await page.locator('mine-board').evaluate(({ visible, annotations, cols }) => {
    const near = ({ x, y }) => Math.max(Math.abs(x - annotations[0].x), Math.abs(y - annotations[0].y)) === 1;
    const faces = Array.from(
      { length: cols * visible.height },
      (_, cell) => near({ x: cell % cols, y: Math.floor(cell / cols) }) && visible.at(cell),
    );
    return {
      ready: visible.at(annotations[0].y * cols + annotations[0].x) === faces.filter(face => face === 'flagged').length,
      singly: annotations.slice(1).map(({ x, y }) => faces[y * cols + x]),
    };
  });
  assert.deepEqual([ready, singly.length > 1, new Set(singly)], [true, true, new Set(['covered'])]);

  const fewest = fewestClicks(record.layout).moves.length;
  await page.getByRole('link', { name: `${fewest} Fewest clicks found knowing the mines` }).click();
  await page.getByText('This way knows where the mines are').waitFor();
  await page.getByLabel('Speed of the replay').selectOption('8×');
  await button(page, 'Play').click();
  await parts(page, 'trail').nth(2).waitFor();
  await eventually(() => read(page, 'status'), 'won');
  await page.locator('.playback').getByText(`Clicks ${fewest}`).waitFor();
  await button(page, 'Done').click();
  await page.getByText('One chord on the ringed number').waitFor();
});

test('a ZIP of a racer’s own games gives bests, trends and the costliest pattern, whose drills are timed', async () => {
  const page = await app.open();
  const games = ['a', 'b', 'c'].map((seed, day) => ({ ...clumsyGame(seed), startedAt: Date.UTC(2024, 0, 1 + day) }));
  const old = clumsyGame('old', { width: 8, height: 8, mines: 10 });
  const others = {
    'notes.txt': Buffer.from('My games'),
    'inner.zip': zipOf([clumsyGame('inner')]),
    'cut.evf': formatReplay(games[0], 'evf').subarray(0, 200),
  };
  await pick(page, 'replays.zip', zipOf([...games, old], others));
  await page
    .getByText('Added 4 replays. 1 file could not be opened. Files that are not replays, passed over: 2.')
    .waitFor();
  await button(page, 'These games are mine').click();
  await button(page, 'Beginner · Imported').waitFor();
  await button(page, 'Undo').click();
  await button(page, 'Beginner · Imported').waitFor({ state: 'detached' });
  await page.getByLabel('Show').selectOption('Imported');
  await button(page, 'These games are mine (4)').click();
  await button(page, 'These games are not mine (4)').waitFor();
  await button(page, 'Intermediate · Imported').click();
  await page.reload();
  await button(page, 'Intermediate · Imported').click();
  await page
    .locator('.games a')
    .getByText(/3BV \d+/)
    .first()
    .waitFor();
  await button(page, 'Efficiency').click();
  const chart = page.locator('.chart', { hasText: 'Efficiency' });
  const heights = (await chart.locator('path').getAttribute('d')).split('L').map(point => Number(point.split(' ')[1]));
  assert.deepEqual([Math.min(...heights), Math.max(...heights)], [0, 100]);

  await page.getByText('In your last 3 games, this pattern cost you most').waitFor();
  await page.getByRole('link', { name: 'Drill it against the clock' }).click();
  await button(page, 'Start').click();
  const technique = page.url().split('/').at(-1);
  for (let answered = 1; answered <= 2; answered++) {
    await button(page, 'Show me').waitFor();
    const position = parsePosition(await read(page, 'position'));
    const { cell, steps } = explain(position);
    assert.ok(steps.some(step => step.technique === technique));
    await cellAt(page, cell % position.width, Math.floor(cell / position.width)).click();
    await eventually(async () => (await stored(page)).learning?.value.timed[technique].length, answered);
  }
  await page.locator('.sparkline svg').waitFor();
});

test('an import can be cancelled, and keeps what it has added', async () => {
  const page = await app.open('mines', { viewport: { width: 1000, height: 700 } });
  const bytes = formatReplay(clumsyGame('many'), 'evf');
  await pick(
    page,
    'many.zip',
    zipSync(Object.fromEntries(Array.from({ length: 6000 }, (_, at) => [at, bytes])), { level: 0 }),
  );
  await page.getByRole('progressbar').first().waitFor();
  await eventually(() =>
    page
      .getByRole('progressbar')
      .first()
      .evaluate(bar => bar.value > 0),
  );
  await button(page, 'Cancel').click();
  await page.getByText('You cancelled the rest. What was added is kept.').waitFor();
  assert.equal((await storedKeys(page, 'game:')).length, 1);
});

test('with the switch off a click on a number does not chord, and the middle button still does', async () => {
  const page = await app.open('settings');
  await stored(page, { settings: { format: 1, values: { tapChords: 'off', theme: 'classic' } } });
  await page.reload();
  await visit(page, link('*..*/..../...*/*..*', 5));
  await parts(page, 'start').click();
  await cellAt(page, 0, 0).click({ button: 'right' });
  await cellAt(page, 1, 1).click();
  await cellAt(page, 1, 1).click({ button: 'middle' });
  await eventually(() => parts(page, 'open').count(), 8);
  assert.equal(await movesOn(page), 3);
  await goTo(page, 'Settings');
  assert.equal(await page.getByLabel('Theme').inputValue(), 'classic');
});
