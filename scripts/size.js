// Prints the gzipped bytes that a browser fetches for a first move, beside their ceilings, and fails if one is over.
// `npm run size -- FOLDER` measures another build's dist/.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { launchOptions } from './browsers.js';
import { ROOT } from './run.js';
import { serve } from './serve.js';

const KB = 1024;
const [dist = `${ROOT}dist`] = process.argv.slice(2);
const browser = await chromium.launch(launchOptions());

/** The files that the server was asked for, a worker's among them, until a click on `cell` was played. */
async function fetchedForFirstMove(folder, cell, html, locale = 'en') {
  const site = await serve(folder, { pages: html && { '/host.html': html } });
  const page = await browser.newPage({ serviceWorkers: 'block', locale });
  await page.addInitScript(() => addEventListener('game-move', () => (window.movedAt ??= performance.now()), true));
  await page.goto(site.url + (html ? 'host.html' : ''));
  await page.locator(cell).first().click();
  await page.waitForFunction(() => window.movedAt);
  const sent = [...new Set(site.sent)];
  // What the move itself asks for must have come, to be told from the rest.
  await page.waitForLoadState('networkidle');
  const later = await page.evaluate(() => {
    // Of the requests for one file, the earliest counts.
    const entries = performance.getEntriesByType('resource').reverse();
    const starts = new Map(entries.map(({ name, startTime }) => [new URL(name).pathname, startTime]));
    return [...starts].flatMap(([path, start]) => (start >= window.movedAt ? path : []));
  });
  const files = sent.filter(path => path !== '/host.html' && !later.includes(path)).map(path => join(folder, path));
  await Promise.all([page.close(), site.stop()]);
  return files;
}

const element = (tag, cell) =>
  fetchedForFirstMove(`${dist}/embed`, cell, `<script type="module" src="${tag}.js"></script><${tag}></${tag}>`);

function offlineCode() {
  const listed = readFileSync(`${dist}/app/sw.js`, 'utf8').matchAll(/"url":"([^"]+\.(?:js|css|html))"/g);
  return ['sw.js', ...new Set([...listed].map(([, name]) => name))].map(name => join(dist, 'app', name));
}

const sizeOf = files => files.reduce((sum, file) => sum + gzipSync(readFileSync(file), { level: 9 }).length, 0) / KB;
const languageOf = file => /language\.([^.]+)\.[^/]+$/.exec(file)?.[1];
const inLanguage = code => offlineCode().filter(file => [undefined, code].includes(languageOf(file)));
const [largest] = [...new Set(offlineCode().map(languageOf))].sort(
  (a, b) => sizeOf(inLanguage(b)) - sizeOf(inLanguage(a)),
);
const app = locale => fetchedForFirstMove(`${dist}/app`, '[part~=cell]', undefined, locale);

const CEILINGS = [
  ['A classic <mine-board>', await element('mine-board', '[part~=cell]'), 52],
  ['A classic <peg-board>', await element('peg-board', '[part~=legal]'), 38],
  ['The app, on a no-guess board', await app('en'), 104],
  [`  more in its largest language, ${largest}`, (await app(largest)).filter(languageOf), 10],
  ["All of the app's offline code, in that", inLanguage(largest), 320],
];
await browser.close();

for (const [name, files, ceiling] of CEILINGS) {
  const kb = sizeOf(files);
  console.log(`${name.padEnd(38)} ${kb.toFixed(1).padStart(5)} KB of ${ceiling} KB, in ${files.length} files`);
  if (kb > ceiling) process.exitCode = 1;
}
