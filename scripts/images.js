// Draws the PNG icons from the SVG one, and takes the screenshots of the manifest and the README from the built app.
import { readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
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

/** Plays a seeded board for some moves, by opening clear cells beside open ones, and asks for a hint. */
async function shoot(name, viewport, colorScheme, level, moves) {
  const page = await browser.newPage({ viewport, colorScheme, reducedMotion: 'reduce' });
  await page.goto(site.url);
  await page.locator('mine-board').evaluate(
    async (board, { level, moves }) => {
      Object.assign(board, { level, seed: 'flagstone' });
      await board.reveal(4, 4);
      const { cols, rows } = board;
      const { mined } = board.record.layout;
      const face = (x, y) =>
        board.shadowRoot.querySelector(`[aria-rowindex="${y + 1}"] [aria-colindex="${x + 1}"]`)?.part;
      const cells = Array.from({ length: cols * rows }, (_, cell) => [cell % cols, Math.floor(cell / cols)]);
      cells.sort((a, b) => Math.hypot(...a) - Math.hypot(...b));
      for (let move = 0; move < moves; move++) {
        const [x, y] = cells.find(
          ([x, y]) =>
            face(x, y).contains('covered') &&
            [-1, 1].some(step => face(x + step, y)?.contains('open') || face(x, y + step)?.contains('open')),
        );
        await board[mined.includes(y * cols + x) ? 'flag' : 'reveal'](x, y);
      }
      await board.hint();
      await board.hint();
    },
    { level, moves },
  );
  await page.screenshot({ path: `${ROOT}public/screenshots/${name}.png` });
}

for (const icon of [
  ['icon-192', 192],
  ['icon-512', 512],
  ['maskable-512', 512, true],
  ['apple-180', 180, true],
])
  await drawIcon(...icon);
await shoot('phone', { width: 390, height: 844 }, 'light', 'beginner', 6);
await shoot('desktop', { width: 1280, height: 800 }, 'dark', 'expert', 130);
await Promise.all([browser.close(), site.stop()]);
