// A hurried player presses nothing that they have not seen.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, eventually, PHONE, setHidden, stored, useApp, thorough } from './support/app.js';
import { begin, board, cellAt, cellOf, centreOf, parts, read, reload, saved } from './support/boards.js';
import { task } from './support/learn.js';
import { chooseLevel, link, movesOn, visit } from './support/player.js';
import { openWithHistory, tour } from './support/tour.js';

const app = useApp();

/** Real input with given times, so that a busy machine cannot part the two presses of a double one. */
async function handsOn(page) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, timestamp, ...touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
  async function twice(press) {
    const start = Date.now() / 1000;
    await press(start - 0.15);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await press(start);
  }
  const tapAt = point => async time => (await touch('touchStart', time, point), touch('touchEnd', time + 0.01));
  const enter = async timestamp => {
    for (const type of ['keyDown', 'keyUp'])
      await session.send('Input.dispatchKeyEvent', {
        type,
        timestamp,
        key: 'Enter',
        text: '\r',
        windowsVirtualKeyCode: 13,
      });
  };
  return { touch, doubleTap: point => twice(tapAt(point)), doubleEnter: () => twice(enter) };
}

/** Counts the presses that get past the guard, as `pressed`. While `holding`, they go no further. */
const countPresses = page =>
  page.evaluate(() => {
    window.pressed = 0;
    const count = event => {
      if (!event.composedPath().some(node => node.matches?.('button, a, summary'))) return;
      window.pressed++;
      if (window.holding) event.stopPropagation();
      if (window.holding) event.preventDefault();
    };
    addEventListener('click', count, true);
  });

const takeCount = page => page.evaluate(() => [window.pressed, (window.pressed = 0)][0]);

test(
  'in every state of the tour, a double tap or a double Enter presses each control once, unless it repeats',
  thorough(),
  async () => {
    const page = await openWithHistory(app, {}, PHONE);
    const { doubleTap, doubleEnter } = await handsOn(page);
    await countPresses(page);
    const [tried, wrong, repeating] = [new Set(), [], new Set()];
    await tour(page, async state => {
      await page.evaluate(() => (window.holding = true));
      const scope = (await page.locator('dialog[open]').count()) ? page.locator('dialog[open]') : page;
      const all = scope.locator('button:visible:enabled, a:visible, summary:visible');
      const controls = await all.elementHandles();
      const names = await page.evaluate(
        all => all.map(each => (each.ariaLabel ?? each.textContent).replace(/[\d\s]+/g, ' ').trim()),
        controls,
      );
      for (const [index, name] of names.entries()) {
        const { point, repeats } = await controls[index].evaluate((control, isNew) => {
          if (isNew) control.scrollIntoView({ block: 'nearest' });
          const { x, y, width, height } = control.getBoundingClientRect();
          const point = { x: x + width / 2, y: y + height / 2 };
          const isOnTop = control.contains(control.getRootNode().elementFromPoint?.(point.x, point.y));
          return {
            point: isNew && control.isConnected && isOnTop && point,
            repeats: control.hasAttribute('data-repeats'),
          };
        }, !tried.has(name));
        if (!point) continue;
        tried.add(name);
        await takeCount(page);
        await doubleTap(point);
        await controls[index].focus();
        await doubleEnter();
        if (repeats) repeating.add(name);
        if ((await takeCount(page)) !== (repeats ? 4 : 2)) wrong.push(`${state}: ${name}`);
        await controls[index].evaluate(control => control.blur());
      }
      await page.keyboard.press('Shift');
      await page.evaluate(() => (window.holding = false));
    });
    assert.deepEqual(wrong, []);
    assert.ok(tried.size > 120, `${tried.size}`);
    assert.deepEqual([...repeating].sort(), [
      'Earlier month',
      'Later month',
      'Next guess',
      'Next move',
      'Previous move',
      'Redo',
      'Undo',
      'Undo the last try',
    ]);
  },
);

test('the whole tour can be taken by double taps, and the second presses nothing', thorough(), async context => {
  const page = await openWithHistory(app, {}, PHONE);
  const { doubleTap } = await handsOn(page);
  await countPresses(page);
  const twice = [];
  const Locator = Object.getPrototypeOf(page.locator('a'));
  context.mock.method(Locator, 'click', async function () {
    await this.tap({ trial: true });
    await page.keyboard.press('Shift');
    await takeCount(page);
    await doubleTap(await centreOf(this));
    if ((await takeCount(page)) > 1) twice.push(String(this));
  });
  await tour(page, () => {});
  assert.deepEqual(twice, []);
});

