// What a player does in the app around a game.
import { readFileSync } from 'node:fs';
import { formatCode } from '../../../src/app/given/link.ts';
import { parseLayout } from '../../../src/mines/index.ts';
import { button, eventually, goTo } from './app.js';
import { board, read, saved } from './boards.js';

export const link = (grid, start, more) =>
  `play/${formatCode({ layout: { ...parseLayout(grid), start }, noGuess: false, ...more })}`;

export const idOf = async page => (await read(page, 'record')).id;
export const movesOn = async page => (await read(page, 'record')).moves.length;
export const visit = (page, route) => page.evaluate(route => (location.hash = `#/${route}`), route);

export async function choose(page, item) {
  await button(page, 'More').click();
  await button(page.getByRole('dialog'), item).click();
}

export async function chooseLevel(page, level) {
  await page.locator('.choice').click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: new RegExp(`^${level}`) })
    .click();
  await eventually(async () => (await page.locator('.choice').textContent()).trim(), level);
}

export async function openLevel(page, rules, level) {
  await page.locator('.choice').click();
  await page.getByRole('dialog').getByRole('button', { name: rules, exact: true }).click();
  await page.getByRole('button', { name: new RegExp(`^Level ${level},`) }).click();
  await eventually(
    async () => (await read(page, 'record')).settings.level === level && (await read(page, 'nextStates')).length > 0,
  );
  return (await read(page, 'record')).puzzle;
}

export const peg = (page, index) => board(page).locator(`[data-peg="${index}"]`);

export async function flipAll(page, order) {
  for (const index of order) await peg(page, index).click();
}

/** Flags a mine and takes the flag off, until the begun game has `count` moves. */
export async function playTo(page, count, mine = 0) {
  await board(page).evaluate(
    async (element, [count, mine]) => {
      const { mined, width } = element.record.layout;
      while (element.record.moves.length < count)
        await element.flag(mined[mine] % width, Math.floor(mined[mine] / width));
    },
    [count, mine],
  );
}

export async function playAndSave(page, count, mine) {
  await playTo(page, count, mine);
  await saved(page);
  return read(page, 'record');
}

export async function download(page, start) {
  const [file] = await Promise.all([page.waitForEvent('download'), start()]);
  return readFileSync(await file.path());
}

export async function backUp(page) {
  await goTo(page, 'Settings');
  return JSON.parse(
    await download(page, () => page.getByRole('main').getByRole('button', { name: 'Back up' }).click()),
  );
}

export const backupFile = parts => ({
  name: 'backup.json',
  mimeType: 'application/json',
  buffer: Buffer.from(
    JSON.stringify({ format: 1, app: 'flagstone', settings: {}, unfinished: [], seen: [], games: [], ...parts }),
  ),
});

/** Opens a backup from a game's menu, and gives what the app says when it is done. */
export async function restoreHere(page, parts) {
  await dismissNotices(page);
  await choose(page, 'Open a link or file');
  await page.getByLabel('Choose a file').setInputFiles(backupFile(parts));
  return page.getByText(/^\s*(Added|Nothing was restored\. Storage) /).textContent();
}

export const dismissNotices = page => button(page, 'Dismiss').evaluateAll(all => all.forEach(each => each.click()));

/** An init script. Writes fail, in every tab and across reloads, between `fillStorage(page)` and `fillStorage(page, false)`. */
export function storageThatFills() {
  const { put } = IDBObjectStore.prototype;
  window.refusedWrites = 0;
  IDBObjectStore.prototype.put = function (...details) {
    if (!localStorage.full) return put.apply(this, details);
    window.refusedWrites++;
    throw new DOMException('', 'QuotaExceededError');
  };
}

export const fillStorage = (page, full = true) => page.evaluate(full => (localStorage.full = full ? 'yes' : ''), full);

/** Opens a page of the app's origin that holds a transaction open, as a frozen tab does. Gives the function that ends it. */
export async function stallStorage(page) {
  const holder = await page.context().newPage();
  await holder.goto(new URL('manifest.webmanifest', page.url()).href);
  await holder.evaluate(async () => {
    const { result } = await new Promise(done => (indexedDB.open('flagstone').onsuccess = event => done(event.target)));
    const store = result.transaction('keyval', 'readwrite').objectStore('keyval');
    const keepBusy = () => (store.get('settings').onsuccess = keepBusy);
    await new Promise(begun => (store.get('settings').onsuccess = () => begun(void keepBusy())));
  });
  return () => holder.close();
}

/** Draws, changes or rubs out the pencil mark between the `nth` pair of neighbouring black pegs. */
export async function stroke(page, nth) {
  const { pegs } = (await read(page, 'record')).puzzle;
  const isPair = (a, b) => a.color === 'black' && b.color === 'black' && b.x === a.x + 1 && b.y === a.y;
  const pairs = pegs.flatMap((a, from) => pegs.flatMap((b, to) => (isPair(a, b) ? [[from, to]] : [])));
  for (const index of pairs[nth]) await peg(page, index).click({ button: 'right' });
}

export const marksOf = async page => (await read(page, 'record')).pencil?.length ?? 0;

/** Opens the parts of Settings that are a level down. */
export async function unfoldSettings(page) {
  await page.locator('.further').waitFor();
  await page.locator('.further > details').evaluateAll(parts => parts.forEach(part => (part.open = true)));
}

/** Opens the choice of grade and way to deal, from a game. */
export async function openThinking(page) {
  await page.locator('.choice').click();
  await page.getByRole('button', { name: /^Harder or easier/ }).click();
}
