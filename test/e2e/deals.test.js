import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseCode } from '../../src/app/given/link.ts';
import { mineOdds } from '../../src/mines/index.ts';
import { button, eventually, goTo, useApp } from './support/app.js';
import { begin, board, faces, lose, parts, read, reload } from './support/boards.js';
import { choose, chooseLevel, openThinking } from './support/player.js';

const app = useApp();

const settingsOf = async page => (await read(page, 'record')).settings;

async function chooseDeal(page, name) {
  await openThinking(page);
  await page
    .getByRole('dialog')
    .getByRole('button', { name: new RegExp(`^${name} `) })
    .click();
}

test('a new player’s Beginner is easy until they choose, or restore an earlier release’s backup', async () => {
  const page = await app.open();
  await begin(page);
  await reload(page);
  await button(page, 'New').click();
  assert.equal((await settingsOf(page)).grade, 'easy');
  await chooseLevel(page, 'Master');
  assert.equal((await settingsOf(page)).grade, undefined);
  await chooseDeal(page, 'Hard');
  await begin(page);
  await parts(page, 'status').getByText('Hard').waitFor();
  await lose(page);
  await goTo(page, 'History');
  await button(page, 'Master · No guess · Hard').waitFor();

  const earlier = await app.open();
  await choose(earlier, 'Open a link or file');
  await earlier.getByLabel('Choose a file').setInputFiles('test/fixtures/backup-format-1.json');
  await earlier.getByText(/^Added /).waitFor();
  await chooseLevel(earlier, 'Beginner');
  assert.equal((await settingsOf(earlier)).grade, undefined);
});

test('a forgiving game survives a reload after its mines have moved, and its link promises nothing', async () => {
  const page = await app.open('mines', { permissions: ['clipboard-read', 'clipboard-write'] });
  await chooseDeal(page, 'Forgiving');
  await eventually(async () => (await settingsOf(page)).forgiving);
  // From the corner this seed shows one number, so the next move is a guess.
  const { codes, layout } = await board(page).evaluate(async element => {
    Object.assign(element, { level: 'expert', seed: '0' });
    await element.reveal(0, 0);
    return { codes: Array.from({ length: 480 }, (_, cell) => element.visible.at(cell)), layout: element.record.layout };
  });
  const odds = mineOdds({ width: 30, height: 16, mines: 99, at: cell => codes[cell] });
  const mine = layout.mined.find(cell => odds[cell] < 1);
  await parts(page, 'cell').nth(mine).click();
  await parts(page, 'status').getByText('Forced guess').waitFor();
  const [before, record] = [await faces(page), await read(page, 'record')];
  await reload(page);
  assert.deepEqual(
    [await faces(page), (await read(page, 'record')).layout, (await read(page, 'record')).id],
    [before, record.layout, record.id],
  );
  await choose(page, 'Share this board');
  await page.getByText('The link is copied.').waitFor();
  const code = (await page.evaluate(() => navigator.clipboard.readText())).split('play/')[1];
  assert.deepEqual(
    [parseCode(code), record.layout.mined.includes(mine)],
    [{ layout: record.layout, noGuess: false }, false],
  );
});