test('on 60×60 in Fit, a double tap or click zooms and digs nothing', async () => {
  const page = await app.open('mines', PHONE);
  const { doubleTap } = await handsOn(page);
  await board(page).evaluate(element => Object.assign(element, { cols: 60, rows: 60, mines: 400 }).updateComplete);
  for (const twice of [doubleTap, ({ x, y }) => page.mouse.dblclick(x, y, { delay: 30 })]) {
    await page.keyboard.press('0');
    await eventually(async () => (await parts(page, 'board').boundingBox()).width <= 390);
    await twice(await centreOf(parts(page, 'board')));
    await eventually(async () => (await parts(page, 'board').boundingBox()).width > 390);
    assert.deepEqual([await read(page, 'status'), await parts(page, 'pressed').count()], ['ready', 0]);
    await board(page).evaluate(element => element.flag(0, 0));
    assert.equal((await read(page, 'record')).layout, null);
  }
});

test('the tick and the view stay when the wrong flag that a hint names is taken off', async () => {
  const page = await app.open('mines', PHONE);
  await chooseLevel(page, 'Expert');
  await begin(page);
  const hint = () =>
    board(page).evaluate(async element => {
      while (!element.shadowRoot.querySelector('[part~=safe]')) await element.hint();
      return [...element.shadowRoot.querySelectorAll('[part~=cell]')].findIndex(cell => cell.part.contains('safe'));
    });
  const cell = parts(page, 'cell').nth(await hint());
  await page.keyboard.press('Escape');
  await cell.click({ button: 'right' });
  await hint();
  await page.clock.install();
  const flagged = parts(page, 'safe').and(parts(page, 'flagged')).first();
  const { width } = await flagged.boundingBox();
  await flagged.click({ button: 'right' });
  await page.clock.runFor(5000);
  assert.equal((await parts(page, 'safe').first().boundingBox()).width, width);
});

test('the first tap anywhere on a shared board opens its marked cell', async () => {
  const page = await app.open(link('..*./..../*...', 0), PHONE);
  await cellAt(page, 2, 0).tap();
  await eventually(async () => (await read(page, 'record')).moves, [[0, 'reveal', 0]]);
});

test('a double tap on a mine of a shared board opens only the marked cell', async () => {
  const page = await app.open(link('..../..../*.*./....', 0), PHONE);
  await (await handsOn(page)).doubleTap(await centreOf(cellAt(page, 2, 2)));
  await parts(page, 'open').first().waitFor();
  assert.deepEqual(await read(page, 'status'), 'playing');
});

test('in the tutorial, a double tap or a double Enter takes one step', async () => {
  const page = await app.open('learn/tutorial', PHONE);
  const hands = await handsOn(page);
  await hands.doubleTap(await centreOf(cellAt(page, 0, 0)));
  await task(page, 'Flag the mine');
  assert.equal(await page.getByText('open already').count(), 0);
  for (const key of ['ArrowDown', 'ArrowDown', 'End', 'ArrowLeft', 'ArrowLeft', 'f', 'ArrowRight'])
    await page.keyboard.press(key);
  await task(page, 'Open the safe cell');
  await hands.doubleEnter();
  await task(page, 'Chord');
});

test('a game that was hidden for more than a moment comes back paused, but not from a glance or a reload', async () => {
  const context = await app.context(PHONE);
  await context.clock.install();
  const page = await app.open('mines', { context });
  const { layout } = await begin(page);
  const hideFor = async ms => {
    await page.clock.setFixedTime(1e12);
    await setHidden(page, true);
    await page.clock.setFixedTime(1e12 + ms);
    await setHidden(page, false);
    return read(page, 'paused');
  };
  assert.equal(await hideFor(300), false);
  await reload(page);
  assert.equal(await read(page, 'paused'), false);
  const { x, y } = await centreOf(await cellOf(page, layout.mined[0]));
  assert.equal(await hideFor(60_000), true);
  await page.touchscreen.tap(x, y);
  assert.equal(await movesOn(page), 1);
});

