import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { serve } from '../../scripts/serve.js';
import { APP, button, eventually, goTo, PHONE, useApp } from './support/app.js';
import { board, cellAt, centreOf, parts, read, reload } from './support/boards.js';
import { shareThatDiffers } from './support/pictures.js';
import { chooseLevel, unfoldSettings } from './support/player.js';

const app = useApp();
const HOLD_MS = 350;
const moves = async page => (await read(page, 'record')).moves.map(([, type, cell]) => `${type} ${cell}`);
const shifted = ({ x, y }, dx, dy = 0) => ({ x: x + dx, y: y + dy });
const scrollOf = page => parts(page, 'board').evaluate(grid => grid.parentElement.scrollTop);
const pitchOf = async page => (await parts(page, 'cell').first().boundingBox()).width;

/** Real touches, over the DevTools protocol. */
async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  const send =
    type =>
    (...points) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map((point, id) => ({ id, ...point })) });
  const touch = {
    down: send('touchStart'),
    move: send('touchMove'),
    up: send('touchEnd'),
    cancel: send('touchCancel'),
  };
  // Sent together, so that a busy machine cannot stretch a tap into a hold.
  touch.tap = point => Promise.all([touch.down(point), touch.up()]);
  return touch;
}

/** A phone showing a board whose first row is mines, so that the second is all numbers. */
async function phone(columns = 9, rows = 9) {
  const page = await app.open('mines', PHONE);
  await board(page).evaluate(
    (element, [width, height]) => {
      const layout = { width, height, mined: Array.from({ length: width }, (_, cell) => cell) };
      element.load({
        ...element.record,
        id: 'touch',
        origin: 'shared',
        layout,
        settings: { ...element.record.settings, width, height, mines: width, fixed: true, noGuess: false },
      });
    },
    [columns, rows],
  );
  await board(page).evaluate(element => element.updateComplete.then(() => element.updateComplete));
  return { page, touch: await fingersOn(page), at: (x, y) => centreOf(cellAt(page, x, y)) };
}

/** In Flag mode a tap presses no cell in, so one that is pressed is about to be dug. */
async function holdUntilArmed(page, touch, point) {
  await touch.down(point);
  await parts(page, 'pressed').waitFor();
}

test('a slow two-second pan, from a covered cell or a number, scrolls and changes nothing', async () => {
  const { page, touch, at } = await phone(30, 60);
  await board(page).evaluate(element => element.reveal(5, 1));
  for (const [start, direction] of [
    [await at(5, 1), 1],
    [await at(5, 12), -1],
  ]) {
    const steps = [touch.down(start)];
    for (let step = 1; step <= 40; step++)
      steps.push(sleep(step * 50).then(() => touch.move(shifted(start, 0, direction * step * 2))));
    await Promise.all(steps);
    await touch.up();
  }
  assert.deepEqual([await moves(page), (await scrollOf(page)) > 20], [['reveal 35'], true]);
});

test('sliding to another cell or a cancelled touch does nothing, and jitter still opens', async () => {
  const { page, touch, at } = await phone();
  const [first, second] = [await at(2, 1), await at(3, 1)];
  const edge = shifted(first, (second.x - first.x) / 2);
  await Promise.all([touch.down(first), touch.move(second), touch.up()]);
  await Promise.all([touch.down(shifted(edge, -4)), touch.move(shifted(edge, 4)), touch.up()]);
  await Promise.all([touch.down(first), touch.cancel()]);
  await Promise.all([touch.down(shifted(edge, -2)), touch.move(shifted(edge, 1, 3)), touch.up()]);
  await eventually(() => moves(page), ['reveal 11']);
});

test('a pinch keeps the cell under the fingers, opens nothing, and its zoom is remembered', async () => {
  const { page, touch, at } = await phone(30, 60);
  const centre = await at(6, 3);
  const spread = distance => [shifted(centre, -distance), shifted(centre, distance)];
  await touch.down(...spread(30));
  for (const distance of [36, 44, 52, 60]) await touch.move(...spread(distance));
  await eventually(() => pitchOf(page), 48);
  await touch.up(spread(60)[0]);
  await touch.up();
  const after = await at(6, 3);
  assert.ok(Math.hypot(after.x - centre.x, after.y - centre.y) < 3);
  assert.deepEqual([await moves(page), await page.evaluate(() => visualViewport.scale)], [[], 1]);
  await reload(page);
  await eventually(() => pitchOf(page), 48);
});

