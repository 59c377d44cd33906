// A player whose clock the test sets.
import { button, eventually } from './app.js';
import { board, parts, read } from './boards.js';
import { visit } from './player.js';
import { solvePegs } from '../../../src/pegs/solver/solve.ts';
import { explain, MineGame } from '../../../src/mines/index.ts';

/** A profile of its own, with a clipboard and a clock that starts at `time`. */
export async function openDevice(app, time, route = 'home', options = {}) {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const context = await app.context({ locale: 'en-GB', timezoneId: 'UTC', permissions, ...options });
  await context.clock.install({ time: new Date(time) });
  return app.open(route, { context });
}

/** Launches the app afresh, as a link or its icon does. */
export async function launch(page, url, time) {
  await page.goto('about:blank');
  if (time) await page.clock.setSystemTime(new Date(time));
  await page.goto(url);
  await page.locator('main h1').waitFor({ state: 'attached' });
}

/** Opens the mine board's start, lets `seconds` pass, and clears the rest by logic. */
export async function winIn(page, seconds) {
  await parts(page, 'start').waitFor();
  const { layout } = await read(page, 'record');
  const [game, cells] = [new MineGame(layout), []];
  game.reveal(layout.start);
  while (game.status !== 'won') game.reveal(cells[cells.push(explain(game.position).cell) - 1]);
  await open(page, [layout.start]);
  await page.clock.fastForward(1000 * seconds);
  await open(page, cells);
}

export const open = (page, cells) =>
  board(page).evaluate(async (element, cells) => {
    const { width } = element.record.layout;
    await Promise.all(cells.map(cell => element.reveal(cell % width, Math.floor(cell / width))));
  }, cells);

export async function solvePegBoard(page) {
  await parts(page, 'peg').first().waitFor();
  const { puzzle } = await read(page, 'record');
  const flips = solvePegs(puzzle).order.map(index => puzzle.pegs[index]);
  await board(page).evaluate(async (element, flips) => {
    for (const { x, y } of flips) await element.flip(x, y);
  }, flips);
}

/** What `press` puts on the clipboard. */
export async function copiedBy(page, press) {
  const onClipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await page.bringToFront();
  await page.evaluate(() => navigator.clipboard.writeText('-'));
  await press();
  await eventually(async () => (await onClipboard()) !== '-');
  return onClipboard();
}

/** Shares a win that can be raced, by a player who has given no name yet. */
export const shareAs = (page, name) =>
  copiedBy(page, async () => {
    await button(page, 'Share').click();
    await page.getByLabel('Your name in a race').fill(name);
    await button(page.getByRole('dialog'), 'Share').click();
  });

export const linkIn = text => text.split('\n').at(-1);

export async function progressLinkOf(page) {
  await visit(page, 'progress');
  return copiedBy(page, () => button(page, 'Copy progress').click());
}
