import { chromium } from 'playwright-core';
import { launchOptions } from '../../scripts/browsers.js';
import { decode, drawScreenshot, gameRows, judge, skinOf } from '../support/screenshots.js';
import { cpuMs, figure, importBuilt, percentile, report } from './measure.js';

const { LEVELS } = await importBuilt('mines/index.js');
const LOOKS = 60;
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage();
const [costs, verdicts] = [[], []];
for (let seed = 0; seed < LOOKS; seed++) {
  const [size, skin] = [LEVELS[['beginner', 'intermediate', 'expert'][seed % 3]], skinOf(`bench ${seed}`)];
  const rows = gameRows(`bench ${seed}`, size, seed % 4 === 0);
  const [left, top] = skin.margins.map(margin => margin / 2 + 30);
  const margins = [
    left,
    top,
    1903 - left - size.width * skin.pitch,
    1071 - top - size.height * skin.pitch * skin.stretch,
  ];
  const picture = await decode(page, await page.evaluate(drawScreenshot, [rows, { ...skin, margins }]));
  costs.push(cpuMs(() => verdicts.push(judge(picture, rows))));
}
await browser.close();

const [median, high, most] = [0.5, 0.95, 1].map(share => figure(percentile(costs, share)));
report(
  'A 1920×1080 screenshot',
  `median ${median} ms; 95th percentile ${high} ms; at most ${most} ms; the first ${figure(costs[0])} ms`,
);
for (const verdict of new Set(verdicts))
  report(`    ${verdict}`, `${verdicts.filter(each => each === verdict).length} of ${LOOKS}`);
