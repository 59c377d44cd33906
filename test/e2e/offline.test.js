import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { after, test } from 'node:test';
import { chromium } from 'playwright-core';
import { launchOptions } from '../../scripts/browsers.js';
import { serve } from '../../scripts/serve.js';
import { APP, button, controlled, eventually, goTo, setHidden, stored, useApp, thorough } from './support/app.js';
import { begin, faces, parts, read, saved } from './support/boards.js';
import { dismissNotices, fillStorage, movesOn, playTo, storageThatFills } from './support/player.js';

const app = useApp({ installable: true });
const scratch = mkdtempSync(join(tmpdir(), 'flagstone-'));
after(() => rmSync(scratch, { recursive: true }));

/** A copy of the build in which every asset has another name, as after a real change. */
function nextVersion(version) {
  const folder = join(scratch, version);
  cpSync(APP, folder, { recursive: true });
  const assets = readdirSync(join(folder, 'assets'));
  for (const name of assets) renameSync(join(folder, 'assets', name), join(folder, 'assets', version + name));
  for (const file of ['index.html', 'sw.js', ...assets.map(name => join('assets', version + name))].map(name =>
    join(folder, name),
  )) {
    writeFileSync(
      file,
      assets.reduce((text, name) => text.replaceAll(name, version + name), readFileSync(file, 'utf8')),
    );
  }
  const page = readFileSync(join(folder, 'index.html'), 'utf8');
  const inline = createHash('sha256')
    .update(/<script>(.*?)<\/script>/s.exec(page)[1])
    .digest('base64');
  writeFileSync(join(folder, 'index.html'), page.replace(/(?<=script-src 'self' 'sha256-)[^']*/, inline));
  const worker = readFileSync(join(folder, 'sw.js'), 'utf8');
  const rehashed = worker.replace(/\{"integrity":[^}]*\}/g, text => {
    const { url, revision } = JSON.parse(text);
    const hash = (kind, encoding) =>
      createHash(kind)
        .update(readFileSync(join(folder, url)))
        .digest(encoding);
    return JSON.stringify({
      integrity: `sha256-${hash('sha256', 'base64')}`,
      revision: revision && hash('md5', 'hex'),
      url,
    });
  });
  writeFileSync(join(folder, 'sw.js'), rehashed);
  return folder;
}

async function visit(context) {
  const site = await serve(APP, { base: '/deep/path/' });
  context.after(() => site.stop());
  const page = await app.open('mines', { site });
  await controlled(page);
  return { site, page };
}

async function returnToFront(page) {
  await setHidden(page, true);
  await setHidden(page, false);
}

/** Returns to the front and answers the offer of an update before any timer fires. Then the timers catch up. */
async function answerAtOnce(page, answer) {
  await page.clock.pauseAt(Date.now() + 60_000);
  await returnToFront(page);
  await answer();
  await page.clock.runFor(1000);
}

/** Runs the clock until a refused write has been tried again and reported, which a second retry proves. */
async function waitOutRetry(page) {
  const refused = () => page.evaluate(() => window.refusedWrites);
  const before = await refused();
  await eventually(async () => (await page.clock.runFor(4000), (await refused()) >= before + 2));
}

/** Presses Hint until it ticks a cell. */
async function hintSafeCell(page) {
  for (const text = () => parts(page, 'message').allTextContents(); !(await parts(page, 'safe').count());) {
    const before = await text();
    await page.keyboard.press('h');
    await eventually(async () => String(await text()) !== String(before));
  }
}

const cachedFiles = page =>
  page.evaluate(async () => {
    const requests = await Promise.all((await caches.keys()).map(async name => (await caches.open(name)).keys()));
    return requests
      .flat()
      .map(({ url }) => url.replace(/\?.*/, ''))
      .sort();
  });

const scriptOf = async page => basename(await page.locator('script[src]').getAttribute('src'));

test('the app has a full manifest and no installability error', async context => {
  const browser = await chromium.launchPersistentContext(join(scratch, 'profile'), launchOptions());
  context.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(app.site.url);
  await controlled(page);
  assert.deepEqual(await (await browser.newCDPSession(page)).send('Page.getInstallabilityErrors'), {
    installabilityErrors: [],
  });
  const { icons, screenshots, shortcuts } = JSON.parse(readFileSync(`${APP}/manifest.webmanifest`));
  for (const { src, sizes } of [...icons, ...screenshots, { src: 'icons/apple-180.png', sizes: '180x180' }]) {
    const png = readFileSync(`${APP}/${src}`);
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
  }
  assert.ok(icons.some(icon => icon.purpose === 'maskable') && shortcuts.length && screenshots.length);
});

test('the install button prompts, or on iOS says how', async () => {
  const page = await app.open('settings', { userAgent: 'iPhone' });
  await button(page, 'Install the app').click();
  await page.getByText(/Add to Home Screen.*separate data/).waitFor();
  await page.keyboard.press('Escape');
  await page.evaluate(() =>
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt: async () => (window.prompted = true) })),
  );
  await button(page, 'Install the app').click();
  assert.equal(await page.evaluate(() => window.prompted), true);
});

