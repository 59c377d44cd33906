import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, eventually, PHONE, stored, useApp } from './support/app.js';
import { begin, cellAt, lose, parts } from './support/boards.js';
import { visit } from './support/player.js';

const app = useApp();

const languageOf = page => page.evaluate(() => `${document.documentElement.lang} ${document.documentElement.dir}`);
const fetchedLanguages = page =>
  page.evaluate(() =>
    performance.getEntriesByType('resource').flatMap(({ name }) => /language\.(\w+)/.exec(name)?.[1] ?? []),
  );

test('the app follows the browser, with that language’s times and dates, and loads no other', async () => {
  const page = await app.open('mines', { locale: 'de-DE' });
  await stored(page, { settings: { format: 1, values: { timePrecision: 3 } } });
  await page.reload();
  await begin(page);
  await lose(page);
  await parts(page, 'status')
    .getByText(/0:0\d,\d{3}/)
    .waitFor();
  await button(page, 'Tipp').waitFor({ state: 'attached' });
  await visit(page, 'daily/2999-03-31');
  await page.getByText('31. März 2999').waitFor({ state: 'attached' });
  await visit(page, 'learn');
  await page.getByRole('heading', { level: 1, name: 'Lernen' }).waitFor();
  assert.deepEqual([await languageOf(page), [...new Set(await fetchedLanguages(page))]], ['de ltr', ['de']]);
});

test('a language that is chosen in Settings takes effect at once on every screen, and stays', async () => {
  const page = await app.open('learn', PHONE);
  await visit(page, 'settings');
  const choice = page.locator('settings-screen select').first();
  await choice.waitFor();
  assert.deepEqual(await choice.locator('option').allTextContents(), [
    'As the browser',
    'English',
    'Deutsch',
    'Español',
    'Русский',
    'العربية',
    '简体中文',
    '日本語',
  ]);
  await choice.selectOption('العربية');
  await eventually(() => languageOf(page), 'ar rtl');
  const screens = { learn: 'learn', 'learn/1-2': 'lesson', home: 'home', history: 'history', mines: 'mines' };
  for (const [route, screen] of Object.entries(screens)) {
    await visit(page, route);
    await page.locator(`${screen}-screen h1`).waitFor({ state: 'attached' });
    await eventually(
      async () => (await page.locator('main').innerText()).replace('Flagstone', '').match(/[a-z]{3,}/g),
      null,
    );
  }
  const leftOf = async locator => (await locator.waitFor(), (await locator.boundingBox()).x);
  assert.ok((await leftOf(cellAt(page, 0, 0))) < (await leftOf(cellAt(page, 1, 0))));
  assert.ok((await leftOf(parts(page, 'mode-button').first())) < (await leftOf(parts(page, 'hint-button'))));
  await eventually(async () => (await stored(page)).settings?.values.language, 'ar');
  await page.reload();
  await eventually(() => languageOf(page), 'ar rtl');
});

test('a chosen language that cannot be loaded says so, and the app plays on in English', async () => {
  const context = await app.context();
  await context.route(/language\./, route => route.abort());
  const page = await app.open('mines', { context });
  await stored(page, { settings: { format: 1, values: { language: 'ja' } } });
  await page.reload();
  await page.getByText('That language could not be loaded.').first().waitFor({ state: 'attached' });
  await begin(page);
});

test('on a phone on its side, a result leaves the board as large in Arabic as in English, and clear of it', async () => {
  const widths = [];
  for (const locale of ['en', 'ar']) {
    const page = await app.open('mines', { locale, viewport: { width: 844, height: 390 } });
    await begin(page);
    await lose(page);
    await parts(page, 'action').nth(1).waitFor();
    await eventually(async () => {
      const [cells, panel] = await Promise.all(['board', 'message'].map(name => parts(page, name).boundingBox()));
      widths[Number(locale === 'ar')] = cells.width;
      return cells.x + cells.width <= panel.x || panel.x + panel.width <= cells.x;
    });
  }
  assert.equal(widths[1], widths[0]);
});
