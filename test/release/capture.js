// Plays the built app into every state, and writes its database and its backup:
// node --import tsx test/release/capture.js FOLDER
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { mineOdds } from '../../dist/lib/mines/index.js';
import { showPossibleNextStates } from '../../dist/lib/pegs/index.js';
import { solvePegs } from '../../dist/lib/pegs/solver/solve.js';
import { launchOptions } from '../../scripts/browsers.js';
import { serve } from '../../scripts/serve.js';
import { APP, button, eventually, stored } from '../e2e/support/app.js';
import { begin, board, cellAt, lose, parts, read, saved } from '../e2e/support/boards.js';
import { answer, task } from '../e2e/support/learn.js';
import { dismissNotices, link, openLevel, peg } from '../e2e/support/player.js';

const [folder] = process.argv.slice(2);
const [browser, site] = [await chromium.launch(launchOptions()), await serve(APP)];
const context = await browser.newContext({ reducedMotion: 'reduce' });
let page = await context.newPage();

const go = route => page.goto(`${site.url}#/${route}`);
const yesterday = new Date(Date.now() - 86_400_000).toLocaleDateString('sv');
const call = (name, ...args) => board(page).evaluate((element, [name, args]) => element[name](...args), [name, args]);
const paste = text =>
  page.evaluate(text => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);

/** Does something that puts another game on a board, and waits for that game. */
async function next(act) {
  const idOf = async () => ((await board(page).count()) ? (await read(page, 'record')).id : undefined);
  const before = await idOf();
  await act();
  await eventually(async () => ![before, undefined].includes(await idOf()));
}

const clearMines = () =>
  board(page).evaluate(async element => {
    const { width, height, mined } = element.record.layout;
    for (let cell = 0; cell < width * height; cell++)
      if (!mined.includes(cell)) await element.reveal(cell % width, Math.floor(cell / width));
  });

async function solvePuzzle() {
  await eventually(async () => (await read(page, 'nextStates')).length > 0);
  const { puzzle } = await read(page, 'record');
  for (const { x, y } of solvePegs(puzzle).order.map(index => puzzle.pegs[index])) await call('flip', x, y);
}

function deadEnd(start) {
  const states = showPossibleNextStates(start);
  if (!states.length) return start.pegs.some(({ color }) => color === 'black') ? [] : undefined;
  for (const { move, board: after } of states) {
    const rest = deadEnd(after);
    if (rest) return [move, ...rest];
  }
}

async function chooseDeal(name) {
  await page.locator('.choice').click();
  await next(() => page.getByRole('dialog').getByRole('button', { name }).click());
}

/** From the corner this seed shows one number, so the next move is a guess, which moves a mine. */
async function beForgiven() {
  await chooseDeal(/^Forgiving /);
  await board(page).evaluate(element => Object.assign(element, { level: 'expert', seed: '0' }).reveal(0, 0));
  const codes = await board(page).evaluate(({ visible }) => Array.from({ length: 480 }, (_, cell) => visible.at(cell)));
  const odds = mineOdds({ width: 30, height: 16, mines: 99, at: cell => codes[cell] });
  const mine = (await read(page, 'record')).layout.mined.find(cell => odds[cell] < 1);
  await call('reveal', mine % 30, Math.floor(mine / 30));
}

/** Draws between the first peg and the one below it. */
async function pencil() {
  const { pegs } = (await read(page, 'record')).puzzle;
  const below = pegs.findIndex(({ x, y }) => x === pegs[0].x && y === pegs[0].y + 1);
  for (const index of [0, below]) await peg(page, index).click({ button: 'right' });
  await eventually(async () => (await read(page, 'record')).pencil.length, 1);
}

async function learn() {
  await next(() => go(link('...../...../.*.*./...../*...*', 0)));
  await parts(page, 'start').click();
  await cellAt(page, 3, 2).click();
  await go('learn/mistakes');
  await task(page, 'Open a safe cell');
  await cellAt(page, 2, 2).click();
  await go('learn/1-2');
  await button(page, 'Skip to drills').click();
  for (let drill = 0; drill < 3; drill++) await answer(page).then(() => drill < 2 && button(page, 'Next').click());
  await go('learn/puzzles');
  await page.locator('puzzle-screen h1').waitFor({ state: 'attached' });
  await answer(page);
}