test('after one visit, a cold start with the server stopped has the game, every screen and icon', async context => {
  const { site, page } = await visit(context);
  await begin(page);
  await saved(page);
  const before = await faces(page);
  await Promise.all([site.stop(), page.close()]);
  const cold = await app.open('mines', { site, context: page.context() });
  await eventually(() => faces(cold), before);
  await hintSafeCell(cold);
  for (const [tab, heading] of [
    ['Home', 'Flagstone'],
    ['Pegs', 'Peg Reversal'],
    ['History', 'History'],
    ['Settings', 'Settings'],
  ]) {
    await goTo(cold, tab);
    await cold.getByRole('heading', { level: 1, name: heading }).waitFor({ state: 'attached' });
  }
  const files = [
    'manifest.webmanifest',
    ...['icons', 'assets'].flatMap(folder => readdirSync(`${APP}/${folder}`).map(name => `${folder}/${name}`)),
  ].filter(file => !file.includes('language.'));
  assert.deepEqual(
    await cold.evaluate(files => Promise.all(files.map(file => fetch(file).then(({ ok }) => ok))), files),
    files.map(() => true),
  );
});

test('only the language in use is kept, and it works offline, after an update too', async context => {
  const site = await serve(APP);
  context.after(() => site.stop());
  const page = await app.open('mines', { site, locale: 'es-MX' });
  const keptLanguages = async () => [
    ...new Set((await cachedFiles(page)).flatMap(url => /([\w-]*language\.\w+)/.exec(url)?.[1] ?? [])),
  ];
  await controlled(page);
  await eventually(keptLanguages, ['language.es']);
  site.folder = nextVersion('es-');
  await returnToFront(page);
  await button(page, 'Actualizar').waitFor();
  await site.stop();
  await button(page, 'Actualizar').click();
  await eventually(async () => (await scriptOf(page)).startsWith('es-'));
  await page.evaluate(() => (location.hash = '#/learn'));
  await page.getByRole('heading', { level: 1, name: 'Aprender' }).waitFor();
  await eventually(keptLanguages, ['es-language.es']);
});

test('an update is offered on return to the front, and keeps the game', async context => {
  const { site, page } = await visit(context);
  await begin(page);
  const [before, files] = [await faces(page), await cachedFiles(page)];
  site.folder = nextVersion('b-');
  await returnToFront(page);
  await button(page, 'Update').waitFor();
  assert.match(await scriptOf(page), /^index/);
  await button(page, 'Update').click();
  await eventually(async () => (await scriptOf(page)).startsWith('b-'));
  await eventually(() => faces(page), before);
  await controlled(page);
  await page.reload();
  await eventually(() => cachedFiles(page), files.map(url => url.replace('assets/', 'assets/b-')).sort());
});

test('an update with unsaved play says that it would be lost, and waits', async context => {
  const { site, page } = await visit(context);
  await page.clock.install();
  await page.evaluate(storageThatFills);
  await begin(page);
  await fillStorage(page);
  await playTo(page, 7);
  await page.getByText('Storage is full.').waitFor();
  site.folder = nextVersion('f-');
  await answerAtOnce(page, async () => {
    await page.getByText('A new version is ready.', { exact: true }).waitFor();
    await button(page, 'Update').click();
    await page.getByText('updating would lose it').waitFor();
  });
  await waitOutRetry(page);
  assert.ok(await button(page, 'Update anyway').isVisible());
  assert.equal(await movesOn(page), 7);
});

test('a dismissed update stays away until the next return to the front', async context => {
  const { site, page } = await visit(context);
  await page.clock.install();
  site.folder = nextVersion('g-');
  await answerAtOnce(page, async () => {
    await button(page, 'Update').waitFor();
    await dismissNotices(page);
  });
  assert.equal(await page.getByText('A new version is ready.').count(), 0);
  await returnToFront(page);
  await button(page, 'Update').waitFor();
});

test('an update whose page is still the old one is not installed, until the host has all of it', async context => {
  const { site, page } = await visit(context);
  const whole = nextVersion('d-');
  site.folder = join(scratch, 'torn');
  cpSync(whole, site.folder, { recursive: true });
  cpSync(join(APP, 'index.html'), join(site.folder, 'index.html'));
  const outcome = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    return new Promise(resolve => (installing.onstatechange = () => resolve(installing.state)));
  });
  assert.equal(outcome, 'redundant');
  await page.reload();
  await begin(page);
  site.folder = whole;
  await eventually(async () => (await returnToFront(page), button(page, 'Update').isVisible()));
  await button(page, 'Update').click();
  await eventually(async () => (await scriptOf(page)).startsWith('d-'));
});

test('a visit refills caches that the browser has emptied', async context => {
  const { site, page } = await visit(context);
  const files = await cachedFiles(page);
  await page.evaluate(async () => Promise.all((await caches.keys()).map(name => caches.delete(name))));
  await page.reload();
  await eventually(() => cachedFiles(page), files);
  await site.stop();
  await page.reload();
  await goTo(page, 'Pegs');
  await parts(page, 'peg').first().waitFor();
});

