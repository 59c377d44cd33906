// The main journeys through the built app, in each engine that FLAGSTONE_BROWSERS names. Each goes on from the last.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { serve } from '../../scripts/serve.js';
import { mineOdds, parsePosition } from '../../src/mines/index.ts';
import { solvePegs } from '../../src/pegs/solver/solve.ts';
import { ONE_TWO_ONE, screenshotFile } from '../support/screenshots.js';
import { APP, eventually } from './support/app.js';
import { ENGINE_NAMES, openEngine } from './support/engines.js';

const scratch = mkdtempSync(join(tmpdir(), 'flagstone-'));
after(() => rmSync(scratch, { recursive: true }));

const ELSEWHERE = { '/elsewhere.html': '<!doctype html><a href="./#/mines" style="font-size: 40px">Return</a>' };

/** Runs in the page: the centre of a match, in the page or on its board, once it is still and nothing covers it. */
async function locate(selector, text, index) {
  const roots = [document, document.querySelector('mine-board, peg-board')?.shadowRoot].filter(Boolean);
  const target = roots
    .flatMap(root => [...root.querySelectorAll(selector)])
    .filter(each => each.getClientRects().length && `${each.ariaLabel} ${each.textContent}`.includes(text))[index];
  if (!target) return null;
  target.scrollIntoView({ block: 'nearest' });
  const centre = ({ x, y, width, height } = target.getBoundingClientRect()) => [x + width / 2, y + height / 2];
  const before = centre();
  await new Promise(requestAnimationFrame);
  const isOnTop = target.contains(target.getRootNode().elementFromPoint(...before));
  return isOnTop && String(before) === String(centre()) ? before : null;
}

