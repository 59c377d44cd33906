// The ways of Android and iOS, as far as a desktop browser can stand in for them.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { button, eventually, goTo, PHONE, useApp } from './support/app.js';
import { begin, cellAt, lose, parts, read, reload, win } from './support/boards.js';
import { answer } from './support/learn.js';
import { dismissNotices, visit } from './support/player.js';
import { openWithHistory } from './support/tour.js';

const app = useApp();
const IPHONE = { ...PHONE, userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Safari/604.1' };

test('coming back to a result adds no entry that Back would skip, and a close request closes it', async () => {
  const page = await app.open('home', PHONE);
  await page.getByRole('button', { name: /^Beginner/ }).tap();
  await begin(page);
  await win(page);
  await page.getByRole('link', { name: 'Review' }).click();
  await page.locator('review-screen').waitFor();
  await page.evaluate(() => {
    history.pushState = () => reportError(new Error('An entry was added with no tap.'));
    // The board would take the key before the browser makes a close request of it.
    addEventListener('keydown', event => event.stopPropagation(), true);
    history.back();
  });
  const review = page.getByRole('link', { name: 'Review' });
  await review.waitFor();
  await page.keyboard.press('Escape');
  await review.waitFor({ state: 'hidden' });
  await page.goBack();
  await page.locator('home-screen').waitFor();
});

test('installed on iOS, a backup goes to the share sheet, and is claimed only once that has taken it', async () => {
  const context = await app.context(IPHONE);
  await context.addInitScript(() => {
    const { matchMedia } = window;
    window.matchMedia = query => (query.includes('standalone') ? { matches: true } : matchMedia(query));
    window.refusals = ['AbortError', 'NotAllowedError'];
    navigator.share = async ({ files }) => {
      if (window.refusals.length) throw new DOMException('', window.refusals.shift());
      window.shared = JSON.parse(await files[0].text()).app;
    };
  });
  const page = await app.open('settings', { context });
  await page.getByText('Have you played in Safari?').waitFor();
  await dismissNotices(page);
  page.on('download', () => assert.fail('It was downloaded.'));
  await button(page, 'Back up').click();
  await eventually(() => page.evaluate(() => window.refusals.length), 1);
  assert.equal(await page.locator('.notice').count(), 0);
  await button(page, 'Back up').click();
  await page.getByText('Your file is ready.').waitFor();
  await button(page, 'Save').click();
  await page.getByText(/^Backed up/).waitFor();
  assert.equal(await page.evaluate(() => window.shared), 'flagstone');
});

test('in Safari, the first game or lesson brings word of the week, once, with the way out', async () => {
  const warning = page => page.locator('.notice, notice-strip .unseen').getByText('after a week without a visit');
  const player = await app.open('mines', IPHONE);
  await begin(player);
  await lose(player);
  await player.getByText('after a week without a visit').first().waitFor({ state: 'attached' });
  await reload(player);
  await visit(player, 'learn');
  await goTo(player, 'Settings');
  await player.getByRole('main').getByText('after a week without a visit').waitFor();
  assert.equal(await warning(player).count(), 0);

  const learner = await app.open('learn/1-2', IPHONE);
  await button(learner, 'Skip to drills').click();
  await answer(learner);
  await button(learner, 'Done').click();
  await warning(learner).waitFor();
  await button(learner, 'Install the app').click();
  await learner.getByText('Add to Home Screen').waitFor();
});

test('no field has text small enough for iOS to zoom in on it', async () => {
  const page = await openWithHistory(app, {}, PHONE);
  for (const route of ['history', 'settings', 'embed']) {
    await visit(page, route);
    const fields = page
      .locator(`${route}-screen`)
      .locator('select, textarea, input:not([type=checkbox], [type=color], [type=range])');
    await fields.first().waitFor();
    const sizes = await fields.evaluateAll(all => all.map(field => parseFloat(getComputedStyle(field).fontSize)));
    assert.ok(Math.min(...sizes) >= 16, `${route}: ${sizes}`);
  }
});

test('safe alignment, which Safari 17.5 lacks, always follows a value that it has', () => {
  const files = readdirSync('src', { recursive: true }).filter(name => /\.(css|ts)$/.test(name));
  const bare = files.filter(name =>
    [...readFileSync(`src/${name}`, 'utf8').matchAll(/([^{}]*?)([\w-]+): safe (center|start|end)/g)].some(
      ([, before, property]) => !before.includes(`${property}:`),
    ),
  );
  assert.deepEqual(bare, []);
});

test('fast typing on the Embed page stays under WebKit’s limit on changes of address, and ends in the address', async () => {
  const page = await app.open('embed');
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.evaluate(() => {
    const { replaceState } = history;
    window.rewrites = 0;
    history.replaceState = (...details) => (window.rewrites++, replaceState.apply(history, details));
  });
  await page.getByLabel('Heading').pressSequentially('A heading of many letters');
  await page.clock.runFor(1000);
  assert.match(page.url(), /many.letters/);
  assert.equal(await page.evaluate(() => window.rewrites), 2);
});

test('on iOS a tap on a cell plays it, and its end is cancelled so that a hold raises no magnifier', async () => {
  const context = await app.context(IPHONE);
  await context.addInitScript(() => {
    const { supports } = CSS;
    CSS.supports = (...query) => query[0] === '-webkit-touch-callout' || supports(...query);
    addEventListener('touchend', event => (window.cancelled = event.defaultPrevented));
  });
  const page = await app.open('mines', { context });
  await cellAt(page, 4, 4).tap();
  await parts(page, 'open').first().waitFor();
  assert.deepEqual([(await read(page, 'record')).moves.length, await page.evaluate(() => window.cancelled)], [1, true]);
});
