// One tab of Chromium, Firefox or WebKit, behind the few commands that all three drivers have.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import puppeteer from 'puppeteer-core';
import { CHROME_ARGS, chromePath, firefoxPath, xvfbPath } from '../../../scripts/browsers.js';
import { startWebKitDriver } from '../../support/webkit.js';

const SIZE = { width: 500, height: 900 };

async function openByPuppeteer(options) {
  const browser = await puppeteer.launch({ ...options, defaultViewport: SIZE });
  const page = await browser.newPage();
  return {
    goto: url => page.goto(url),
    reload: () => page.reload(),
    evaluate: (work, ...values) => page.evaluate(work, ...values),
    evaluateInFrame: async (work, ...values) =>
      (await (await page.$('iframe')).contentFrame()).evaluate(work, ...values),
    clickAt: (x, y) => page.mouse.click(x, y),
    chooseFile: async (selector, path) => (await page.$(selector)).uploadFile(path),
    close: () => browser.close(),
  };
}

async function openWebKit() {
  const screen = ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x1024x24'];
  const xvfb = spawn(xvfbPath(), screen, { stdio: ['ignore', 'pipe', 'ignore'] });
  process.on('exit', () => xvfb.kill());
  const driver = await startWebKitDriver(`:${parseInt(await once(xvfb.stdout, 'data'))}`);
  let base = `http://127.0.0.1:${driver.port}/session`;
  async function send(path, body = {}, method = 'POST') {
    const response = await fetch(base + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  base += `/${(await send('', { capabilities: { alwaysMatch: { browserName: 'MiniBrowser' } } })).sessionId}`;
  await send('/window/rect', SIZE);
  const evaluate = (work, ...args) => send('/execute/sync', { script: `return (${work})(...arguments)`, args });
  return {
    goto: url => send('/url', { url }),
    reload: () => send('/refresh'),
    evaluate,
    async evaluateInFrame(...call) {
      await send('/frame', { id: 0 });
      return evaluate(...call).finally(() => send('/frame', { id: null }));
    },
    clickAt(x, y) {
      const presses = ['pointerDown', 'pointerUp'].map(type => ({ type, button: 0 }));
      const actions = [{ type: 'pointerMove', x: Math.round(x), y: Math.round(y) }, ...presses];
      return send('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
    async chooseFile(value, text) {
      const [id] = Object.values(await send('/element', { using: 'css selector', value }));
      await send(`/element/${id}/value`, { text });
    },
    close: () => send('', {}, 'DELETE').finally(() => (driver.stop(), xvfb.kill())),
  };
}

const ENGINES = {
  chromium: () =>
    openByPuppeteer({ executablePath: chromePath(), args: CHROME_ARGS, downloadBehavior: { policy: 'deny' } }),
  firefox: downloads =>
    openByPuppeteer({
      browser: 'firefox',
      executablePath: firefoxPath(),
      extraPrefsFirefox: { 'browser.download.folderList': 2, 'browser.download.dir': downloads },
    }),
  webkit: openWebKit,
};

export const ENGINE_NAMES = (process.env.FLAGSTONE_BROWSERS ?? 'chromium').split(',');

export const openEngine = (name, downloads) => ENGINES[name](downloads);
