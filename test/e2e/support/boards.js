import { eventually, stored } from './app.js';

export const board = page => page.locator('mine-board, peg-board').first();
export const read = (page, name) => board(page).evaluate((element, name) => element[name], name);
export const parts = (page, name) => board(page).locator(`[part~=${name}]`);
export const faces = page =>
  parts(page, 'cell').evaluateAll(cells => cells.map(cell => `${cell.getAttribute('part')}: ${cell.textContent}`));

/** A cell by its column and row on the screen, from 0. */
export const cellAt = (page, x, y) => board(page).locator(`[aria-rowindex="${y + 1}"] [aria-colindex="${x + 1}"]`);

export async function cellOf(page, index) {
  const { width } = (await read(page, 'record')).settings;
  const turned = Number(await parts(page, 'board').getAttribute('aria-colcount')) !== width;
  const [x, y] = [index % width, Math.floor(index / width)];
  return turned ? cellAt(page, y, x) : cellAt(page, x, y);
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Opens a first cell and returns the record. It starts again in the rare case that this wins at once. */
export async function begin(page) {
  for (;;) {
    await cellAt(page, 4, 4).click();
    await eventually(async () => (await read(page, 'status')) !== 'ready');
    if ((await read(page, 'status')) === 'playing') return read(page, 'record');
    await page.keyboard.press('r');
  }
}

/** Clicks every clear cell of a begun game that is still covered. */
export async function win(page) {
  const { mined } = (await read(page, 'record')).layout;
  for (;;) {
    const index = (await faces(page)).findIndex(
      (face, cell) => face.startsWith('cell covered') && !mined.includes(cell),
    );
    if (index < 0) return eventually(() => read(page, 'status'), 'won');
    const { x, y } = await centreOf(parts(page, 'cell').nth(index));
    await page.mouse.click(x, y);
  }
}

export async function lose(page) {
  const { mined } = (await read(page, 'record')).layout;
  await (await cellOf(page, mined.at(-1))).click();
  await eventually(() => read(page, 'status'), 'lost');
}

/** Waits until the board's game is in the database, up to its last move. */
export async function saved(page) {
  const { id, moves, paused, puzzle } = await read(page, 'record');
  await eventually(async () => {
    const { pages, record } = (await stored(page))[`save:${id}`];
    return [pages * 256 + record.moves.length, record.paused, record.puzzle];
  }, [moves.length, paused, puzzle]);
}

export async function reload(page) {
  await saved(page);
  await page.reload();
  await parts(page, 'board').waitFor();
}
