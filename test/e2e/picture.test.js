// From a screenshot to an answer, in the app.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { crc32 } from 'node:zlib';
import { serve } from '../../scripts/serve.js';
import { ONE_TWO_ONE as ROWS, screenshotFile } from '../support/screenshots.js';
import { APP, button, controlled, eventually, PHONE, stored, useApp } from './support/app.js';
import { cellAt, centreOf, parts, read } from './support/boards.js';
import { backupFile, link, visit } from './support/player.js';

const app = useApp({ installable: true });

/** Flags wall in the corner, so only the count of mines can tell of it. */
const GUESS = ['000000', '000000', '000122', '0013FF', '002FFH', '002FHH'];

const send = (page, type, { name, mimeType, buffer }) =>
  page.evaluate(
    ([type, name, mimeType, base64]) => {
      const data = new DataTransfer();
      data.items.add(new File([Uint8Array.from(atob(base64), char => char.charCodeAt(0))], name, { type: mimeType }));
      const Event = type === 'paste' ? ClipboardEvent : DragEvent;
      document.body.dispatchEvent(new Event(type, { clipboardData: data, dataTransfer: data, bubbles: true }));
    },
    [type, name, mimeType, buffer.toString('base64')],
  );

const positionIs = (page, header, rows) => eventually(() => read(page, 'position'), [header, ...rows].join('/'));
const placesOf = (page, part) =>
  parts(page, part).evaluateAll(cells =>
    cells.map(cell => `${cell.ariaColIndex - 1},${cell.parentElement.ariaRowIndex - 1}`),
  );
const choose = (page, name) => button(page.getByRole('dialog'), name).click();

async function check(rows, options) {
  const page = await app.open('picture', { serviceWorkers: 'block', ...options });
  await page.locator('[type=file]').setInputFiles(await screenshotFile(page, rows));
  await page.locator('check-screen').waitFor();
  return page;
}

test('offline, a pasted picture is read, corrected and explained truly, and is neither stored nor sent', async context => {
  const site = await serve(APP);
  context.after(() => site.stop());
  const page = await app.open('home', { site, permissions: ['clipboard-read', 'clipboard-write'] });
  await controlled(page);
  await site.stop();
  await page.reload();
  await page.locator('home-screen h1').waitFor({ state: 'attached' });
  const before = await stored(page);
  const { buffer } = await screenshotFile(page, ROWS.with(2, '0113110'));
  await page.evaluate(
    bytes =>
      navigator.clipboard.write([
        new ClipboardItem({ 'image/png': new Blob([new Uint8Array(bytes)], { type: 'image/png' }) }),
      ]),
    [...buffer],
  );
  await page.keyboard.press('ControlOrMeta+v');
  await page.getByText('No layout fits the ringed numbers').waitFor();
  assert.ok((await placesOf(page, 'conflict')).includes('3,2'));
  await cellAt(page, 3, 2).click();
  await choose(page, '2');
  await positionIs(page, '7x7x?', ROWS);
  await page.getByText('7×7, and the numbers fit.').waitFor();
  await button(page, 'Is there a safe cell?').click();
  await page.getByRole('heading', { name: /^Safe: row/ }).waitFor();
  const [safe] = await placesOf(page, 'asked');
  assert.ok(['2,4', '4,4', '3,3'].includes(safe), safe);
  await parts(page, 'message').waitFor();
  assert.deepEqual(await stored(page), before);
  await page.reload();
  await button(page, 'Choose a screenshot').waitFor();
});

test('a correction is offered for the cells that look alike, and a wrong flag is named', async () => {
  const page = await check(ROWS.with(4, '13HHH31').with(3, '01HFH10'), PHONE);
  await cellAt(page, 1, 4).tap();
  await choose(page, '2');
  await eventually(() => placesOf(page, 'guess'), ['5,4']);
  await button(page, 'Also correct the 1 ringed cell like it').click();
  await positionIs(page, '7x7x?', ROWS.with(3, '01HFH10'));
  await button(page, 'Is there a safe cell?').click();
  await page.getByRole('heading', { name: 'Wrong flag: row 4, column 4' }).waitFor();
  assert.deepEqual(await placesOf(page, 'asked'), ['3,3']);
});

