import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { formatCode } from '../../src/app/given/link.ts';
import { randomLayout } from '../../src/mines/index.ts';
import { button, eventually, goTo, stored, storedKeys, useApp } from './support/app.js';
import { begin, cellAt, faces, lose, parts, read, reload, saved, win } from './support/boards.js';
import { linkIn, shareAs } from './support/days.js';
import { choose, download, link, restoreHere, visit } from './support/player.js';

const app = useApp();
const BACKUP = 'test/fixtures/backup-format-1.json';
const { games: GAMES, unfinished: UNFINISHED } = JSON.parse(readFileSync(BACKUP, 'utf8'));
const rows = page => page.locator('.games a').count();

async function restore(page, file = BACKUP) {
  await goTo(page, 'Settings');
  await button(page, 'Restore or import').click();
  await page.getByLabel('Choose a file').setInputFiles(file);
}

test('a loss is reviewed, tried again as practice across a reload, and counts once', async () => {
  const page = await app.open(link('..*./..../*...', 0));
  for (const [x, y] of [
    [0, 0],
    [3, 0],
    [0, 2],
  ])
    await cellAt(page, x, y).click();
  await parts(page, 'message')
    .getByText(/ticked cell.* safe/)
    .waitFor();
  await page.getByRole('link', { name: 'Review' }).click();
  await page
    .getByText(/^Move 3 of 3\.\s+A mistake: the last move was a guess, at a risk of \d+%, while another cell was safe/)
    .waitFor();
  assert.deepEqual(
    (await page.locator('.figures dd').allTextContents()).filter((_, index) => index % 2),
    ['2/3', '67%'],
  );
  assert.equal(await page.locator('.timeline .needless-guess').count(), 1);
  await button(page, 'Show why').click();
  await parts(page, 'message').getByRole('button', { name: 'Next' }).click();
  await parts(page, 'safe').first().waitFor();
  assert.deepEqual(
    [await parts(page, 'next').getAttribute('aria-colindex'), (await parts(page, 'safe').count()) > 0],
    ['1', true],
  );
  await page.getByRole('slider').fill('0');
  await button(page, 'Play').click();
  await page.getByText(/^A mistake/).waitFor();
  await button(page, 'Try again').click();
  await button(page, 'Practice').waitFor();
  await reload(page);
  assert.equal((await read(page, 'record')).moves.length, 2);
  await win(page);
  await goTo(page, 'History');
  await page.getByRole('row', { name: /4×3.* 0 of 1 –/ }).waitFor();
  assert.equal(await rows(page), 1);
});

test('a first win is no new best, and its link carries the board, the start and the time', async () => {
  const page = await app.open('mines', { permissions: ['clipboard-read', 'clipboard-write'] });
  await begin(page);
  await win(page);
  await page.locator('.result').getByText('2 more unaided wins will show your form.').waitFor();
  assert.equal(await page.locator('.result .notes.record').count(), 0);
  const [url, won] = [linkIn(await shareAs(page, '')), await read(page, 'record')];
  const friend = await app.open();
  const { id } = await begin(friend);
  await choose(friend, 'Open a link or file');
  await friend.getByLabel('Or paste here').fill(`Try this: ${url}.`);
  await button(friend, 'Open').click();
  await friend.getByText('Your friend took').waitFor();
  const { layout, timeToBeatMs, origin, settings } = await read(friend, 'record');
  assert.deepEqual(
    [layout, timeToBeatMs, origin, settings.noGuess, await parts(friend, 'start').count()],
    [won.layout, won.elapsedMs, 'shared', true, 1],
  );
  await goTo(friend, 'History');
  await button(friend, 'Resume').click();
  await eventually(async () => (await read(friend, 'record')).id, id);
  await page.goto(url);
  await page.getByText('This is your own link.').waitFor();
  await button(page, 'Play again').click();
  await page.getByText('You have seen this board before').waitFor();
});

test('a link’s claim to need no guess is checked, and a bad link costs no game', async () => {
  const page = await app.open(link('*./..', 3, { noGuess: true }));
  assert.equal((await read(page, 'record')).settings.noGuess, false);
  await cellAt(page, 1, 1).click();
  const before = await faces(page);
  await page.goto(`${app.site.url}#/play/1mAAAA`);
  await page.getByRole('alert').getByText('cut short').waitFor();
  assert.deepEqual(await faces(page), before);
});