test('a swipe on a vast board shows the same picture before its cells are mounted as after', async () => {
  const { page, touch } = await phone(100, 100);
  const clip = { x: 0, y: 130, width: 360, height: 480 };
  await board(page).evaluate(async element => {
    const moves = [];
    for (let y = 2; y < 100; y++) for (let x = y % 3; x < 100; x += 3 + (y % 4)) moves.push([0, 'flag', 100 * y + x]);
    // A loaded game is shown at its last move, which must leave room to swipe.
    element.load({ ...element.record, id: 'flagged', moves: moves.reverse() });
    await element.reveal(1, 2);
  });
  const preview = board(page).locator('.preview');
  await preview.waitFor({ state: 'detached' });
  // With no frames of its own the board never finds the pan over.
  await page.evaluate(() => {
    const { requestAnimationFrame } = window;
    const waiting = [];
    window.requestAnimationFrame = work => waiting.push(work);
    window.thaw = () => Object.assign(window, { requestAnimationFrame }).requestAnimationFrame(waiting.at(-1));
    document.querySelector('mine-board').shadowRoot.addEventListener('scrollend', () => (window.stopped = true), true);
  });
  await touch.down({ x: 350, y: 650 });
  for (let step = 1; step <= 20; step++) await touch.move({ x: 350 - 16 * step, y: 650 - 28 * step });
  await touch.up();
  await eventually(() => page.evaluate(() => window.stopped));
  const before = await page.screenshot({ clip });
  const cellUnder = ({ x, y }) =>
    board(page).evaluate(({ shadowRoot }, [x, y]) => shadowRoot.elementFromPoint(x, y).role, [x, y]);
  assert.deepEqual([await preview.count(), await cellUnder({ x: 300, y: 500 })], [1, 'grid']);
  await page.evaluate(() => void window.thaw());
  await preview.waitFor({ state: 'detached' });
  assert.equal(await cellUnder({ x: 300, y: 500 }), 'gridcell');
  assert.ok((await shareThatDiffers(page, before, await page.screenshot({ clip }))) < 0.005);
});

test('Ctrl+wheel zooms around the pointer', async () => {
  const { page, at } = await phone(60, 60);
  const point = await at(8, 8);
  await page.mouse.move(point.x, point.y);
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, -100);
  await eventually(async () => (await pitchOf(page)) > 24);
  assert.ok(Math.abs((await at(8, 8)).x - point.x) < 3);
});

test('a hold that flags acts while the finger is down, and any release gives exactly one action', async () => {
  const { page, touch, at } = await phone();
  await touch.down(await at(0, 1));
  await eventually(() => moves(page), ['flag 9']);
  await touch.up();
  for (const [index, offset] of [-40, -5, 0, 5, 40].entries()) {
    await touch.down(await at(index + 1, 1));
    await sleep(HOLD_MS + offset);
    await touch.up();
  }
  await touch.tap(await at(8, 1));
  await eventually(
    async () => (await moves(page)).map(move => move.split(' ')[1]),
    ['9', '10', '11', '12', '13', '14', '17'],
  );
});

test('a hold that would dig is cancelled by a pan', async () => {
  const { page, touch, at } = await phone(30, 60);
  await button(page, 'Flag').tap();
  const start = await at(5, 12);
  await holdUntilArmed(page, touch, start);
  for (let step = 1; step <= 8; step++) await touch.move(shifted(start, 0, -10 * step));
  await touch.up();
  await eventually(async () => (await scrollOf(page)) > 20);
  assert.deepEqual([await moves(page), await parts(page, 'pressed').count()], [[], 0]);
});