test('a thumb that rolls within one large cell has tapped it, and one that leaves it has not', async () => {
  const page = await app.open(link('..*./..../*...', 0), PHONE);
  await parts(page, 'start').tap();
  const { touch } = await handsOn(page);
  const roll = async (cell, by) => {
    const [{ x, y }, time] = [await centreOf(cell), Date.now() / 1000];
    await touch('touchStart', time, { x, y: y - 8 });
    for (const share of [0.5, 1]) await touch('touchMove', time + share / 20, { x, y: y - 8 + by * share });
    await touch('touchEnd', time + 0.1);
  };
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await roll(cellAt(page, 3, 0), 70);
  await roll(cellAt(page, 1, 2), 15);
  await roll(cellAt(page, 3, 0), 22);
  await eventually(async () => (await read(page, 'record')).moves.map(move => move[2]), [0, 9, 3]);
});

test('a number with too many flags shows that it is broken, until one is taken off', async () => {
  const page = await app.open(link('..*./..../*...', 0));
  await parts(page, 'start').click();
  for (const y of [0, 1]) await cellAt(page, 2, y).click({ button: 'right' });
  assert.deepEqual(await parts(page, 'broken').allTextContents(), ['11, too many flags']);
  await cellAt(page, 2, 1).click({ button: 'right' });
  assert.equal(await parts(page, 'broken').count(), 0);
});

test('in a lesson, a double press turns one page and answers nothing, and Flag does not carry over', async () => {
  const page = await app.open('learn/single', PHONE);
  const { doubleTap, doubleEnter } = await handsOn(page);
  await doubleEnter();
  await task(page, 'Example, 2 of 3');
  await doubleTap(await centreOf(button(page, 'Back')));
  await task(page, 'Example, 1 of 3');
  await doubleTap(await centreOf(button(page, 'Skip to drills')));
  await task(page, 'Flag a mine');
  assert.equal((await stored(page)).learning, undefined);
  await button(page, 'Flag').click();
  await button(page, 'Show me').click();
  await parts(page, 'message').waitFor();
  await eventually(
    async () => (
      await page.keyboard.press('Shift'),
      await page.keyboard.press('Enter'),
      page.locator('.explaining').count()
    ),
    0,
  );
  await button(page, 'Next').click();
  await task(page, 'Open a safe cell');
  assert.equal(await read(page, 'tap'), 'reveal');
});

test('an Enter that comes just after a run has ended leaves its result', async () => {
  const context = await app.context();
  await context.clock.install();
  const page = await app.open('learn/run', { context });
  await button(page, 'Start').click();
  await task(page, 'Open a safe cell');
  await page.clock.pauseAt(Date.now() + 600_000);
  await task(page, 'Time is up');
  await page.keyboard.press('Enter');
  await page.clock.runFor(2000);
  assert.equal(await page.getByText('You solved 0.').count(), 1);
  for (const key of ['Shift', 'Enter']) await page.keyboard.press(key);
  await task(page, 'Open a safe cell');
});

test('in Review on a small phone, an explanation leaves Expert the same way up', async () => {
  const page = await openWithHistory(app, {}, { ...PHONE, viewport: { width: 360, height: 740 } });
  await visit(page, 'review/expert-6');
  await page.locator('.timeline i').first().waitFor();
  const columns = () =>
    page
      .evaluate(() => new Promise(requestAnimationFrame))
      .then(() => parts(page, 'board').getAttribute('aria-colcount'));
  const before = await columns();
  await button(page, 'Show why').tap();
  await page.locator('.deck').waitFor({ state: 'hidden' });
  assert.deepEqual([await columns(), await columns(), await columns()], [before, before, before]);
});

test('the disguise says the way back until it has been taken, and a key that has a use never brings it', async () => {
  const page = await app.open('learn/1-2');
  const wayBack = page.getByText('press Escape or tap the heading');
  for (const key of 'wwuu33') await page.keyboard.press(key);
  assert.equal(await page.locator('.document').count(), 0);
  for (const key of 'jj') await page.keyboard.press(key);
  await wayBack.waitFor();
  await page.keyboard.press('Escape');
  await eventually(async () => 'note:leftDisguise' in (await stored(page)));
  await visit(page, 'mines');
  await page.reload();
  await parts(page, 'board').waitFor();
  await saved(page);
  for (const key of 'jj') await page.keyboard.press(key);
  await page.locator('.document').waitFor();
  await wayBack.waitFor({ state: 'detached' });
});