test('the counter’s figure settles what no number could, and nothing is proved from an edge that goes on', async () => {
  const page = await check(GUESS);
  const ask = async said => {
    await button(page, 'Is there a safe cell?').click();
    await page.getByText(said).first().waitFor();
    await page.keyboard.press('Escape');
  };
  await ask(/No cell is proved safe.\s+One would be if the counter of mines showed 0\./);
  await page.getByRole('button', { name: /^Mines/ }).click();
  await page.getByLabel('Mines left on its counter').fill('x');
  await choose(page, 'Apply');
  await page
    .getByRole('alert')
    .getByText(/from -5 to 30/)
    .waitFor();
  await page.getByLabel('Mines left on its counter').fill('0');
  await choose(page, 'Apply');
  await positionIs(page, '6x6x5', GUESS);
  await ask(/^\s*Safe: row/);
  await page.getByRole('button', { name: /^Edges/ }).click();
  await page.getByLabel('It goes on to the right').check();
  await choose(page, 'Done');
  await positionIs(
    page,
    '7x6x?',
    GUESS.map(row => `${row}X`),
  );
  await page.getByRole('button', { name: /^Mines/ }).click();
  await page.getByText('The number of mines helps only with the whole board').waitFor();
  await choose(page, 'Close');
  await button(page, 'Analysis board').click();
  await page.locator('analysis-screen').waitFor();
  await page.reload();
  await positionIs(
    page,
    '7x6x?',
    GUESS.map(row => `${row}X`),
  );
  await button(page, 'Size, mines').click();
  await page.getByLabel('Mines', { exact: true }).fill('8');
  await choose(page, 'Apply');
  await positionIs(
    page,
    '7x6x8',
    GUESS.map(row => `${row}H`),
  );
});

test('a picture that cuts its board says so, and takes no cut side for an edge', async () => {
  const page = await app.open('picture', { serviceWorkers: 'block' });
  const rows = ROWS.map(row => `${row}${row[6] === 'H' ? 'HH' : '00'}`);
  await send(page, 'drop', await screenshotFile(page, rows, { margins: [90, 110, -60, 60] }));
  await page.getByText('The picture may cut the board').waitFor();
  await positionIs(
    page,
    '8x7x?',
    ROWS.map(row => `${row}X`),
  );
});

test('a frame that is dragged around a part of the picture is read at the size that is given', async () => {
  const page = await check(ROWS);
  await button(page, 'Move the frame').click();
  await button(page, 'Done').click();
  await positionIs(page, '7x7x?', ROWS);
  await button(page, 'Move the frame').click();
  const frame = await page.locator('frame-screen rect').boundingBox();
  const corner = await centreOf(button(page, 'A corner of the frame').first());
  await page.mouse.move(corner.x, corner.y);
  await page.mouse.down();
  await page.mouse.move(corner.x - 3, corner.y + frame.height / 7 + 4, { steps: 3 });
  await page.mouse.up();
  await page.getByLabel('Rows').fill('6');
  await button(page, 'Read it').click();
  await page.locator('check-screen').waitFor();
  await positionIs(page, '7x7x?', ROWS.with(0, 'XXXXXXX'));
});

