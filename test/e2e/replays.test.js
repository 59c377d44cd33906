import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formatReplay, parseReplay } from '../../src/mines/index.ts';
import { evf, FILES, MOVES, rmv } from '../support/replay-files.js';
import { button, controlled, eventually, goTo, stored, storedKeys, useApp } from './support/app.js';
import { begin, cellAt, parts, read, win } from './support/boards.js';
import { choose, download, visit } from './support/player.js';
import { openWithHistory } from './support/tour.js';

const app = useApp({ installable: true });
const quick = { serviceWorkers: 'block' };
const file = (name, content) => ({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });

async function pick(page, files) {
  await choose(page, 'Open a link or file');
  await page.getByLabel('Choose a file').setInputFiles(files);
}

test('offline, many files open at once by their content, each game once and with its date', async () => {
  const page = await app.open('mines', { locale: 'en-GB' });
  await controlled(page);
  await page.context().setOffline(true);
  const others = [file('early.rmv', rmv(2, { earlyFlags: [[3, 2]] })), file('cut.evf', evf(4).subarray(0, 90))];
  await pick(page, [...Object.values(FILES).map((bytes, index) => file(`${index}.txt`, bytes)), ...others]);
  await page.getByText('Added 2 replays. 8 were here already. 1 file could not be opened.').waitFor();
  await page.getByText(/cut\.evf .* It is an EVF file\. It is cut short/).waitFor();
  await button(page, 'Show History').click();
  await eventually(() => page.locator('.games a', { hasText: '4 Jun 2021, 12:39' }).count(), 2);

  await page.getByRole('combobox', { name: 'Board' }).selectOption({ index: 1 });
  await page.locator('.games a').first().click();
  await button(page, 'Save').click();
  const written = await download(page, () => page.getByRole('button', { name: /as EVF/ }).click());
  assert.deepEqual(parseReplay(written).moves.slice(-4), MOVES);
  await goTo(page, 'Mines');
  await pick(page, file('id', '7x5:5,4,mc1d93c350'));
  await eventually(async () => (await read(page, 'record')).layout?.mined, [0, 1, 9, 28, 29, 31]);
});

test('a replay of the player’s own game is that game, and of several boards one opens and the rest are listed', async () => {
  const page = await app.open('mines', quick);
  await begin(page);
  await win(page);
  await page.locator('.result .score').waitFor();
  const record = await read(page, 'record');
  await pick(page, file('mine.evf', formatReplay(record, 'evf')));
  await page.locator('review-screen').waitFor();
  assert.deepEqual(await storedKeys(page, 'game:'), [`game:${record.id}`]);
  await goTo(page, 'Mines');
  await pick(page, [file('one.txt', '*..\n...'), file('two.txt', '.*.\n...')]);
  await page.getByText('Opened one.txt. 1 file could not be opened.').waitFor();
  await page.getByText(/two\.txt Only one board opens at a time/).waitFor();
});

test('a file that the system hands to the installed app opens in Review', async () => {
  const context = await app.context(quick);
  await context.addInitScript(
    text => {
      const launch = { files: [{ getFile: async () => new File([text], 'game.rawvf') }] };
      Object.defineProperty(window, 'launchQueue', { value: { setConsumer: take => take(launch) } });
    },
    formatReplay(parseReplay(FILES.AVF), 'rawvf'),
  );
  const page = await app.open('', { context });
  await page.locator('review-screen').waitFor();
  assert.equal((await storedKeys(page, 'game:')).length, 1);
});

