import assert from 'node:assert/strict';
import { after, afterEach, before } from 'node:test';
import { chromium } from 'playwright-core';
import { launchOptions, quickLaunchOptions } from '../../../scripts/browsers.js';
import { ROOT } from '../../../scripts/run.js';
import { serve } from '../../../scripts/serve.js';

export const APP = `${ROOT}dist/app`;
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** One browser and one server, under a sub-path, for a file of tests. Any error or outside request in a page fails the test. */
export function useApp({ installable = false } = {}) {
  const app = {};
  let contexts = [];
  let faults = [];

  before(async () => {
    app.browser = await chromium.launch(installable ? launchOptions() : quickLaunchOptions());
    app.site = await serve(APP, { base: '/games/flagstone/' });
  });
  after(() => Promise.all([app.browser.close(), app.site.stop()]));
  afterEach(async () => {
    const seen = faults;
    await Promise.all(contexts.map(context => context.close()));
    [contexts, faults] = [[], []];
    assert.deepEqual(seen, []);
  });

  app.context = async (options = {}) => {
    // Installing the app afresh for every test takes time, and the tests of installing cover it.
    const serviceWorkers = installable ? 'allow' : 'block';
    const context = await app.browser.newContext({ reducedMotion: 'reduce', serviceWorkers, ...options });
    context.setDefaultTimeout(20_000);
    context.on('weberror', error => faults.push(error.error().message));
    context.on(
      'request',
      request => /^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) || faults.push(request.url()),
    );
    contexts.push(context);
    return context;
  };

  /** Opens a route, in a new context unless one is given, and waits for its screen. */
  app.open = async (route = 'mines', { context, site = app.site, ...options } = {}) => {
    const page = await (context ?? (await app.context(options))).newPage();
    page.on('console', message => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    await page.goto(`${site.url}${route && `#/${route}`}`);
    await page.locator('main h1').waitFor({ state: 'attached' });
    return page;
  };

  /** The same, in a context whose pages run `script` first. */
  app.openWith = async (script, route) => {
    const context = await app.context();
    await context.addInitScript(script);
    return app.open(route, { context });
  };
  return app;
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });

const SCREENS = { Home: 'home', Mines: 'mines', Pegs: 'pegs', History: 'history', Settings: 'settings' };

/** Goes to a screen by its address, and waits for it. */
export async function goTo(page, name) {
  await page.evaluate(route => (location.hash = `#/${route}`), SCREENS[name]);
  await page.locator(`${SCREENS[name]}-screen h1`).waitFor({ state: 'attached' });
}

/** Polls until `read` gives `expected`, then asserts it, so that a failure shows the difference. */
export async function eventually(read, expected = true) {
  for (const deadline = Date.now() + 20_000; ; await new Promise(resolve => setTimeout(resolve, 25))) {
    try {
      return assert.deepEqual(await read(), expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export const controlled = page => page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');

/** The whole database as an object; with `changes`, after writing those, where null deletes. */
export function stored(page, changes = {}) {
  return page.evaluate(async changes => {
    const done = request =>
      new Promise((resolve, reject) =>
        Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }),
      );
    const database = await done(indexedDB.open('flagstone'));
    const store = database.transaction('keyval', 'readwrite').objectStore('keyval');
    for (const [key, value] of Object.entries(changes))
      void (value === null ? store.delete(key) : store.put(value, key));
    const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    await new Promise(resolve => (store.transaction.oncomplete = resolve));
    database.close();
    return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
  }, changes);
}

export const storedKeys = async (page, prefix) => Object.keys(await stored(page)).filter(key => key.startsWith(prefix));

/** Headless Chromium never hides a page, so the page is told that it is hidden. */
export function setHidden(page, hidden) {
  return page.evaluate(hidden => {
    Object.defineProperty(document, 'visibilityState', { value: hidden ? 'hidden' : 'visible', configurable: true });
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

/** `.ci/run` sets this, for the further sizes, languages and fonts, and for the longest runs. */
const IS_THOROUGH = Boolean(process.env.FLAGSTONE_THOROUGH);

/** A test's options, to leave it to `.ci/run` unless it is `quick`. */
export const thorough = (quick = false) => ({ skip: !IS_THOROUGH && !quick && 'left to .ci/run' });