test('two thumbs that overlap and drift are two taps, and no pinch', async () => {
  const { page, touch, at } = await phone(30, 60);
  const [left, right] = [await at(2, 1), await at(9, 1)];
  const drifted = [shifted(left, -3), shifted(right, 3)];
  await Promise.all([
    touch.down(left),
    touch.down(left, right),
    touch.move(...drifted),
    touch.up(drifted[0]),
    touch.up(),
  ]);
  await eventually(() => moves(page), ['reveal 32', 'reveal 39']);
  assert.equal(await read(page, 'zoom'), 'auto');
});

test('the hold time is a setting', async () => {
  const { page, touch, at } = await phone();
  await goTo(page, 'Settings');
  await unfoldSettings(page);
  await page.getByLabel('Hold time').fill('5000');
  await goTo(page, 'Mines');
  await eventually(() => read(page, 'holdMs'), 5000);
  await touch.down(await at(0, 1));
  await sleep(2 * HOLD_MS);
  await touch.up();
  await eventually(() => moves(page), ['reveal 9']);
});

test('the menu event that Android adds to a hold gives no menu, second flag or tap', async () => {
  const { page, touch, at } = await phone();
  const menuShown = () =>
    cellAt(page, 0, 0).evaluate(cell =>
      cell.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true })),
    );
  await touch.down(await at(0, 0));
  const shown = [await menuShown()];
  await eventually(() => moves(page), ['flag 0']);
  shown.push(await menuShown());
  await touch.up();
  await touch.tap(await at(8, 1));
  await eventually(() => moves(page), ['flag 0', 'reveal 17']);
  assert.deepEqual(shown, [false, false]);
});

test('without vibration, a hold shows a ring wider than a fingertip', async () => {
  const { page, touch, at } = await phone();
  const halo = board(page).locator('.halo');
  await halo.evaluate(element => {
    delete Navigator.prototype.vibrate;
    element.animate = (...details) => Element.prototype.animate.apply(element, details).pause();
  });
  const point = await at(4, 4);
  await touch.down(point);
  await eventually(() => halo.evaluate(element => getComputedStyle(element).opacity), '1');
  const { x, width } = await halo.boundingBox();
  assert.deepEqual([Math.abs(x + width / 2 - point.x) < 1, width], [true, 120]);
});

test('two fast taps both act, and neither they nor a drag zoom the page or select text', async () => {
  const { page, touch, at } = await phone();
  const points = [await at(3, 1), await at(4, 1)];
  await Promise.all(points.map(point => touch.tap(point)));
  await eventually(() => moves(page), ['reveal 12', 'reveal 13']);
  // Headless Chromium never zooms for a double tap, so what it would allow is read instead, from the element alone.
  const allowed = await cellAt(page, 3, 1).evaluate(cell => {
    const actions = [];
    for (let node = cell; node; node = node.parentElement) actions.push(getComputedStyle(node).touchAction);
    return actions.filter(action => action !== 'auto');
  });
  assert.deepEqual(allowed, ['pan-x pan-y', 'manipulation']);
  const last = await at(8, 3);
  await page.mouse.move(points[0].x, points[0].y);
  await page.mouse.down();
  await page.mouse.move(last.x, last.y, { steps: 4 });
  await page.mouse.up();
  assert.deepEqual(
    await board(page).evaluate(({ shadowRoot }) => [visualViewport.scale, String(shadowRoot.getSelection())]),
    [1, ''],
  );
});

test('in flag mode a tap flags, a hold digs on release, numbers chord, and the mode survives a reload', async () => {
  const { page, touch, at } = await phone();
  await button(page, 'Flag').tap();
  await holdUntilArmed(page, touch, await at(0, 1));
  assert.deepEqual(await moves(page), []);
  await touch.up();
  await eventually(() => moves(page), ['reveal 9']);
  await reload(page);
  await eventually(async () => (await pitchOf(page)) > 30);
  for (const [x, y] of [
    [0, 0],
    [1, 0],
    [0, 1],
  ])
    await touch.tap(await at(x, y));
  await eventually(() => moves(page), ['reveal 9', 'flag 0', 'flag 1', 'chord 9']);
  assert.equal(await read(page, 'status'), 'won');
});

