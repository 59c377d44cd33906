// Drives two tabs through random steps, and after each holds storage to what the steps so far allow.
// FLAGSTONE_STEPS and FLAGSTONE_SEEDS make a longer run: FLAGSTONE_STEPS=300 FLAGSTONE_SEEDS=a,b,c
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seededRandom } from '../../src/core/random.ts';
import { button, eventually, goTo, setHidden, stored, useApp } from './support/app.js';
import { board, parts, read } from './support/boards.js';
import { Ledger } from './support/ledger.js';
import {
  backUp,
  dismissNotices,
  fillStorage,
  link,
  restoreHere,
  stallStorage,
  storageThatFills,
  visit,
} from './support/player.js';

const { FLAGSTONE_STEPS = 60, FLAGSTONE_SEEDS = 'b' } = process.env;
const LINKS = [link('..*../...../*...*/..*..', 0), link('...*./*..../..*../....*', 0)];

const app = useApp();

async function showMines(page) {
  await visit(page, 'mines');
  await parts(page, 'board').waitFor();
}

async function showHistory(page) {
  await goTo(page, 'History');
  await page.getByRole('heading', { name: 'Games' }).waitFor();
}

/** Presses one of the buttons, if there is any. */
async function pressAny(buttons, random) {
  const count = await buttons.count();
  if (count) await buttons.nth(random(count)).click();
  return count > 0;
}

/** A flag, a clear cell or a mine; or on a board that has not begun, its first cell. */
function play(page, kind, pick) {
  return board(page).evaluate(
    async (element, [kind, pick]) => {
      const { layout, settings } = element.record;
      const at = cell => [cell % settings.width, Math.floor(cell / settings.width)];
      if (element.status === 'ready') return void (await element.reveal(...at(layout?.start ?? 40)));
      const cells = [...Array(settings.width * settings.height).keys()];
      const choices = cells.filter(cell => layout.mined.includes(cell) === (kind !== 'clear'));
      await element[kind === 'flag' ? 'flag' : 'reveal'](...at(choices[pick % choices.length]));
    },
    [kind, pick],
  );
}

async function follow(page, route) {
  await visit(page, route);
  await page.waitForURL(/#\/mines$/);
}

async function playSome({ page, random }) {
  for (let moves = 1 + random(3); moves; moves--) await play(page, random(2) ? 'flag' : 'clear', random(999));
}

async function setFrozen(page, frozen) {
  if (frozen) await setHidden(page, true);
  const session = await page.context().newCDPSession(page);
  await session.send('Page.setWebLifecycleState', { state: frozen ? 'frozen' : 'active' });
  if (!frozen) await setHidden(page, false);
}

/** A tab goes away with its last moves unstored. They must be stored without it, and the other tab's too. */
async function beAway(world, setAway) {
  const { page, other, ledger, state } = world;
  const release = await stallStorage(page);
  await playSome(world);
  const played = await read(page, 'record');
  await setAway(true);
  await release();
  await playSome({ ...world, page: other });
  const records = [played, await read(other, 'record')];
  if (!state.full) await eventually(async () => ledger.lacks(await stored(other), records), []);
  await setAway(false);
  await board(page).evaluate(element => element.resume());
}

/** Each step starts and ends on Mines. The number is its weight. */
const STEPS = {
  play: [8, playSome],
  lose: [1, ({ page, random }) => play(page, 'mine', random(999))],
  new: [
    3,
    async ({ page, ledger }) => {
      ledger.replaced(await read(page, 'record'));
      await button(page, 'New').click();
    },
  ],
  undo: [2, ({ page, random }) => pressAny(button(page, 'Undo new game'), random)],
  resume: [2, ({ page, random }) => showHistory(page).then(() => pressAny(button(page, 'Resume'), random))],
  'move it here': [2, ({ page, random }) => pressAny(button(page, 'Move it here'), random)],
  delete: [
    2,
    async ({ page, random, ledger }) => {
      await showHistory(page);
      if (await pressAny(page.getByRole('button', { name: /^Delete/ }), random)) ledger.deletedOne();
    },
  ],
  'undo deletion': [1, ({ page, random }) => pressAny(button(page, 'Undo'), random)],
  'back up': [1, async ({ page, backups }) => backups.push(await backUp(page))],
  restore: [
    2,
    async ({ page, random, backups, ledger }) => {
      if (!backups.length) return;
      const backup = backups[random(backups.length)];
      ledger.restored(backup);
      await restoreHere(page, backup);
    },
  ],
  daily: [2, ({ page }) => follow(page, 'daily')],
  link: [2, ({ page, random }) => follow(page, LINKS[random(LINKS.length)])],
  reload: [2, ({ page }) => page.reload()],
  'choose a setting': [
    1,
    async ({ page, ledger }) => {
      if (!(await pressAny(button(page, 'Flag'), () => 0))) return;
      ledger.chose({ tap: await read(page, 'tap') });
    },
  ],
  'hide a while': [2, world => beAway(world, hidden => setHidden(world.page, hidden))],
  'freeze a while': [2, world => beAway(world, frozen => setFrozen(world.page, frozen))],
  'play through a stall': [
    2,
    async world => {
      const { page, other, random, ledger } = world;
      const release = await stallStorage(page);
      await Promise.all([playSome(world), play(other, 'flag', 0)]);
      const played = await read(page, 'record');
      const ending = random(8);
      if (ending === 0) await page.getByText('Games are not being saved').first().waitFor({ state: 'attached' });
      if (ending > 4) await page.reload({ waitUntil: 'commit' });
      await release();
      if (!world.state.full) await eventually(async () => ledger.lacks(await stored(other), [played]), []);
    },
  ],
  'fill or free storage': [
    2,
    async ({ page, random, state }) => {
      state.full = !state.full && !random(2);
      await fillStorage(page, state.full);
    },
  ],
};

const WEIGHTED = Object.entries(STEPS).flatMap(([name, [weight]]) => Array(weight).fill(name));

for (const seed of FLAGSTONE_SEEDS.split(',')) {
  test(`two tabs lose no move, no time and no setting, and give a game one result (seed ${seed})`, async () => {
    const context = await app.context();
    await context.addInitScript(storageThatFills);
    const pages = [await app.open('mines', { context }), await app.open('mines', { context })];
    const world = { random: seededRandom(seed), ledger: new Ledger(), backups: [], state: { full: false } };
    const steps = [];
    try {
      while (steps.length < FLAGSTONE_STEPS) {
        const [tab, name] = [world.random(2), WEIGHTED[world.random(WEIGHTED.length)]];
        const page = pages[tab];
        steps.push(`${'AB'[tab]} ${name}`);
        // Notices pile up over the page, so they stay only for the steps that answer one.
        if (!['move it here', 'undo deletion'].includes(name)) await dismissNotices(page);
        await STEPS[name][1]({ ...world, page, other: pages[1 - tab] });
        await showMines(page);
        const onBoards = () => Promise.all(pages.map(each => read(each, 'record')));
        if (!world.state.full)
          await eventually(async () => world.ledger.lacks(await stored(page), await onBoards()), []);
        world.ledger.check(await stored(page));
      }
    } catch (error) {
      assert.fail(`After ${steps.length} steps, ending ${steps.slice(-25).join(', ')}:\n${error.stack}`);
    }
    assert.ok(world.ledger.gamesSeen > 3);
  });
}
