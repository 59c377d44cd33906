import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { button, eventually, PHONE, useApp, thorough } from './support/app.js';
import { begin, cellAt, lose, parts } from './support/boards.js';
import { askForLanguage } from './support/languages.js';
import { layoutFaults } from './support/layout-faults.js';
import { link, visit } from './support/player.js';
import { openWithHistory, tour } from './support/tour.js';

const app = useApp();

/** Runs in the page. Axe is slow on hundreds of cells, so it is spared the cells whose look it has seen. */
async function axeFaults() {
  const seen = new Set();
  const isNew = cell => {
    const look = cell.outerHTML.replace(/ (aria-colindex|style)="[^"]*"/g, '');
    return !seen.has(look) && seen.add(look);
  };
  const rows = [...document.querySelectorAll('mine-board')].flatMap(board => [
    ...board.shadowRoot.querySelectorAll('[role=row]'),
  ]);
  const repeats = rows.flatMap(row => [...row.children].filter(cell => !isNew(cell)));
  const { violations } = await window.axe.run({ exclude: repeats }, { resultTypes: ['violations'] });
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`);
}

for (const [width, height, theme] of [
  [320, 568, 'contrast'],
  [390, 844, 'light'],
  [844, 390],
  [1280, 800, 'dark'],
]) {
  const checks = `clipped text, small control or covered cell${theme ? `, and axe passes in the ${theme} theme` : ''}`;
  test(`at ${width}×${height} no screen has ${checks}`, thorough(width === 390), async () => {
    const page = await openWithHistory(app, { theme }, { ...(width < 1000 && PHONE), viewport: { width, height } });
    await page.evaluate(axe.source);
    const found = [];
    await tour(page, async name => {
      const faults = theme ? await page.evaluate(axeFaults) : [];
      found.push(...[...faults, ...(await page.evaluate(layoutFaults))].map(fault => `${name}: ${fault}`));
    });
    assert.deepEqual(found, []);
  });
}

test('at 320×568 no screen has clipped text in German, Russian or Arabic', thorough(), async () => {
  const page = await openWithHistory(app, {}, { ...PHONE, viewport: { width: 320, height: 568 } });
  const found = [];
  await tour(page, async name => {
    for (const code of ['de', 'ru', 'ar']) {
      await askForLanguage(page, code);
      // A long proof in a longer language may need its sheet to scroll.
      const faults = await page.evaluate(layoutFaults, { sheetsMayScroll: true });
      found.push(...faults.map(fault => `${code}, ${name}: ${fault}`));
    }
    await askForLanguage(page, 'en');
  });
  assert.deepEqual(found, []);
});

// The tour opens these in English, and they keep the language that they were opened in.
for (const code of ['de', 'ru', 'ar'])
  test(`at 320×568 no dialog or notice has clipped text or English in "${code}"`, thorough(code === 'de'), async () => {
    const { strings } = (await import(`../../src/app/translations/${code}/whole.ts`)).translation;
    const page = await openWithHistory(app, { language: code }, { ...PHONE, viewport: { width: 320, height: 568 } });
    const found = [];
    const look = async (name, ...controls) => {
      for (const control of controls) await control.click();
      const dialog = page.getByRole('dialog', { name });
      await dialog.waitFor();
      const english = (await dialog.innerText()).match(/\b(the|and|you|game|board)\b/gi) ?? [];
      found.push(...[...(await page.evaluate(layoutFaults)), ...english].map(fault => `${name}: ${fault}`));
      await page.keyboard.press('Escape');
    };
    const [more, title] = [button(page, strings.more), page.locator('.choice')];
    await visit(page, link('..*./..../*...', 0));
    await cellAt(page, 0, 0).click();
    await look(strings.more, more);
    for (const name of [strings.howToPlay, strings.openHeading, strings.saveFile])
      await look(name, more, button(page, name));
    await look(strings.chooseBoard, title);
    await visit(page, 'pegs');
    await button(page, strings.takeTutorial).waitFor();
    found.push(...(await page.evaluate(layoutFaults)));
    await look(strings.choosePuzzle, title, button(page, strings.rules.tally));
    await visit(page, 'review/expert-6');
    await page.locator('.timeline i').first().waitFor();
    await page.locator('.figures dd', { hasText: '%' }).waitFor();
    for (const name of [strings.allMeasures, strings.more]) await look(name, button(page, name));
    assert.deepEqual(found, []);
  });

test('the check of a layout finds each kind of fault', async () => {
  const page = await app.open('mines', PHONE);
  await button(page, 'More').evaluate(more => (more.style = 'min-width:0;width:20px;overflow:hidden'));
  await page
    .locator('notice-strip')
    .evaluate(
      strip => (strip.style = 'z-index:9;margin-block:-40px -6px;height:500px;position:absolute;align-items:start'),
    );
  await page.locator('.choice').evaluate(title => (title.style = 'white-space:normal;word-break:break-all;width:50px'));
  const kinds = (await page.evaluate(layoutFaults)).map(fault => /^[a-z ]*[a-z]/.exec(fault)[0]);
  assert.deepEqual([...new Set(kinds)].sort(), ['broken word', 'clipped', 'over a cell', 'overlap', 'small control']);
});

test('no screen scrolls sideways on a narrow phone with text at 200%', thorough(), async () => {
  const page = await openWithHistory(app, {}, { viewport: { width: 320, height: 568 } });
  await (await page.context().newCDPSession(page)).send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  const tooWide = [];
  await tour(page, async name => {
    const areas = page.locator('main, dialog, dialog > div, [part=message]');
    if (await areas.evaluateAll(all => all.some(each => each.scrollWidth > each.clientWidth))) tooWide.push(name);
  });
  assert.deepEqual([tooWide, await page.evaluate(() => getComputedStyle(document.body).fontSize)], [[], '32px']);
});

test('the final time fits beside the board on a small phone on its side', async () => {
  const page = await app.open('mines', { viewport: { width: 568, height: 320 } });
  await begin(page);
  await lose(page);
  assert.equal(await parts(page, 'status').evaluate(status => status.scrollWidth - status.clientWidth), 0);
});

test('in forced colours cells keep their contrast, and a hint and odds differ by shape', async () => {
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
  await page.locator('mine-board').evaluate(element => element.hint());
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
    const page = await app.open('mines', { reducedMotion });
    await begin(page);
    names.push(
      await parts(page, 'open')
        .first()
        .evaluate(cell => getComputedStyle(cell).animationName),
    );
  }
  assert.deepEqual(names, ['ripple', 'none']);
});
