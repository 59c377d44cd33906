// Draws the PNG icons from the SVG one, and takes the screenshots of the manifest and the README from the built app.
import { readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { stored } from '../test/e2e/support/app.js';
import { playedHistory } from '../test/e2e/support/history.js';
import { launchOptions } from './browsers.js';
import { ROOT } from './run.js';
import { serve } from './serve.js';

const browser = await chromium.launch(launchOptions());
const site = await serve(`${ROOT}dist/app`);

async function drawIcon(name, size, fullBleed) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  const svg = readFileSync(`${ROOT}public/icons/icon.svg`, 'utf8');
  // The system cuts its own shape out of a full-bleed icon.
  await page.setContent(`<body style="margin:0;display:grid">${fullBleed ? svg.replace(/rx="\d+"/, '') : svg}`);
  await page.screenshot({ path: `${ROOT}public/icons/${name}.png`, omitBackground: true });
}

/** The app as a player has it after a week, on a seeded board of a level. */
async function open(viewport, colorScheme, level) {
  const page = await browser.newPage({ viewport, colorScheme, reducedMotion: 'reduce' });
  await page.goto(`${site.url}#/settings`);
  await page.locator('h1').waitFor();
  await stored(page, { ...playedHistory(), 'note:newPlayer': null, 'note:advised': { format: 1, value: true } });
  await page.goto(`${site.url}#/mines`);
  await page.reload();
  await page
    .locator('mine-board')
    .evaluate((board, level) => Object.assign(board, { level, seed: 'flagstone' }), level);
  return page;
}

/** Opens clear cells and flags mines outward from the middle, as if over `seconds`, until `share` of the board is done. */
const play = (page, share, seconds) =>
  page.locator('mine-board').evaluate(
    async (board, [share, seconds]) => {
      const { cols, rows } = board;
      const middle = [cols >> 1, rows >> 1];
      await board.reveal(...middle);
      const { mined } = board.record.layout;
      const distance = ([x, y]) => Math.hypot(x - middle[0], y - middle[1]);
      const cells = Array.from({ length: cols * rows }, (_, cell) => [cell % cols, Math.floor(cell / cols)]);
      for (const [x, y] of cells.sort((a, b) => distance(a) - distance(b)).slice(0, share * cells.length))
        if (board.visible.at(y * cols + x) === 'covered')
          await board[mined.includes(y * cols + x) ? 'flag' : 'reveal'](x, y);
      board.load({ ...board.record, elapsedMs: seconds * 1000 });
    },
    [share, seconds],
  );

const shoot = (page, name) => page.screenshot({ path: `${ROOT}public/screenshots/${name}.png` });

for (const icon of [
  ['icon-192', 192],
  ['icon-512', 512],
  ['maskable-512', 512, true],
  ['apple-180', 180, true],
])
  await drawIcon(...icon);
const phone = await open({ width: 390, height: 844 }, 'light', 'beginner');
await play(phone, 0.45, 21);
await phone.locator('mine-board').evaluate(board => board.hint().then(() => board.hint()));
await shoot(phone, 'phone');
await phone.getByRole('link', { name: 'Home' }).click();
await phone.locator('.streak').waitFor();
await phone.mouse.move(0, 0);
await shoot(phone, 'home');
const desktop = await open({ width: 1280, height: 800 }, 'dark', 'expert');
await play(desktop, 0.4, 108);
await desktop.getByText('Last 25 wins').waitFor();
await shoot(desktop, 'desktop');
await Promise.all([browser.close(), site.stop()]);