test('an open version keeps its files after the next is deployed, and accepted in another tab', async context => {
  const { site, page } = await visit(context);
  const other = await app.open('settings', { site, context: page.context() });
  site.folder = nextVersion('c-');
  await returnToFront(other);
  await button(other, 'Update').click();
  await eventually(async () => (await scriptOf(other)).startsWith('c-'));
  await begin(page);
  await hintSafeCell(page);
  await goTo(page, 'Pegs');
  await parts(page, 'peg').first().waitFor();
  assert.match(await scriptOf(page), /^index/);
});

test('an Expert no-guess game is won offline from the marks that hints draw', thorough(), async context => {
  const { site, page } = await visit(context);
  await site.stop();
  await stored(page, { settings: { format: 1, values: { racing: true } } });
  await page.reload();
  await button(page, 'Beginner').click();
  await page.getByRole('button', { name: 'Expert' }).click();
  await eventually(() => parts(page, 'cell').count(), 480);
  await begin(page);
  // Read in the page, since hundreds of moves through locators take minutes.
  const marked = () =>
    page.evaluate(async () => {
      const board = document.querySelector('mine-board');
      const find = selector => [...board.shadowRoot.querySelectorAll(selector)];
      while (board.status === 'playing' && !find('[part~=safe]').length) await board.hint();
      const centres = selector =>
        find(selector)
          .map(cell => cell.getBoundingClientRect())
          .map(({ x, y, width }) => [x + width / 2, y + width / 2]);
      // A count also draws mines that are out of view.
      const inView = ([x, y]) => board.shadowRoot.elementFromPoint(x, y)?.role === 'gridcell';
      return {
        mines: centres('[part~=covered]:is([part~=known], [part~=mined])').filter(inView),
        safe: centres('[part~=safe]'),
      };
    });
  for (let marks; (marks = await marked()).safe.length;) {
    for (const place of marks.mines) await page.mouse.click(...place, { button: 'right' });
    for (const place of (marks.mines.length ? await marked() : marks).safe) await page.mouse.click(...place);
  }
  const { assisted, settings } = await read(page, 'record');
  assert.deepEqual([await read(page, 'status'), assisted, settings.noGuess], ['won', true, true]);
  await page.locator('.pause b').getByText(/\d\ss/).waitFor();
  await eventually(() => page.workers().length, 1);
});

test('a first install that fails says so, and offline play is claimed only once it works', async context => {
  const site = await serve(APP, { pages: { '/icons/apple-180.png': 'Not the file that was built.' } });
  context.after(() => site.stop());
  const page = await app.open('settings', { site });
  await page.getByText('The files for offline play could not be fetched or stored.').waitFor();
  await page.getByRole('main').getByText('does not work offline here yet').waitFor();
  site.pages = {};
  await button(page, 'Try again').click();
  await page.getByText('Flagstone works offline here').waitFor();
});

test('after a deploy, a language that the host no longer has comes with the update', async context => {
  const { site, page } = await visit(context);
  site.folder = nextVersion('h-');
  await goTo(page, 'Settings');
  await page.getByLabel('Language').selectOption('de');
  await page
    .locator('.notice', { hasText: 'Update the app to get it.' })
    .getByRole('button', { name: 'Update' })
    .click();
  await page.getByRole('heading', { level: 1, name: 'Optionen' }).waitFor();
});

test('offline, a language that was chosen is missed aloud, and the browser’s own in silence', async context => {
  const { site, page } = await visit(context);
  await site.stop();
  await page.addInitScript(() => Object.defineProperty(navigator, 'languages', { value: ['de'] }));
  await page.reload();
  await goTo(page, 'Settings');
  await page.getByLabel('Language').selectOption('es');
  await page.getByText('It needs a connection').waitFor();
  await page.getByLabel('Language').selectOption('');
  await eventually(async () => (await stored(page)).settings.values.language, '');
  await page.reload();
  await page.getByText('Flagstone works offline here').waitFor();
  await page.evaluate(() => fetch('./', { method: 'HEAD' }).catch(() => new Promise(requestAnimationFrame)));
  assert.equal(await page.getByRole('alert').filter({ hasText: 'language' }).count(), 0);
});

test('English that is chosen with no signal locks no one out, since the language that was kept stands in', async context => {
  const site = await serve(APP);
  context.after(() => site.stop());
  const page = await app.open('settings', { site, locale: 'de' });
  await controlled(page);
  await site.stop();
  await page.getByLabel('Sprache').selectOption('en');
  await eventually(async () => (await stored(page)).settings?.values.language, 'en');
  await page.reload();
  await page.getByLabel('Sprache').selectOption('de');
  await page.evaluate(() => (location.hash = '#/learn'));
  await page.getByRole('heading', { level: 1, name: 'Lernen' }).waitFor();
});
