import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, eventually, goTo, stored, useApp } from './support/app.js';
import { begin, read, saved } from './support/boards.js';
import { backUp, choose, chooseLevel, idOf, openLevel, playAndSave, restoreHere } from './support/player.js';

const app = useApp();
const rulesOn = async page => [await read(page, 'cols'), await read(page, 'noGuess')];

async function chooseExpertClassic(page) {
  await chooseLevel(page, 'Expert');
  await page.getByRole('button', { name: 'No guess' }).click();
  await eventually(() => rulesOn(page), [30, false]);
  await saved(page);
}

test('resuming a game changes no setting, and New goes back to the chosen rules', async () => {
  const page = await app.open();
  await begin(page);
  const { id } = await playAndSave(page, 3);
  await chooseExpertClassic(page);
  const { settings } = await stored(page);
  await goTo(page, 'History');
  await button(page, 'Resume').click();
  await eventually(() => idOf(page), id);
  await playAndSave(page, 4);
  await button(page, 'New').click();
  await eventually(() => rulesOn(page), [30, false]);
  await saved(page);
  assert.deepEqual((await stored(page)).settings, settings);
});

test('a backup has what another tab just chose, and a restore takes effect at once, defaults too', async () => {
  const page = await app.open();
  const other = await app.open('settings', { context: page.context() });
  await chooseExpertClassic(page);
  await goTo(page, 'Pegs');
  await openLevel(page, 'Tally', 4);
  await eventually(async () => (await stored(page)).settings.values.puzzle?.level, 4);
  const { settings } = await backUp(other);

  const wiped = await app.open();
  await button(wiped, 'Flag').click();
  assert.match(await restoreHere(wiped, { settings }), /Your settings are now the backup’s/);
  await eventually(async () => [...(await rulesOn(wiped)), await read(wiped, 'tap')], [30, false, 'reveal']);
  await button(wiped, 'New').click();
  await saved(wiped);
  assert.deepEqual((await stored(wiped)).settings.values, settings);
  await goTo(wiped, 'Pegs');
  await button(wiped, 'Tally · Level 4').waitFor();
});

test('Settings refuses a restart key that has a use, and the help is true to one that was restored', async () => {
  const page = await app.open('settings');
  await page.getByLabel('Restart key').fill('f');
  await page.keyboard.press('Tab');
  await page.getByText('F is already the key for “Flag”').waitFor();
  await goTo(page, 'Mines');
  assert.equal(await read(page, 'restartKey'), 'r');
  await restoreHere(page, { settings: { restartKey: 'f' } });
  await choose(page, 'How to play');
  assert.deepEqual(await page.locator('dt:text-is("F") + dd').allTextContents(), ['New game']);
});
