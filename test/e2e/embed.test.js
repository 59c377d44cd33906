import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { ROOT } from '../../scripts/run.js';
import { serve } from '../../scripts/serve.js';
import { eventually, useApp } from './support/app.js';
import { begin, board, cellAt, parts, read } from './support/boards.js';

// Service workers are allowed here, so that the test that a board registers none can fail.
const app = useApp({ installable: true });
const EMBED = `${ROOT}dist/embed`;
const script = url => `<script type="module" src="${url}"></script>`;

async function host(context, html, { folder = EMBED, headers, pages, before } = {}) {
  const site = await serve(folder, {
    headers,
    pages: { '/index.html': `<!doctype html><title>Host</title>${html}`, ...pages },
  });
  context.after(() => site.stop());
  const page = await (await app.context()).newPage();
  if (before) await page.addInitScript(before);
  await page.goto(site.url);
  return page;
}

const POLICIES = [
  ['the same origin', false, undefined, 1],
  ["default-src 'self'", false, "default-src 'self'", 1],
  ['another origin', true, undefined, 1],
  ['another origin, where blob workers are forbidden', true, "default-src 'self' ORIGIN", 0],
  ['a page that demands Trusted Types', false, "require-trusted-types-for 'script'", 0],
];

for (const [name, foreign, policy, workers] of POLICIES) {
  test(`two lines give a no-guess game with hints from ${name}`, async context => {
    const other = await serve(EMBED, { headers: { 'access-control-allow-origin': '*' } });
    context.after(() => other.stop());
    const headers = policy && { 'content-security-policy': policy.replace('ORIGIN', other.url) };
    const page = await host(
      context,
      `${script(`${foreign ? other.url : ''}mine-board.js`)}<mine-board level="intermediate" no-guess></mine-board>`,
      { headers },
    );
    await begin(page);
    await page.keyboard.press('h');
    await parts(page, 'message').getByText('There is a safe cell.').waitFor();
    assert.ok((await cellAt(page, 15, 0).boundingBox()).x > 600, 'The board has its styles');
    await eventually(() => page.workers().length, workers);
  });
}

test('loading a bundle twice throws nothing, and both games share a page under a strict policy', async context => {
  const scripts = ['mine-board.js', 'mine-board.js?again', 'peg-board.js', 'peg-board.js?again'].map(script).join('');
  const page = await host(context, `${scripts}<mine-board no-guess></mine-board><peg-board></peg-board>`, {
    headers: { 'content-security-policy': "default-src 'self'" },
  });
  await begin(page);
  await page.locator('peg-board [part~=legal]').first().click();
  await eventually(() => page.locator('peg-board [part~=white]').count(), 2);
});

test('nothing but its own script loads before a first move, and a missing file fires game-error', async context => {
  for (const tag of ['mine-board', 'peg-board']) {
    const pages = { '/board.js': readFileSync(`${EMBED}/${tag}.js`) };
    const page = await host(context, `${script('board.js')}<${tag}></${tag}>`, { folder: `${EMBED}/none`, pages });
    await parts(page, 'board').waitFor();
    assert.equal(
      await page.evaluate(
        () => performance.getEntriesByType('resource').filter(entry => entry.name.endsWith('.js')).length,
      ),
      1,
    );
    const codes = await board(page).evaluate(async element => {
      const heard = [];
      element.addEventListener('game-error', event => heard.push(event.detail.code));
      await element.hint();
      return heard;
    });
    assert.deepEqual(codes, ['load-failed']);
    await page.getByRole('alert').waitFor();
    await cellAt(page, 3, 2).click();
    assert.notEqual(await read(page, 'status'), 'ready');
  }
  const pages = Object.fromEntries(
    readdirSync(EMBED)
      .filter(name => name.startsWith('mine-board'))
      .map(name => [`/${name}`, readFileSync(`${EMBED}/${name}`)]),
  );
  const page = await host(context, `${script('mine-board.js')}<mine-board no-guess></mine-board>`, {
    folder: `${EMBED}/none`,
    pages,
  });
  await cellAt(page, 0, 0).click();
  await page.getByRole('alert').getByText('could not be loaded').waitFor();
});

/** Counts, in the page, whatever could keep a board alive or reach outside it. */
function watchResources() {
  const live = (window.live = new Set());
  const wrap = (owner, name, note) => {
    const original = owner[name];
    owner[name] = function (...details) {
      const result = original.apply(this, details);
      note(this, details, result);
      return result;
    };
  };
  const { setTimeout } = window;
  window.setTimeout = (work, delay) => {
    const id = setTimeout(() => (live.delete(id), work()), delay);
    return (live.add(id), id);
  };
  wrap(window, 'clearTimeout', (_, [id]) => live.delete(id));
  wrap(ResizeObserver.prototype, 'observe', observer => live.add(observer));
  wrap(ResizeObserver.prototype, 'disconnect', observer => live.delete(observer));
  wrap(document, 'addEventListener', (_, [, listener]) => live.add(listener));
  wrap(document, 'removeEventListener', (_, [, listener]) => live.delete(listener));
}

test('a board touches nothing outside itself, survives a move and leaves nothing behind', async context => {
  const page = await host(
    context,
    `${script('mine-board.js')}<input autofocus><p style="height:2000px"></p><div></div><mine-board cols="90" rows="90" no-guess odds autoplay></mine-board>`,
    { before: watchResources },
  );
  await page.waitForFunction(() => document.querySelector('mine-board').record?.moves.length > 2);
  await page.keyboard.type('rxx');
  const [before, after] = await page.evaluate(async () => {
    const element = document.querySelector('mine-board');
    const { id, moves } = element.record;
    document.querySelector('div').append(element);
    await new Promise(resolve => element.addEventListener('game-move', resolve));
    return [
      [id, moves.length + 1],
      [element.record.id, element.record.moves.length],
    ];
  });
  assert.deepEqual(after, before);
  const outside = await page.evaluate(async () => [
    document.activeElement.value,
    scrollY,
    document.title,
    localStorage.length,
    await indexedDB.databases(),
    await navigator.serviceWorker.getRegistrations(),
  ]);
  assert.deepEqual(outside, ['rxx', 0, 'Host', 0, [], []]);
  assert.ok(await page.evaluate(() => window.live.size > 1));
  const left = await page.evaluate(async () => {
    document.querySelector('mine-board').remove();
    await new Promise(requestAnimationFrame);
    return window.live.size;
  });
  assert.equal(left, 0);
  await eventually(() => page.workers().length, 0);
});

test('a classic script adds Minesweep to APP and keeps what is there', async context => {
  const page = await host(context, '<script>var APP = { mine: 1 }</script><script src="minesweep.js"></script>');
  const result = await page.evaluate(() => {
    const ms = new window.APP.Minesweep();
    ms.createGame(5, 5, 3);
    return [window.APP.mine, ms.click(ms.cheat()[0].x, ms.cheat()[0].y), 'unused' in window];
  });
  assert.deepEqual(result, [1, 'BOMB', false]);
});