test('the daily board is the same on a local date anywhere, resumes, and keeps a streak', async () => {
  const openAt = async (timezoneId, time) => {
    const context = await app.context({ timezoneId });
    await context.clock.setFixedTime(new Date(time));
    return app.open('daily', { context });
  };
  const [page, elsewhere] = [
    await openAt('Pacific/Auckland', '2025-02-28T12:00Z'),
    await openAt('America/Los_Angeles', '2025-03-02T07:00Z'),
  ];
  const { layout, daily, id } = await read(page, 'record');
  assert.deepEqual([daily, layout], ['2025-03-01', (await read(elsewhere, 'record')).layout]);
  await parts(page, 'start').click();
  await button(page, 'New').click();
  await begin(page);
  await page.goto(`${app.site.url}#/play/${formatCode({ layout, noGuess: true })}`);
  await eventually(async () => (await read(page, 'record')).id, id);
  await choose(page, 'Daily mines');
  await eventually(async () => [page.url().split('#')[1], (await read(page, 'record')).id], ['/mines', id]);
  await win(page);
  await page.locator('.result').getByText('1 day in a row.').waitFor();
  await button(page, 'New').click();
  await button(page, 'Beginner').waitFor();
});

test('a backup in format 1 restores whole, adds nothing twice, and survives export, wipe and import', async () => {
  const page = await app.open();
  await restore(page);
  await page.getByText(`Added ${GAMES.length} games and ${UNFINISHED.length} unfinished game`).waitFor();
  const kept = async page =>
    Object.entries(await stored(page)).filter(([key, value]) => /^(game|seen)/.test(key) || value.record?.moves.length);
  const first = await kept(page);
  for (const game of GAMES) assert.deepEqual(Object.fromEntries(first)[`game:${game.id}`], game);
  assert.equal(await page.title(), 'Quarterly <plan>');
  await restore(page);
  await page.getByText(`Added 0 games and 0 unfinished games. ${GAMES.length} games were here already.`).waitFor();
  assert.deepEqual(await kept(page), first);
  await stored(page, { 'game:broken': { format: 1 } });
  await goTo(page, 'Settings');
  const buffer = await download(page, () => button(page, 'Back up').click());
  const wiped = await app.open();
  await restore(wiped, { name: 'any.txt', mimeType: 'text/plain', buffer });
  await eventually(() => kept(wiped), first);
  await eventually(() => wiped.title(), 'Quarterly <plan>');
  await goTo(wiped, 'Settings');
  assert.equal(
    String(await download(wiped, () => button(wiped, 'Export as CSV').click()))
      .trim()
      .split('\r\n').length,
    GAMES.length + 1,
  );
});

test('a backup with one bad game writes nothing', async () => {
  const page = await app.open();
  const text = readFileSync(BACKUP, 'utf8');
  await restore(page, {
    name: 'backup.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify({ ...JSON.parse(text), games: [...GAMES, { ...GAMES[0], moves: 7 }] })),
  });
  await page
    .getByRole('alert')
    .getByText(`Nothing was restored. Game ${GAMES.length + 1}`)
    .waitFor();
  assert.deepEqual(await storedKeys(page, 'game:'), []);
});

test('History filters, charts a board, and deletes with undo', async () => {
  const page = await app.open();
  await restore(page);
  await eventually(() => rows(page), GAMES.filter(game => game.origin !== 'practice').length);
  await button(page, 'Beginner · No guess').click();
  await page.getByRole('img', { name: /^Time/ }).waitFor();
  await page.getByRole('img', { name: /Spread of times/ }).waitFor();
  await page.getByRole('combobox', { name: 'Show' }).selectOption('Lost');
  await eventually(() => rows(page), 1);
  await page
    .getByRole('button', { name: /^Delete/ })
    .last()
    .click();
  await page.getByText('No game matches.').waitFor();
  await page.getByRole('button', { name: /^Delete/ }).click();
  await page.getByText('2 games were deleted.').waitFor();
  await button(page, 'Undo').click();
  await eventually(async () => [await rows(page), await button(page, 'Resume').count()], [1, 1]);
});

