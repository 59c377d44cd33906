import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import axe from 'axe-core';
import { button, eventually, goTo, PHONE, stored, useApp } from './support/app.js';
import { begin, lose, parts } from './support/boards.js';

const app = useApp();
const { games } = JSON.parse(readFileSync('test/fixtures/backup-format-1.json', 'utf8'));

/** Goes through every screen and dialog, and calls `look` with the name of each. */
async function tour(page, look) {
  const step = async (name, act, ready) => {
    await act();
    await ready.first().waitFor();
    await look(name);
  };
  const route = hash => () => page.goto(`${app.site.url}#/${hash}`);
  const press =
    (...names) =>
    () =>
      names.reduce((done, name) => done.then(() => button(page, name).click()), page.keyboard.press('Escape'));
  const dialog = name => page.getByRole('dialog', { name });
  await step('a hint', () => begin(page).then(() => page.keyboard.press('h')), parts(page, 'clue'));
  await step('its reason', () => page.keyboard.press('h'), page.locator('.letter, .label'));
  await step('odds', press('Odds'), parts(page, 'odds'));
  await step('a pause', press('Pause'), button(page, 'Resume game'));
  await step('a loss', () => page.keyboard.press('p').then(() => lose(page)), button(page, 'Show why'));
  await step('levels', press('Beginner'), dialog('Choose a board'));
  await step('the rules', press('More', 'How to play'), dialog('How to play'));
  await step('import', press('More', 'Open a link or file'), dialog('Open a link or file'));
  await step('pegs', route('pegs'), parts(page, 'peg'));
  await step('the level map', press('Classic', 'Tally'), page.locator('.levels'));
  await step(
    'moves',
    () =>
      press('Classic', 'Tally', 'Easy')()
        .then(() => parts(page, 'legal').first().waitFor())
        .then(press('Moves')),
    parts(page, 'thumbnail'),
  );
  await step('history', () => goTo(page, 'History'), page.locator('.games a'));
  await step('charts', press('Beginner · No guess'), page.locator('.chart'));
  await step('the calendar', route('calendar'), page.locator('.days a'));
  await step('a review', route(`review/${games[0].id}`), page.locator('.figures'));
  await step('a position', route('position/3x2x1/1HH/HHH'), parts(page, 'odds'));
  await step(
    'settings',
    () => goTo(page, 'Settings').then(() => page.getByText('Colours', { exact: true }).click()),
    page.getByLabel('Digit 8'),
  );
  await step('embed', route('embed'), page.locator('pre'));
  await step(
    'the disguise',
    () =>
      page
        .getByRole('heading', { level: 1 })
        .click()
        .then(() => page.keyboard.type('xq')),
    page.locator('.document'),
  );
}

async function openWith(values, options) {
  const page = await app.open('', options);
  await stored(page, {
    settings: { format: 1, values },
    ...Object.fromEntries(games.map(game => [`game:${game.id}`, game])),
  });
  await page.reload();
  return page;
}

for (const [theme, options] of [
  ['light', PHONE],
  ['dark', {}],
  ['contrast', PHONE],
]) {
  test(`axe finds nothing on any screen in the ${theme} theme`, async () => {
    const page = await openWith({ theme }, options);
    await page.evaluate(axe.source);
    const found = [];
    await tour(page, async name => {
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
      found.push(...violations.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].html.slice(0, 120)}`));
    });
    assert.deepEqual(found, []);
  });
}

test('no screen scrolls sideways on a narrow phone with text at 200%', async () => {
  const page = await openWith({}, { viewport: { width: 320, height: 568 } });
  await (await page.context().newCDPSession(page)).send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  const tooWide = [];
  await tour(page, async name => {
    if (await page.locator('main, dialog').evaluateAll(all => all.some(each => each.scrollWidth > each.clientWidth)))
      tooWide.push(name);
  });
  assert.deepEqual([tooWide, await page.evaluate(() => getComputedStyle(document.body).fontSize)], [[], '32px']);
});

test('the final time fits beside the board on a small phone on its side', async () => {
  const page = await app.open('', { viewport: { width: 568, height: 320 } });
  await begin(page);
  await lose(page);
  assert.equal(await parts(page, 'status').evaluate(status => status.scrollWidth - status.clientWidth), 0);
});

test('in forced colours cells keep their contrast, and a hint and odds differ by shape (A1, A2)', async () => {
  const page = await app.open('position/4x3x3/11HH/HHHH/HHHH', { forcedColors: 'active' });
  const style = (name, property) =>
    parts(page, name)
      .last()
      .evaluate((cell, property) => getComputedStyle(cell)[property], property);
  await parts(page, 'odds').first().waitFor();
  const colors = [
    await style('open', 'color'),
    await style('open', 'backgroundColor'),
    await style('covered', 'backgroundColor'),
    await style('covered', 'color'),
  ];
  assert.deepEqual(colors, ['rgb(0, 0, 0)', 'rgb(255, 255, 255)', 'rgb(0, 0, 0)', 'rgb(255, 255, 255)']);
  await button(page, 'Hint').click();
  await button(page, 'Show me').click();
  await eventually(
    async () => [
      await style('clue', 'outlineStyle'),
      (await style('area', 'backgroundImage')).split('(')[0],
      await parts(page, 'safe').locator('svg').count(),
    ],
    ['solid', 'repeating-linear-gradient', 2],
  );
});

test('a flood ripples, unless motion is to be reduced', async () => {
  const names = [];
  for (const reducedMotion of ['no-preference', 'reduce']) {
    const page = await app.open('', { reducedMotion });
    await begin(page);
    names.push(
      await parts(page, 'open')
        .first()
        .evaluate(cell => getComputedStyle(cell).animationName),
    );
  }
  assert.deepEqual(names, ['ripple', 'none']);
});
