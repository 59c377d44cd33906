import assert from 'node:assert/strict';
import { test } from 'node:test';
import jsQR from 'jsqr';
import { formatProgress, parseProgress } from '../../src/app/travel/code.ts';
import { threeYears } from '../support/progress.js';
import { button, eventually, goTo, PHONE, stored, useApp } from './support/app.js';
import { copiedBy, launch, openDevice, winIn } from './support/days.js';
import { backUp, restoreHere, visit } from './support/player.js';

const app = useApp();
const MONDAY = '2027-01-04T08:00Z';
const IPHONE = { ...PHONE, userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1' };

const SENT = {
  achievements: { 'day pegs 2027-01-03': 3, 'streak pegs 2027-01-03': 1, 'level trail 1': 2, 'puzzle hex 2': 3 },
  bests: { 'mines 16x16/40 no-guess': 61_000, 'of a later version': 1 },
  wins: [
    [1, 90],
    [2, 90],
    [3, 90],
    [9e9, 1],
  ],
  lessons: ['1-2-1'],
};
const ROUTE = `progress/${await formatProgress(SENT)}`;

test('three years of play are read from a screenshot of a phone', async () => {
  const page = await openDevice(app, '2030-01-04T08:00Z', 'home', {
    ...PHONE,
    deviceScaleFactor: 3,
    colorScheme: 'dark',
  });
  const { achievements, ...rest } = threeYears();
  await stored(page, {
    achievements: { format: 1, value: achievements },
    carried: { format: 1, value: { ...rest, achievements: {} } },
  });
  await visit(page, 'progress');
  await page.getByRole('img', { name: 'A QR code of your progress' }).waitFor();
  const { width, height, pixels } = await page.evaluate(
    async png => {
      const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), char => char.charCodeAt(0))]));
      const [{ width }, height] = [picture, 1600];
      const canvas = new OffscreenCanvas(width, height).getContext('2d');
      canvas.drawImage(picture, 0, 0);
      return { width, height, pixels: canvas.getImageData(0, 0, width, height).data };
    },
    (await page.screenshot()).toString('base64'),
  );
  const [before, code] = jsQR(pixels, width, height).data.split('#/progress/');
  assert.deepEqual([before, await parseProgress(code)], [app.site.url, { ...threeYears(), lessons: rest.lessons }]);
});

test('a link says what it would add, adds it only on a tap, and can be undone', async () => {
  const page = await openDevice(app, MONDAY, ROUTE);
  assert.deepEqual(
    (await page.getByRole('row').allInnerTexts()).map(row => row.replace(/\s+/g, ' ').trim()),
    [
      ...[
        'Streak of dailies 1 day',
        'Dailies +1',
        'Puzzles +1',
        'Peg levels +1',
        'Lessons +1',
        'Wins for your form +3',
      ],
      ...['Your form Scout', 'Best: Intermediate · No guess 1:01.0'],
    ],
  );
  assert.equal((await stored(page)).carried, undefined);
  await button(page, 'Add it').dblclick();
  await page.getByRole('button', { name: 'Intermediate Best 1:01' }).waitFor();
  await button(page, 'Undo').click();
  await page.getByRole('button', { name: 'Intermediate 16×16' }).waitFor();
  await launch(page, `${app.site.url}#/${ROUTE}`);
  assert.equal(await page.getByRole('row').count(), 8);
  assert.equal((await stored(page)).settings, undefined);
});

test('what came so is in Learn and in a backup, and its best can be removed', async () => {
  const page = await openDevice(app, MONDAY, 'home');
  await page.evaluate(text => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', `Here: ${text}.`);
    dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  }, `${app.site.url}#/${ROUTE}`);
  await button(page, 'Add it').click();
  await page.getByText('The progress was added.').waitFor();
  const backup = await backUp(page);
  assert.equal(backup.learning.lessons['1-2-1'].passed, true);
  const other = await openDevice(app, MONDAY, 'mines');
  await restoreHere(other, backup);
  await goTo(other, 'History');
  await button(other, 'Remove this best: Intermediate · No guess').click();
  await eventually(() => other.getByText('From another device').count(), 0);
  await other.getByText('Next is Sapper: 30% under par').waitFor();
  await visit(other, ROUTE.slice(0, -5));
  await other.getByText('It was cut short or changed on the way.').waitFor();
});

test('on an iPhone, a win from a link in Safari is copied, and the installed app offers to paste it', async () => {
  const safari = await openDevice(app, MONDAY, 'daily/2027-01-04', IPHONE);
  await winIn(safari, 30);
  const link = await copiedBy(safari, () => button(safari, 'Copy progress').tap());
  await visit(safari, 'settings');
  await button(safari.getByRole('main'), 'Install the app').tap();
  assert.equal(await copiedBy(safari, () => button(safari.getByRole('dialog'), 'Copy progress').tap()), link);

  const context = await app.context({ ...IPHONE, permissions: ['clipboard-read', 'clipboard-write'] });
  await context.clock.install({ time: new Date(MONDAY) });
  await context.addInitScript(() => {
    const real = matchMedia.bind(window);
    window.matchMedia = query => real(query.includes('standalone') ? 'all' : query);
  });
  const installed = await app.open('', { context });
  await installed.evaluate(link => navigator.clipboard.writeText(link), link);
  await button(installed, 'Paste progress').tap();
  await button(installed, 'Add it').tap();
  await installed.getByText('1 day in a row.').waitFor();
});

test('a backup goes by the share sheet where there is one, as a file that the sheet takes', async () => {
  const page = await app.openWith(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => (window.sent = [file.type, JSON.parse(await file.text()).app]);
  }, 'progress');
  await button(page, 'Back up').click();
  await eventually(() => page.evaluate(() => window.sent), ['text/plain', 'flagstone']);
});

test('a daily that was won on another device is a board already seen', async () => {
  const achievements = { 'day mines 2027-01-04': 4, 'streak mines 2027-01-04': 1 };
  const page = await openDevice(app, MONDAY, `progress/${await formatProgress({ ...SENT, achievements })}`);
  await button(page, 'Add it').click();
  await page.locator('.today').getByRole('link', { name: 'Mines' }).click();
  await winIn(page, 5);
  await page.getByText('Seen before, so it sets no time').waitFor();
});