test('files open by picker, drop and paste, and are saved as they were read', async () => {
  const page = await app.open();
  await begin(page);
  await lose(page);
  await saved(page);
  await choose(page, 'Open a link or file');
  await page.getByLabel('Choose a file').setInputFiles('test/fixtures/boards/bad-ragged-row-3.txt');
  await page.getByRole('alert').getByText('Line 3 has 6 cells').waitFor();
  await page.getByLabel('Choose a file').setInputFiles('test/fixtures/boards/grid-utf16.txt');
  await button(page, 'Imported').waitFor();
  await choose(page, 'Save as a file');
  assert.deepEqual(
    await download(page, () => page.getByRole('button', { name: /as MBF \.mbf/ }).click()),
    readFileSync('test/fixtures/boards/board.mbf'),
  );
  const send = (type, text) =>
    page.evaluate(
      ([type, text]) => {
        const data = new DataTransfer();
        data.items.add(...(type === 'drop' ? [new File([text], '<b>.txt')] : [text, 'text/plain']));
        document.body.dispatchEvent(
          type === 'drop'
            ? new DragEvent(type, { dataTransfer: data, bubbles: true })
            : new ClipboardEvent(type, { clipboardData: data, bubbles: true }),
        );
      },
      [type, text],
    );
  await send('paste', '3x2x1\n1HH\nHHH');
  await parts(page, 'odds').getByText('33% chance').first().waitFor({ state: 'attached' });
  await send('drop', 'Width: 3\nHeight: 1\nBoard:\n*00\nEvents:\n0 lc (40 4)\n0.2 lr (40 4)\n');
  await page.getByText('Won by logic alone').waitFor();
  await send('drop', '10000x10000x5\nHH');
  await page
    .getByRole('alert')
    .getByText(/^<b>\.txt: .* 1 to 255/)
    .waitFor();
});

test('Open says what a file is, or is not', async () => {
  const page = await app.open();
  const png = readFileSync('public/icons/icon-192.png');
  const mbf = readFileSync('test/fixtures/boards/bad-cut-short.mbf');
  await choose(page, 'Open a link or file');
  for (const [name, mimeType, content, said] of [
    ['a.pdf', 'application/pdf', '%PDF-1.7', /^That is a PDF, not a board, /],
    ['a', 'application/octet-stream', png.subarray(20), /^That is not a board, /],
    ['a.mbf', 'application/octet-stream', mbf, /As MBF it is cut short/],
    ['a.txt', 'text/plain', 'Dear all,\nthe meeting is off.', /^That is not a board, /],
    ['b.txt', 'text/plain', 'https://example.com/x', /That link holds no board/],
    ['a.json', 'application/json', '{"a":1}', /That is JSON, but not a backup made by Flagstone/],
  ]) {
    await page.getByLabel('Choose a file').setInputFiles({ name, mimeType, buffer: Buffer.from(content) });
    await page.getByRole('dialog').getByRole('alert').getByText(said).waitFor();
  }
  await button(page, 'Open').click();
  await page.getByText('Choose a file, or paste something first.').waitFor();
});

test('a review can be cancelled, and a long one draws only the marks that fit', async () => {
  const page = await app.open();
  const layout = randomLayout({ width: 40, height: 40, mines: 560, start: 41, seed: 'tangled' });
  const lattice = [...Array(1600).keys()].filter(cell => cell % 2 && Math.floor(cell / 40) % 2);
  const moves = [
    ...lattice.filter(cell => !layout.mined.includes(cell)).map(cell => ['reveal', cell]),
    ...Array(5000).fill(['reveal', 41]),
    ['reveal', layout.mined[0]],
  ].map((move, index) => [index, ...move]);
  const settings = { ...GAMES[0].settings, width: 40, height: 40, mines: 560, noGuess: false };
  await restoreHere(page, {
    games: [{ ...GAMES[0], id: 'tangled', settings, layout, moves, elapsedMs: moves.length }],
  });
  await visit(page, 'review/tangled');
  await page.getByRole('progressbar').waitFor();
  await button(page, 'Cancel').click();
  await page.getByText('The review was cancelled').waitFor();
  await page.reload();
  await page.locator('.timeline .forced-guess').first().waitFor();
  assert.ok((await page.locator('.timeline *').count()) < 500);
});
