import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, eventually, goTo, setHidden, useApp } from './support/app.js';
import { board, parts, read, saved } from './support/boards.js';
import { choose, visit } from './support/player.js';

const app = useApp();

async function openAt(timezoneId, time, route = 'daily') {
  const context = await app.context({
    timezoneId,
    locale: 'en-GB',
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await context.clock.setFixedTime(new Date(time));
  return app.open(route, { context });
}

async function passTo(page, time) {
  await setHidden(page, true);
  await page.context().clock.setFixedTime(new Date(time));
  await setHidden(page, false);
  await page.evaluate(() => document.querySelector('mine-board, peg-board')?.resume());
}

const dayOf = async page => (await read(page, 'record')).daily;

/** Opens the start and then a mine, or every clear cell. */
const finish = (page, wins = true) =>
  board(page).evaluate(async (element, wins) => {
    const { mined, width, height, start } = element.record.layout;
    const cells = wins ? [...Array(width * height).keys()].filter(cell => !mined.includes(cell)) : mined.slice(0, 1);
    await Promise.all([start, ...cells].map(cell => element.reveal(cell % width, Math.floor(cell / width))));
  }, wins);

const day = (page, name) => page.getByRole('link', { name });

test('the calendar shows how each day went, opens a past one, and a late win joins no streak', async () => {
  const page = await openAt('Europe/London', '2027-01-04T10:00Z');
  await page.getByRole('link', { name: 'Daily of 4 Jan' }).waitFor();
  await finish(page, false);
  await button(page, 'Try the daily again').click();
  await parts(page, 'start').waitFor();
  await finish(page);
  await page.locator('.result').getByText('1 day in a row.').waitFor();
  await page.getByRole('link', { name: 'Daily of 4 Jan' }).click();
  await day(page, /Monday,? 4 January 2027\. Won on a board already seen$/).waitFor();
  await button(page, 'Earlier month').click();
  await day(page, /28 December 2026\. Missed/).click();
  await eventually(() => dayOf(page), '2026-12-28');
  await finish(page);
  await choose(page, 'Calendar of dailies');
  await page.getByText('1 day in a row.').first().waitFor();
  assert.equal(await day(page, /5 January/).count(), 0);
  await button(page, 'Earlier month').click();
  await day(page, /28 December 2026\. Won unaided at the first attempt\. Won on a later day/).waitFor();
  await button(page, 'Pegs').click();
  await day(page, /28 December 2026\. Missed/).click();
  await page.locator('peg-board').waitFor();
  await eventually(() => dayOf(page), '2026-12-28');
});

test('a future or impossible date says so', async () => {
  const page = await openAt('Pacific/Honolulu', '2027-01-05T05:00Z', 'daily/2027-01-05');
  await page.getByText(/The daily for Tuesday,? 5 January 2027 is not out yet/).waitFor();
  await visit(page, 'daily/pegs/2026-02-30');
  await page.getByText('“2026-02-30” is not a date.').waitFor();
});

test('a daily begun before midnight counts for its day, across a change to summer time', async () => {
  // In New York, 14 March 2027 has only 23 hours.
  const page = await openAt('America/New_York', '2027-03-15T03:50Z');
  await parts(page, 'start').evaluate(cell => cell.click());
  await saved(page);
  await passTo(page, '2027-03-15T04:10Z');
  await finish(page);
  await page.locator('.result').getByText('1 day in a row.').waitFor();
  assert.equal(await dayOf(page), '2027-03-14');
  await choose(page, 'Daily mines');
  await eventually(() => dayOf(page), '2027-03-15');
  await finish(page);
  await page.locator('.result').getByText('2 days in a row.').waitFor();
});

test('a daily with only a flag on it at midnight is begun, and stays on the board', async () => {
  const page = await openAt('UTC', '2027-01-04T23:50Z');
  await board(page).evaluate(element => element.flag(0, 0));
  await passTo(page, '2027-01-05T00:10Z');
  await choose(page, 'Calendar of dailies');
  await day(page, /\b4 January 2027\. Tried/).click();
  await page.getByRole('link', { name: 'Daily of 4 Jan' }).waitFor();
  assert.equal((await read(page, 'record')).moves.length, 1);
});

test('an app left open overnight shows the new day, and shares it by its date until it is won', async () => {
  const page = await openAt('Asia/Kolkata', '2027-01-03T18:00Z');
  assert.equal(await dayOf(page), '2027-01-03');
  await passTo(page, '2027-01-03T18:31Z');
  await eventually(() => dayOf(page), '2027-01-04');
  await choose(page, 'Share this board');
  await page.getByText('The text and its link are copied.').waitFor();
  const text = await page.evaluate(() => navigator.clipboard.readText());
  assert.match(text, /^Flagstone · Daily mines · 4 Jan 2027 · Easy\nTry this board:\nhttp:\S+#\/daily\/2027-01-04$/);
  await finish(page);
  await passTo(page, '2027-01-05T03:00Z');
  await eventually(() => dayOf(page), '2027-01-05');
  await goTo(page, 'History');
  await page.getByText('Daily of 4 Jan 2027').waitFor();
});
