import assert from 'node:assert/strict';
import { test } from 'node:test';
import { installFonts } from '../../scripts/browsers.js';
import { button, PHONE, useApp, thorough } from './support/app.js';
import { begin, parts } from './support/boards.js';
import { layoutFaults } from './support/layout-faults.js';
import { chooseLevel, link, openLevel, visit } from './support/player.js';

/** A wide font and a narrow one. */
const FONTS = { 'Noto Sans': 'fonts-noto-core', Roboto: 'fonts-roboto-unhinted' };
installFonts(FONTS);

const app = useApp();

for (const font of Object.keys(FONTS))
  test(`in ${font}, the busiest bars hold their text at every width from 320 to 430`, thorough(), async () => {
    const page = await app.open('', PHONE);
    await page.evaluate(font => (document.body.style.fontFamily = `"${font}", sans-serif`), font);
    const found = new Map();
    const sweep = async name => {
      for (let width = 320; width <= 430; width++) {
        await page.setViewportSize({ width, height: 740 });
        await page.evaluate(() => new Promise(done => requestAnimationFrame(() => setTimeout(done))));
        for (const fault of await page.evaluate(layoutFaults, { withCells: false }))
          found.set(`${name}: ${fault}`, width);
      }
    };
    await button(page, 'Teach me').waitFor();
    await sweep('a first visit');
    await chooseLevel(page, 'Intermediate');
    await begin(page);
    await visit(page, link('...../...../.*.*./...../*...*', 0, { timeToBeatMs: 61_000 }));
    await parts(page, 'start').click();
    await sweep('a shared board');
    await visit(page, 'learn/chain');
    for (const name of ['Skip to drills', 'Show me']) await button(page, name).click();
    await parts(page, 'message')
      .getByText(/^Step \d of/)
      .waitFor();
    await sweep('an explanation');
    await visit(page, 'pegs');
    await page.locator('pegs-screen').waitFor();
    await openLevel(page, 'Tally', 30);
    await button(page, 'Pencil').click();
    await sweep('a peg level');
    assert.deepEqual([...found], []);
  });