for (const engine of ENGINE_NAMES)
  describe(`the app in ${engine}`, () => {
    let tab, site, other;
    before(async () => {
      [site, other] = [await serve(APP, { pages: ELSEWHERE }), await serve(APP)];
      tab = await openEngine(engine, scratch);
    });
    after(() => Promise.all([tab.close(), site.stop(), other.stop()]));

    const read = name => tab.evaluate(name => document.querySelector('mine-board, peg-board')?.[name], name);
    const count = selector => tab.evaluate(selector => document.querySelectorAll(selector).length, selector);
    const says = text =>
      eventually(async () => {
        const shown = await tab.evaluate(() => document.body.textContent.replace(/\s+/g, ' '));
        return shown.includes(text) || shown;
      });
    const visit = route => tab.evaluate(route => void (location.hash = `#/${route}`), route);
    const movesOf = async () => (await read('record')).moves.length;

    async function press(selector, text = '', index = 0) {
      let place;
      await eventually(async () => Boolean((place = await tab.evaluate(locate, selector, text, index))));
      await tab.clickAt(...place);
    }

    async function playCell(index) {
      const before = await movesOf();
      await press('[part~=cell]', '', index);
      await eventually(movesOf, before + 1);
    }

    async function flagMine(nth) {
      await press('button', 'Flag');
      await playCell((await read('record')).layout.mined[nth]);
    }

    async function isBackWith({ id, moves }) {
      await eventually(async () => [(await read('record')).id, (await read('record')).moves], [id, moves]);
      if (await read('paused')) await press('button', 'Resume');
    }

    test('plays, and has the last move after leaving and returning by a link, and after a reload', async () => {
      await tab.goto(site.url);
      await eventually(() => read('status'), 'ready');
      await tab.evaluate(() => void (document.querySelector('mine-board').seed = 'journey'));
      await playCell(40);
      for (const nth of [0, 1]) {
        await flagMine(nth);
        const record = await read('record');
        await tab.goto(`${site.url}elsewhere.html`);
        await press('a', 'Return');
        await isBackWith(record);
      }
      await flagMine(2);
      const record = await read('record');
      await tab.reload();
      await isBackWith(record);
    });

    test('wins, and History has the game after a reload', async () => {
      const { mined } = (await read('record')).layout;
      await press('button', 'Dig');
      const covered = () =>
        tab.evaluate(() =>
          [...document.querySelector('mine-board').shadowRoot.querySelectorAll('[part~=cell]')].flatMap(
            (cell, index) => (cell.part.contains('covered') ? [index] : []),
          ),
        );
      while ((await read('status')) === 'playing')
        await playCell((await covered()).find(cell => !mined.includes(cell)));
      assert.equal(await read('status'), 'won');
      await tab.reload();
      await eventually(() => read('status'), 'won');
      await visit('history');
      await eventually(() => count('.games a'), 1);
    });

    test('keeps an answer in a lesson', async () => {
      await visit('learn/1-2-1');
      await press('button', 'Skip to drills');
      let task;
      const readTask = () => tab.evaluate(() => document.querySelector('.task').textContent);
      await eventually(async () => /Open a safe cell|Flag a mine/.test((task = await readTask())));
      const [position, isMine] = [parsePosition(await read('position')), task.includes('mine')];
      const index = mineOdds(position).findIndex(
        (odds, at) => position.at(at) === 'covered' && odds === Number(isMine),
      );
      if (isMine) await press('.choices button', 'Flag');
      await press('[part~=cell]', '', index);
      await eventually(() => count('.task.right'), 1);
      await visit('learn');
      await tab.reload();
      await says('1 of');
    });

    test('plays a peg level across a reload, and wins it', async () => {
      await visit('home');
      await press('.peg-games .tile', 'Trail');
      await press('.levels button', 'Level 1,');
      await eventually(async () => Boolean((await read('record')).puzzle));
      const { order } = solvePegs((await read('record')).puzzle);
      for (const [done, peg] of order.entries()) {
        await press(`[data-peg="${peg}"]`);
        await eventually(movesOf, done + 1);
        if (done !== 1) continue;
        const record = await read('record');
        await tab.reload();
        await isBackWith(record);
      }
      await visit('home');
      await says('1 of 60');
    });

    test('backs up, and restores on another site', async () => {
      await visit('settings');
      await tab.evaluate(() => {
        // Each engine has its own dialogs for a download, so the file is taken from the link.
        const { createObjectURL } = URL;
        URL.createObjectURL = file => (file.text().then(text => (window.backup = text)), createObjectURL(file));
        HTMLAnchorElement.prototype.click = () => {};
      });
      await press('main button', 'Back up');
      await says('Backed up 2 finished games');
      await eventually(() => tab.evaluate(() => Boolean(window.backup)));
      const file = join(scratch, `${engine}.json`);
      writeFileSync(file, await tab.evaluate(() => window.backup));
      await tab.goto(`${other.url}#/settings`);
      await press('button', 'Restore or import');
      await eventually(() => count('[type=file]'), 1);
      await tab.chooseFile('[type=file]', file);
      await says('Added 2 games');
      await eventually(() => count('.games a'), 2);
    });

    test('reads a screenshot, and finds its safe cell', async () => {
      const file = join(scratch, `${engine}.png`);
      writeFileSync(file, (await screenshotFile(tab, ONE_TWO_ONE)).buffer);
      await visit('picture');
      await says('Choose a screenshot');
      await tab.evaluate(() => void (document.querySelector('[type=file]').hidden = false));
      await tab.chooseFile('[type=file]', file);
      await eventually(() => read('position'), `7x7x?/${ONE_TWO_ONE.join('/')}`);
      await press('button', 'Is there a safe cell?');
      await says('Safe: row');
    });

    test('launches and plays with the server gone', async () => {
      await tab.goto(`${site.url}#/settings`);
      await says('works offline here');
      await tab.goto('about:blank');
      await site.stop();
      await tab.goto(site.url);
      await press('.tile', 'Intermediate');
      await eventually(() => read('cols'), 16);
      await playCell(100);
      await visit('history');
      await eventually(() => count('.games a'), 2);
    });
  });
