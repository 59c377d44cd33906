import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gradeLayout } from '../../src/mines/index.ts';
import { button, eventually, useApp } from './support/app.js';
import { board, cellAt, parts, read } from './support/boards.js';

const app = useApp();

const choose = (page, name, label) =>
  page
    .getByRole('combobox', { name: new RegExp(`^${name}`) })
    .first()
    .selectOption({ label });
const linesOn = page => page.locator('pre').textContent();

async function paste(page) {
  await button(page, 'Copy').click();
  app.site.pages['/pasted.html'] = `<meta charset="utf-8">${await page.evaluate(() => navigator.clipboard.readText())}`;
  const pasted = await page.context().newPage();
  await pasted.goto(`${app.site.url}pasted.html`);
  await parts(pasted, 'board').waitFor();
  return pasted;
}

const open = route =>
  app.open(route, { viewport: { width: 1280, height: 800 }, permissions: ['clipboard-read', 'clipboard-write'] });

test('the Embed page opens at its top with all in view, follows typing, and copies what it shows', async () => {
  const page = await open('settings');
  await page.getByRole('link', { name: 'Embed a board' }).click();
  assert.match(await linesOn(page), /^<iframe src="http.*frame.html#element=mine-board&amp;level=beginner/);
  await choose(page, 'Put it in as', 'Modules, the smallest');
  await choose(page, 'Level', 'Expert');
  const place = await button(page, 'Copy').boundingBox();
  await page.getByLabel('Heading').pressSequentially('"><b>');
  await eventually(() => parts(page, 'heading').textContent(), '"><b>');
  assert.deepEqual(await button(page, 'Copy').boundingBox(), place);
  for (const shown of [page.locator('h1'), page.locator('.field:visible').last(), board(page), page.locator('pre')]) {
    const { y, height } = await shown.boundingBox();
    assert.ok(y >= 0 && y + height <= 800, String(shown));
  }
  assert.equal((await linesOn(page)).split('\n').length, 2);
  const pasted = await paste(page);
  assert.deepEqual([await read(pasted, 'cols'), await read(pasted, 'heading')], [30, '"><b>']);
});

test('a fixed board is the same for every visitor and needs no guess, and the address keeps it, with its language', async () => {
  const page = await open('embed?way=script');
  await choose(page, 'Game', 'Peg Reversal');
  await choose(page, 'Game', 'Minesweeper');
  await choose(page, 'Board', 'The same for every visitor');
  await choose(page, 'Grade', 'Medium');
  await choose(page, 'Language', 'Deutsch');
  await button(page, 'Tipp').waitFor();
  const [pasted, lines] = [await paste(page), await linesOn(page)];
  const { layout } = await read(pasted, 'record');
  assert.deepEqual([layout, gradeLayout(layout).grade], [(await read(page, 'record')).layout, 'medium']);
  await button(pasted, 'Tipp').waitFor();
  await page.reload();
  await eventually(() => linesOn(page), lines);
});

test('no address gives lines that a board would refuse', async () => {
  const page = await open('embed');
  for (const [query, tag] of [
    ['game=pegs&rules=trail&puzzle=Easy&theme=pink', '<peg-board rules="trail" level="easy">'],
    ['game=pegs&rules=tally&puzzle=60&board=fixed&seed=a', '<peg-board rules="tally" level="60">'],
    ['game=pegs&board=fixed&seed=a&autoFlag=on', '<peg-board>'],
    ['deal=forgiving&grade=hard&autoFlag=on', '<mine-board auto-flag level="beginner" forgiving>'],
    ['level=custom&size=0x9x9&deal=classic&covered=red', '<mine-board cols="12" rows="8" mines="15">'],
    ['game=puzzles&chapter=hex&puzzle=31', '<mine-board puzzle="easy" neighbourhood="hex">'],
    ['game=drills&technique=hole&sound=on', '<mine-drill technique="hole">'],
    ['board=position', '<mine-board editable odds position="9x9x10/HHHHHHHHH/'],
  ]) {
    await page.evaluate(query => (location.hash = `#/embed?way=modules&${query}`), query);
    await eventually(async () => (await linesOn(page)).split('\n')[1].slice(0, tag.length), tag);
    await parts(page, 'board').waitFor();
    assert.equal(await parts(page, 'error').count(), 0);
  }
});

test('an iframe has the size, the colours and the edits that the preview has', async () => {
  const page = await open('embed?board=position&level=custom');
  await page.getByLabel('Columns').fill('3');
  await page.getByLabel('Rows').fill('2');
  await page.getByLabel('Mines', { exact: true }).fill('1');
  await button(page, 'Apply').click();
  await page.getByText('More', { exact: true }).click();
  await page.getByLabel('Covered cells').fill('#123456');
  await eventually(() => read(page, 'cols'), 3);
  await cellAt(page, 0, 0).click();
  await eventually(async () => (await linesOn(page)).includes('position=3x2x1/0HH/HHH'));
  app.site.pages['/pasted.html'] = await linesOn(page);
  await page.goto(`${app.site.url}pasted.html`);
  const frame = page.frameLocator('iframe');
  await parts(frame, 'open').waitFor();
  assert.equal(await cellAt(frame, 2, 0).evaluate(cell => getComputedStyle(cell).backgroundColor), 'rgb(18, 52, 86)');
});

test('a teacher gathers a set on the analysis board, and a pupil does it from one link and shares back a score', async () => {
  const page = await open('analyse/2x2x1/1H/HH');
  const add = async position => {
    await page.keyboard.press('Escape');
    await page.evaluate(position => (location.hash = `#/analyse/${position}`), position);
    await eventually(() => read(page, 'position'), position);
    await button(page, 'Share').click();
    await button(page, 'Add this position').click();
  };
  await add('2x2x1/1H/HH');
  await page.getByText('It has no cell that can be proved.').waitFor();
  await add('3x2x2/121/HHH');
  await button(page, 'Remove 1').waitFor();
  await add('2x1x1/1H');
  await button(page, 'Remove 2').waitFor();
  await page.getByLabel('Heading').fill('Week 1');
  await button(page, 'Share the set').click();
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await eventually(async () => (await copied()).includes('frame.html'));

  await page.goto(await copied());
  await page.getByText('Open a safe cell').waitFor();
  await cellAt(page, 1, 1).click();
  await button(page, 'Next').click();
  await page.getByText('Flag a mine').waitFor();
  await button(page, 'Show me').click();
  await button(page, 'Got it').click();
  await button(page, 'See the result').click();
  await button(page, 'Share the score').click();
  await eventually(copied, 'Week 1: 1 of 2 right ✓✗');
});
