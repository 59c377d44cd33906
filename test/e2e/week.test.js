import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, eventually, goTo, PHONE, stored, useApp } from './support/app.js';
import { parts, read } from './support/boards.js';
import { launch, open, openDevice, progressLinkOf, solvePegBoard, winIn } from './support/days.js';
import { playedHistory } from './support/history.js';
import { visit } from './support/player.js';
import { solvePuzzle } from './support/puzzles.js';
import { measureLayout } from '../../src/mines/index.ts';

const app = useApp();
const SMALL_PHONE = { ...PHONE, viewport: { width: 390, height: 664 } };

test('a week on two devices, turn about, is a streak of seven on both once progress has gone both ways', async () => {
  const devices = [
    await openDevice(app, '2027-01-04T08:00Z', 'home', PHONE),
    await openDevice(app, '2027-01-04T08:00Z'),
  ];
  const plays = [
    ['Mines', page => winIn(page, 30)],
    ['Puzzle', solvePuzzle],
    ['Pegs', solvePegBoard],
  ];
  for (let day = 0; day < 7; day++) {
    const [page, [name, win]] = [devices[day % 2], plays[day % 3]];
    await launch(page, `${app.site.url}#/home`, Date.UTC(2027, 0, 4 + day, 8));
    await page.locator('.today').getByRole('link', { name }).click();
    await win(page);
    await page.locator('.result').getByText('1 day in a row.').waitFor();
  }
  for (const [from, to] of [devices, devices.toReversed()]) {
    await launch(to, await progressLinkOf(from), '2027-01-10T20:00Z');
    await to.getByRole('row', { name: 'Streak of dailies 7 days' }).waitFor();
    await button(to, 'Add it').click();
    await to.getByText('7 days in a row.').waitFor();
    assert.equal(await to.locator('.week .clean').count(), 7);
  }
  await launch(devices[1], await progressLinkOf(devices[0]));
  await devices[1].getByText('This device has all of that already.').waitFor();
  const lines = [];
  for (const page of devices) {
    await launch(page, `${app.site.url}#/home`, '2027-01-11T08:00Z');
    await page.getByText('7 days in a row.').waitFor();
    await page.getByText('Last week: 7 of 7 days, 7 dailies won, 7 clean.').waitFor();
    lines.push(await page.getByRole('link', { name: /^Your form: / }).innerText());
  }
  assert.equal(lines[0], lines[1]);
});

test('each daily leads to the next, and the last to tomorrow', async () => {
  const page = await openDevice(app, '2027-01-04T15:00Z', 'daily', SMALL_PHONE);
  await parts(page, 'start').waitFor();
  // Monday's board is easy, so its par is for its clicks alone.
  await winIn(page, (5 + 1.8 * measureLayout((await read(page, 'record')).layout).threeBV) * 2);
  await page
    .locator('.headline')
    .getByText(/^\s*10\d% over par\s*$/)
    .waitFor();
  await page.getByText('No needless guess, no help').waitFor();
  assert.doesNotMatch(await page.locator('.result').innerText(), /3BV|\d\.\d|First/);
  await button(page, 'Daily puzzle').click();
  await page.locator('puzzles-screen').waitFor();
  await solvePuzzle(page);
  await page.getByText('Solved with no mistake and no hint').waitFor();
  await button(page, 'Daily pegs').click();
  await solvePegBoard(page);
  await page.getByText('3 of 3 stars').waitFor();
  await page.getByText('That is all for today. New dailies come in 9 hours.').waitFor();
  await button(page, 'Home').click();
  await page
    .locator('.today')
    .getByRole('link', { name: /Mines 10\d% over par/ })
    .waitFor();
});

test('a lucky guess is said, and costs the day its star', async () => {
  const page = await openDevice(app, '2027-01-10T08:00Z', 'daily', SMALL_PHONE);
  const { width, height } = await parts(page, 'start').boundingBox();
  assert.ok(Math.min(width, height) >= 28, `Sunday's cells are ${width} by ${height}`);
  const { mined, start } = (await read(page, 'record')).layout;
  const clear = [...Array(12 * 15).keys()].filter(cell => !mined.includes(cell));
  await open(page, [start, ...clear]);
  await page.getByText(/\d needless guess/).waitFor();
  await visit(page, 'calendar');
  await page.getByRole('link', { name: /10 January 2027\. Won unaided at the first attempt$/ }).waitFor();
  await button(page, 'Puzzle').click();
  await page.getByRole('link', { name: /10 January 2027\. Today\. In the streak by another daily/ }).waitFor();
  assert.equal(await page.getByRole('link', { name: /\b3 January/ }).count(), 0);
  await visit(page, 'daily/puzzle/2027-01-03');
  await page.getByText(/The first daily Puzzle is that of Monday,? 4 January 2027/).waitFor();
});

test('a daily Puzzle that is begun afresh is still the daily', async () => {
  const page = await openDevice(app, '2027-01-05T08:00Z', 'daily/puzzle', SMALL_PHONE);
  await solvePuzzle(page);
  const first = await read(page, 'record');
  await button(page, 'New').click();
  await eventually(async () => (await read(page, 'record')).id !== first.id);
  const { daily, seen, layout } = await read(page, 'record');
  assert.deepEqual([daily, seen, layout], ['2027-01-05', true, first.layout]);
});

test('earlier games give a form, which is worked out once, and a player who has them keeps the racers’ figures', async () => {
  const page = await app.open('settings');
  assert.equal(await page.getByLabel('Racers’ figures').isChecked(), false);
  await eventually(async () => 'note:casual' in (await stored(page)));
  await stored(page, playedHistory());
  await page.reload();
  assert.equal(await page.getByLabel('Racers’ figures').isChecked(), false);
  await stored(page, { 'note:casual': null });
  await page.reload();
  assert.equal(await page.getByLabel('Racers’ figures').isChecked(), true);
  await goTo(page, 'History');
  await page.getByText(/^Next is \w+: \d+% under par$/).waitFor();
  await page.getByRole('img', { name: /^Your form, at first/ }).waitFor();
  const workers = [];
  page.on('worker', worker => workers.push(worker));
  await page.reload();
  await page.getByText(/^Your best daily: /).waitFor();
  assert.deepEqual(workers, []);
});