const isWhole = page =>
  parts(page, 'board').evaluate(
    ({ parentElement: view }) => view.scrollHeight === view.clientHeight && view.scrollWidth === view.clientWidth,
  );

test('Intermediate is whole on a small phone, and Fit my screen fills it with large cells', async () => {
  const page = await app.open('mines', { ...PHONE, viewport: { width: 360, height: 640 } });
  await chooseLevel(page, 'Intermediate');
  await eventually(async () => [await pitchOf(page), await isWhole(page)], [22, true]);
  await goTo(page, 'Home');
  await page.getByRole('button', { name: /^More boards/ }).tap();
  await page.getByRole('button', { name: /^Fit my screen/ }).tap();
  await button(page, 'Custom').waitFor();
  const [grid, room] = [await parts(page, 'board').boundingBox(), await read(page, 'room')];
  assert.deepEqual(
    [(await pitchOf(page)) >= 36, await isWhole(page), room.width - grid.width < 52, room.height - grid.height < 36],
    [true, true, true, true],
  );
});

test('on small cells a press shows its cell clear of the finger, and on large ones nothing', async () => {
  const { page, touch, at } = await phone(16, 30);
  const loupe = board(page).locator('.loupe');
  await board(page).evaluate(element => (element.holdMs = 5000));
  for (const point of [await at(0, 1), await at(15, 29)]) {
    await touch.down(point);
    const { x, y, width, height } = await loupe.boundingBox();
    const gap = Math.max(x - point.x, point.x - x - width, y - point.y, point.y - y - height);
    assert.deepEqual([gap > 40, await loupe.locator(':nth-child(5)[part~=pressed]').count()], [true, 1]);
    await touch.cancel();
    await loupe.waitFor({ state: 'detached' });
  }
  const large = await phone();
  await board(large.page).evaluate(element => (element.holdMs = 5000));
  await holdUntilArmed(large.page, large.touch, await large.at(4, 4));
  assert.equal(await board(large.page).locator('.loupe').count(), 0);
});

test('a tall board is never laid on its side on an upright phone', async () => {
  const page = await app.open(`position/8x30x5/${Array(30).fill('H'.repeat(8)).join('/')}`, PHONE);
  await parts(page, 'odds').first().waitFor();
  assert.equal(await parts(page, 'board').getAttribute('aria-colcount'), '8');
});

test('Expert stands whole and upright on a phone, and keeps its game through a rotation', async () => {
  const { page, touch, at } = await phone(30, 16);
  const shape = async () => [
    await parts(page, 'board').getAttribute('aria-colcount'),
    await pitchOf(page),
    await isWhole(page),
  ];
  await eventually(shape, ['16', 23, true]);
  await touch.tap(await at(1, 5));
  await page.setViewportSize({ width: 844, height: 390 });
  await eventually(async () => (await shape())[0], '30');
  assert.deepEqual([await moves(page), await cellAt(page, 5, 1).textContent()], [['reveal 35'], '3']);
});

for (const [what, attributes] of [
  ['fits', ''],
  ['overflows only sideways', 'level="expert"'],
]) {
  test(`a board that ${what} lets a swipe and the wheel scroll its host page`, async context => {
    const html = `<meta name="viewport" content="width=device-width"><script type="module" src="embed/mine-board.js"></script><mine-board ${attributes}></mine-board><p style="height:3000px">`;
    const site = await serve(APP, { pages: { '/host.html': html } });
    context.after(() => site.stop());
    const page = await (await app.context(PHONE)).newPage();
    await page.goto(`${site.url}host.html`);
    const [touch, start] = [await fingersOn(page), await centreOf(cellAt(page, 5, 8))];
    await page.mouse.move(start.x, start.y);
    await page.mouse.wheel(0, 20);
    await eventually(() => page.evaluate(() => scrollY), 20);
    await Promise.all([
      touch.down(start),
      ...[30, 60, 90, 120].map(distance => touch.move(shifted(start, 0, -distance))),
      touch.up(),
    ]);
    await eventually(() => page.evaluate(() => scrollY > 70));
    assert.deepEqual(await moves(page), []);
  });
}
