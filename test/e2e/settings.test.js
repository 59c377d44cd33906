import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, eventually, goTo, stored, useApp } from './support/app.js';
import { begin, parts, read, reload, saved } from './support/boards.js';
import {
  backUp,
  choose,
  chooseLevel,
  idOf,
  openLevel,
  openThinking,
  playAndSave,
  restoreHere,
  unfoldSettings,
} from './support/player.js';

const app = useApp();
const rulesOn = async page => [await read(page, 'cols'), await read(page, 'noGuess')];

async function chooseExpertClassic(page) {
  await chooseLevel(page, 'Expert');
  await openThinking(page);
  await page.getByRole('button', { name: /^Classic/ }).click();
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

test('a backup has what another tab just chose, and a restore takes effect at once', async () => {
  const page = await app.open();
  const other = await app.open('settings', { context: page.context() });
  await chooseExpertClassic(page);
  await goTo(page, 'Pegs');
  await openLevel(page, 'Tally', 4);
  await eventually(async () => (await stored(page)).settings.values.puzzle?.level, 4);
  const { settings } = await backUp(other);

  const wiped = await app.open();
  assert.match(await restoreHere(wiped, { settings }), /Settings that you had not chosen here are now the backup’s\.$/);
  await eventually(async () => [...(await rulesOn(wiped)), await read(wiped, 'tap')], [30, false, 'reveal']);
  await button(wiped, 'New').click();
  await saved(wiped);
  assert.deepEqual((await backUp(wiped)).settings, settings);
  await goTo(wiped, 'Pegs');
  await button(wiped, 'Tally · Level 4').waitFor();
});

const helpFor = async (page, use) => page.locator('dt:has(+ dd:text-is("' + use + '"))').allTextContents();

test('Settings captures a key, refuses a clash, and the board and the help follow', async () => {
  const page = await app.open('settings');
  await unfoldSettings(page);
  await page.getByText('Change keys').click();
  await button(page, 'Flag: F').click();
  for (const [key, problem] of [
    ['c', 'C is already the key for “Chord”'],
    ['2', '2 is already the key for “Play Intermediate”'],
    ['F11', 'F11 cannot be used'],
    ['Control+g', 'Press a key by itself'],
  ]) {
    await page.keyboard.press(key);
    await page.getByRole('alert').getByText(problem).waitFor();
  }
  await page.keyboard.press('g');
  await button(page, 'Flag: G').waitFor();
  await button(page, 'New game: R, F2').click();
  await button(page, 'Leave it with no key').click();
  await goTo(page, 'Mines');
  await reload(page);
  for (const key of ['f', 'g', 'r']) await page.keyboard.press(key);
  assert.deepEqual((await read(page, 'record')).moves, [[0, 'flag', 0]]);
  await choose(page, 'How to play');
  await page.getByText(/2 quick presses .* Escape, or a tap/).waitFor();
  assert.deepEqual([await helpFor(page, 'Flag'), await helpFor(page, 'New game')], [['G'], []]);
});

test('Space can be moved from Open to Flag, and a command can have its usual keys back', async () => {
  const page = await app.open('settings');
  await unfoldSettings(page);
  await page.getByText('Change keys').click();
  await button(page, 'Open, or chord on a number: Enter, Space').click();
  await page.keyboard.press('d');
  await button(page, 'Flag: F').click();
  await page.keyboard.press('Space');
  await button(page, 'Flag: Space').click();
  await button(page, 'Use its usual key').click();
  await button(page, 'Flag: F').waitFor();
});

test('the help is true to a restart key that was restored', async () => {
  const page = await app.open();
  await restoreHere(page, { settings: { restartKey: 'f' } });
  await choose(page, 'How to play');
  await page.locator('.keys').waitFor();
  assert.deepEqual([await helpFor(page, 'New game'), await helpFor(page, 'Flag')], [['F, F2'], []]);
});

test('colours start from the theme’s, reach the whole app and its preview, and warn of unreadable text', async () => {
  const page = await app.open('settings', { colorScheme: 'dark' });
  const field = name => page.getByLabel(name, { exact: true });
  const styleOf = (locator, name) => locator.first().evaluate((each, name) => getComputedStyle(each)[name], name);
  const warning = page.getByText('would be hard to see');
  await unfoldSettings(page);
  await page.getByText('Change colours').click();
  assert.equal(await field('Background').inputValue(), '#11171b');
  await field('Background').fill('#ffeedd');
  await field('Covered cell').fill('#203040');
  await eventually(
    async () => [
      await styleOf(page.locator('body'), 'backgroundColor'),
      await styleOf(page.locator('h2'), 'color'),
      await styleOf(parts(page, 'covered'), 'backgroundColor'),
      await warning.count(),
    ],
    ['rgb(255, 238, 221)', 'rgb(31, 42, 48)', 'rgb(32, 48, 64)', 0],
  );
  await field('Text').fill('#eeeeee');
  await page.getByText('Text would be hard to see on this background.').waitFor();
  await field('Open cell').fill('#203040');
  await page.getByText('Covered cell would be hard to see beside this open cell.').waitFor();
  await button(page, 'Reset').click();
  await eventually(() => field('Text').inputValue(), '#eef2f3');
});