async function finishMineGames() {
  await go('mines');
  await begin(page);
  await dismissNotices(page);
  await clearMines();
  await call('restart');
  await begin(page);
  await call('hint');
  await clearMines();
  await chooseDeal(/^Classic /);
  await begin(page);
  await lose(page);
  await page.getByRole('link', { name: 'Review' }).click();
  await button(page, 'Try again').click();
  await button(page, 'Practice').waitFor();
  await clearMines();
  for (const route of ['daily', `daily/${yesterday}`]) {
    await next(() => go(route));
    await clearMines();
  }
  await beForgiven();
  await next(() => go('play/1mAAAwOQcFAQAiEpAAKADCjQ'));
  await call('reveal', 6, 4);
  await lose(page);
  for (const [row, verdict] of [
    ['*00', 'Won by logic'],
    ['0*0', 'not finished'],
  ]) {
    await paste(`Width: 3\nHeight: 1\nBoard:\n${row}\nEvents:\n0 lc (40 4)\n0.2 lr (40 4)\n`);
    await page.getByText(verdict).waitFor();
  }
}

async function playPegs() {
  await go('pegs');
  await page.locator('peg-board').waitFor();
  await call('flip', 0, 0);
  await solvePuzzle();
  await openLevel(page, 'Trail', 1);
  await solvePuzzle();
  await openLevel(page, 'Tally', 2);
  await call('hint');
  await solvePuzzle();
  await openLevel(page, 'Trail', 31);
  await pencil();
  await next(() => go(`daily/pegs/${yesterday}`));
  await solvePuzzle();
  await openLevel(page, 'Trail', 4);
  for (const { x, y } of deadEnd((await read(page, 'record')).puzzle)) await call('flip', x, y);
  await next(() => go('daily/pegs'));
  await pencil();
  for (let flips = 0; flips < 2; flips++)
    await call('flip', ...Object.values((await read(page, 'nextStates'))[0].move));
  await call('undo');
}

/** Each pasted board puts the game before it aside. */
async function leaveMineGames() {
  await go('mines');
  await page.locator('mine-board').waitFor();
  await call('restart');
  await call('flag', 0, 0);
  await next(() => paste('*..../...../....*'));
  await call('reveal', 1, 0);
  await call('pause');
  await next(() => paste('.*.../...../*...*'));
  await call('reveal', 0, 0);
  await board(page).evaluate(async element => {
    for (let move = 0; move < 601; move++) await element.flag(1, 0);
  });
  await next(() => paste('..*../...../*...*'));
  await lose(page);
  await saved(page);
}

/** In a second tab, so that the lost game stays on the board of the first. */
async function changeSettingsAndReplaceAGame() {
  page = secondTab;
  await go('settings');
  await page.getByLabel('Window title').fill('Sums <b>é');
  await page.keyboard.press('Tab');
  const chosen = { Theme: 'Dark', 'Finished numbers': 'Stay bold', Language: 'English' };
  for (const [name, value] of Object.entries(chosen)) await page.getByRole('combobox', { name }).selectOption(value);
  for (const label of ['Flag for me', 'Hide the clock']) await page.getByLabel(label).check();
  await page.getByText('Change keys').click();
  await page.getByRole('button', { name: /^Hint/ }).first().click();
  await page.keyboard.press('g');
  for (const [name, value] of Object.entries({ Columns: '40', Rows: '30', Mines: '200' }))
    await page.getByLabel(name, { exact: true }).fill(value);
  await button(page, 'Play').click();
  await page.locator('mines-screen').waitFor();
  await call('perform', 'fit');
  await call('reveal', 20, 15);
  const [mine] = (await read(page, 'record')).layout.mined;
  for (let press = 0; press < 2; press++) await call('flag', mine % 40, Math.floor(mine / 40));
  await call('restart');
  await saved(page);
}

await finishMineGames();
await learn();
const secondTab = await context.newPage();
// Opened now, or it would resume a game that is put aside later.
await secondTab.goto(site.url);
await playPegs();
await leaveMineGames();
await changeSettingsAndReplaceAGame();
await go('settings');
const [backup] = await Promise.all([page.waitForEvent('download'), button(page, 'Back up').click()]);
mkdirSync(folder, { recursive: true });
copyFileSync(await backup.path(), `${folder}/backup.json`);
const entries = Object.entries(await stored(page)).map(entry => entry.map(part => JSON.stringify(part)).join(':'));
writeFileSync(`${folder}/database.json`, `{\n${entries.join(',\n')}\n}\n`);
await Promise.all([browser.close(), site.stop()]);