test('a picture with no board, a cut file, a vast picture and a large file each get their cause', async () => {
  const page = await app.open('mines', { serviceWorkers: 'block' });
  const file = await screenshotFile(page, ROWS);
  // Only its header is vast, so it could not be refused so by decoding it.
  const vast = Buffer.from(file.buffer);
  vast.writeUInt32BE(9000, 16);
  vast.writeUInt32BE(5000, 20);
  vast.writeUInt32BE(crc32(vast.subarray(12, 29)), 29);
  for (const [buffer, said] of [
    [file.buffer.subarray(0, file.buffer.length / 2), 'That picture is cut short or damaged'],
    [vast, 'That picture is 9000×5000, which is over 40 megapixels.'],
    [Buffer.concat([file.buffer, Buffer.alloc(2 ** 24)]), /17 MB.*16 MB/],
  ]) {
    await send(page, 'drop', { ...file, buffer });
    await page.getByText(said).first().waitFor({ state: 'attached' });
  }
  assert.match(page.url(), /#\/mines$/);
  await send(page, 'paste', { name: 'icon', mimeType: '', buffer: readFileSync('public/icons/icon-192.png') });
  await page.getByText('No board with a number on it was found').waitFor();
  await page.getByLabel('Columns').waitFor();
});

test('the service worker takes a share of a picture or a link, hands it over once, and refuses a backup', async () => {
  const page = await app.open('home');
  await controlled(page);
  const { action, method, enctype, params } = JSON.parse(readFileSync(`${APP}/manifest.webmanifest`)).share_target;
  const share = async fill => {
    await page.goto('about:blank');
    await page.setContent(`<form action="${new URL(action, app.site.url)}" method="${method}" enctype="${enctype}">
      <input name="${params.text}"><input type="file" name="${params.files[0].name}"><button>Share</button></form>`);
    await fill();
    await page.getByText('Share').click();
  };
  const file = await screenshotFile(page, ROWS);
  await share(() => page.locator('[type=file]').setInputFiles(file));
  await page.locator('check-screen').waitFor();
  await positionIs(page, '7x7x?', ROWS);
  await visit(page, 'shared');
  await page.getByText('What you shared did not arrive.').waitFor();
  await share(() =>
    page
      .locator('input')
      .first()
      .fill(`Try this: https://example.com/#/${link('*../.../..*')}`),
  );
  await page.locator('mines-screen').waitFor();
  await eventually(() => read(page, 'cols'), 3);
  await share(() => page.locator('[type=file]').setInputFiles(backupFile({})));
  await page.getByText('A backup cannot be shared to the app.').waitFor();
  assert.ok(!app.site.sent.some(path => path.endsWith('/share')));
});

test('on the analysis board a finger paints, Undo takes back the whole drag, and earlier positions are kept', async () => {
  const page = await app.open('settings', { ...PHONE, serviceWorkers: 'block' });
  await stored(page, { settings: { format: 1, values: { board: { width: 5, height: 3, mines: 2 } } } });
  await page.reload();
  await visit(page, 'analyse');
  await positionIs(page, '5x3x2', ['HHHHH', 'HHHHH', 'HHHHH']);
  await page.locator('.brushes').getByRole('button', { name: '0', exact: true }).tap();
  const session = await page.context().newCDPSession(page);
  const cellsAt = async (...places) => Promise.all(places.map(place => centreOf(cellAt(page, ...place))));
  const drag = async (...places) => {
    for (const [index, point] of (await cellsAt(...places)).entries())
      await session.send('Input.dispatchTouchEvent', {
        type: index ? 'touchMove' : 'touchStart',
        touchPoints: [point],
      });
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  };
  await page.evaluate(() => (document.querySelector('mine-board').orientation = 'fixed'));
  await eventually(() => parts(page, 'board').getAttribute('aria-colcount'), '5');
  await page.keyboard.press('Shift');
  await drag([0, 0], [2, 0], [4, 0]);
  await positionIs(page, '5x3x2', ['00000', 'HHHHH', 'HHHHH']);
  await drag([0, 1], [0, 2], [1, 2]);
  await positionIs(page, '5x3x2', ['00000', '0HHHH', '00HHH']);
  await button(page, 'Undo').click();
  await positionIs(page, '5x3x2', ['00000', 'HHHHH', 'HHHHH']);
  await button(page, 'Size, mines').click();
  await page.getByRole('button', { name: /^Intermediate/ }).click();
  await eventually(() => read(page, 'mines'), 40);
  await page.waitForURL(/16x16x40/);
  await eventually(async () => 'note:analysed' in (await stored(page)));
  await page.reload();
  await button(page, 'Size, mines').click();
  await choose(page, '5×3');
  await positionIs(page, '5x3x2', ['00000', 'HHHHH', 'HHHHH']);
});