test('Review plays in real time at any speed, scrubs by time, and leads from a pause to its reason', async () => {
  const context = await app.context(quick);
  await context.clock.install();
  const page = await app.open('mines', { context });
  await pick(page, file('game', FILES.AVF));
  await page.getByLabel('Timeline').fill('500');
  await page.getByText('Move 3 of 4.').waitFor();
  await page.getByLabel('Speed of the replay').selectOption('¼×');
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
  await button(page, 'Play').click();
  await page.clock.runFor(4000);
  await page.getByText('Move 4 of 4.').waitFor();
  await page.getByLabel('Speed of the replay').selectOption('8×');
  await page.clock.runFor(1000);
  assert.equal(await page.locator('.playback b').textContent(), '0:09.5');
  await page.clock.resume();

  await button(page, 'All measures').click();
  await page.getByText('1 to open, 1 to flag and 2 to chord.').waitFor();
  await page.keyboard.press('Escape');
  await button(page, 'Speed').click();
  await page.getByRole('button', { name: /^1:0\d.\d on one number/ }).click();
  await page.getByText(/^\s*Before this move: 1:0\d.\d on one number/).waitFor();
  await button(page, 'Show why').click();
  await parts(page, 'message').getByText('One number').waitFor();
});

test('History sorts by a measure, keeps more bests, and Review draws a game beside the best', async () => {
  const page = await openWithHistory(app, {}, quick);
  await goTo(page, 'History');
  await page.getByLabel('Order').selectOption('Highest 3BV/s');
  await eventually(() => page.locator('.games a').count(), 28);
  const speeds = (await page.locator('.games a:has(.won) small').allTextContents()).map(text =>
    Number(text.split(' ')[1]),
  );
  assert.deepEqual(
    speeds,
    speeds.toSorted((a, b) => b - a),
  );
  await eventually(async () => (await stored(page))['summary:expert-1'].pace?.flagged, false);
  await page.getByText('More bests').click();
  await page.getByRole('row', { name: 'Time without flags' }).getByRole('link').click();
  await page.locator('.timeline path + path').waitFor();
  await button(page, 'More').click();
  await page.getByText('The dashed line is your best other game').waitFor();
  assert.match(await page.locator('.timeline path + path').getAttribute('d'), /^M0 0(H\d+V-\d+){20,}/);
});

test('the analysis board is edited, undone and resized, lives in its address, and plays on as practice', async () => {
  const page = await app.open('analyse/3x2x1/HHH/HHH', quick);
  await button(page, '1').click();
  await cellAt(page, 0, 0).click();
  await eventually(() => parts(page, 'safe').count(), 2);
  await button(page, '3').click();
  await cellAt(page, 1, 0).click();
  await eventually(() => parts(page, 'conflict').count(), 1);
  await page.keyboard.press('Control+z');
  await button(page, 'Size, mines').click();
  await page.getByLabel('Columns').fill('4');
  await page.getByLabel('Mines', { exact: true }).fill('2');
  await button(page, 'Apply').click();
  await eventually(() => page.url().split('#/')[1], 'analyse/4x2x2/1HHH/HHHH');
  await page.reload();
  await button(page, 'Why this cell?').click();
  await cellAt(page, 3, 1).click();
  await parts(page, 'message').getByText('25%').waitFor();
  await button(page, 'Play on').click();
  await page.locator('mines-screen').waitFor();
  const { origin, moves, layout } = await read(page, 'record');
  assert.deepEqual(
    [origin, moves, layout.mined.filter(cell => [1, 4, 5].includes(cell)).length],
    ['practice', [[0, 'reveal', 0]], 1],
  );
});

test('Analyse takes the moment that Review shows, and a bad address gives its cause and the last position', async () => {
  const page = await app.open('mines', quick);
  await pick(page, file('game', FILES.AVF));
  await page.getByLabel('Timeline').fill('500');
  await choose(page, 'Analyse');
  await eventually(() => read(page, 'position'), '4x3x2/F1HH/HHHH/HHHH');
  await visit(page, 'analyse/3x2x1/HH');
  await page.getByText('promises 2 rows').waitFor();
  await eventually(() => page.url().split('#/')[1], 'analyse');
  assert.equal(await read(page, 'position'), '4x3x2/F1HH/HHHH/HHHH');
});
