/* global show, until, all, heard, board, partsSeen */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useHostPage } from '../host.js';

const openHost = useHostPage(import.meta.url);
const words = text => text.trim().split(/\s+/);

test('each new attribute keeps its property, its default and its type', async () => {
  const page = await openHost();
  for (const [tag, attribute, property, initial, text, value] of [
    ['mine-board', 'hide-clock', 'hideClock', false, '', true],
    ['mine-board', 'level', 'level', undefined, 'master', 'master'],
    ['mine-board no-guess', 'grade', 'grade', undefined, 'fiendish', 'fiendish'],
    ['mine-board', 'forgiving', 'forgiving', false, '', true],
    ['mine-board position="2x1x1/1H"', 'editable', 'editable', false, '', true],
    ['mine-board', 'auto-flag', 'autoFlag', false, '', true],
    ['mine-board', 'finished-numbers', 'finishedNumbers', 'recede', 'stay', 'stay'],
    ['peg-board', 'hide-clock', 'hideClock', false, '', true],
    ['peg-board rules="trail"', 'level', 'level', undefined, '60', 60],
    ['peg-board rules="tally"', 'level', 'level', undefined, 'expert', 'expert'],
  ]) {
    const found = await page.evaluate(
      async ([tag, attribute, property, text]) => {
        const initial = (await show(`<${tag}>`))[property];
        board.setAttribute(attribute, text);
        await board.updateComplete;
        return [initial, board[property], heard.filter(({ event }) => event === 'game-error')];
      },
      [tag, attribute, property, text],
    );
    assert.deepEqual(found, [initial, value, []], attribute);
  }
});

test('every command can still be given a key, which then runs it', async () => {
  const commands = {
    'mine-board': `resume open flag chord up down left right neighbours nextNumber hint close result digMode flagMode back
      whyHere why odds pause restart zoomOut fit zoomIn`,
    'peg-board': 'resume flip up down left right undo redo pencil hint close result moves pause restart',
  };
  const page = await openHost();
  for (const [tag, names] of Object.entries(commands)) {
    const found = await page.evaluate(
      async ([tag, names]) => {
        await show(`<${tag} keys='{"pause":["x"]}'>`);
        board.handleKey(new KeyboardEvent('keydown', { key: 'x' }));
        const paused = [board.paused, board.perform('resume'), board.paused];
        for (const name of names) await Object.assign(board, { keys: { [name]: ['F4'] } }).updateComplete;
        return [...paused, heard.filter(({ event }) => event === 'game-error')];
      },
      [tag, words(names)],
    );
    assert.deepEqual(found, [true, true, false, []]);
  }
});

test('a host can still give a lesson: a position, its marks, a refused move and its reason', async () => {
  const page = await openHost();
  await page.evaluate(async () => {
    const annotations = [{ x: 1, y: 1, part: 'mine-own', mark: 'Z', badge: '§', label: 'ringed' }];
    await show('<mine-board position="3x3x4/121/HHH/HHH" controls="">', { annotations });
    board.addEventListener('cell-action', event => (event.preventDefault(), board.why(event.detail.x, event.detail.y)));
  });
  assert.match(await page.locator('[part~=mine-own]').evaluate(cell => cell.outerHTML), /^(?=.*Z)(?=.*§)/s);
  await page.getByRole('gridcell', { name: /ringed/ }).waitFor();
  await page.locator('[part~=cell]').nth(3).click();
  await page.locator('mine-board:state(explaining) [part~=asked]').waitFor();
  const found = await page.evaluate(async () => {
    board.perform('close');
    await until(() => heard.length === 3);
    board.focus();
    return [heard, board.visible.at(1), board.room.width > 0, board.shadowRoot.activeElement.part.contains('cell')];
  });
  const events = [
    { event: 'cell-action', kind: 'mines', type: 'reveal', x: 0, y: 1 },
    { event: 'sheet-toggle', kind: 'mines', open: true },
    { event: 'sheet-toggle', kind: 'mines', open: false },
  ];
  assert.deepEqual(found, [events, 2, true, true]);
});

test('an edit reports the new position, and a new game the one that it replaced', async () => {
  const page = await openHost();
  await page.evaluate(() => show('<mine-board position="3x1x1/1H0" editable>'));
  await page.locator('[part~=conflict]').first().waitFor();
  await page.locator('[part~=cell]').nth(2).click();
  const edit = await page.evaluate(() => heard.find(({ event }) => event === 'option-change'));
  assert.deepEqual([edit.name, words(edit.value.replaceAll('/', ' '))], ['position', ['3x1x1', '1H1']]);
  const replaced = await page.evaluate(async () => {
    await (await show('<mine-board layout="*.*.">')).reveal(1, 0);
    board.restart();
    return heard.at(-1).replaced.moves;
  });
  assert.deepEqual(replaced, [[0, 'reveal', 1]]);
});

test('a board speaks a loaded language, and takes strings as data', async () => {
  const page = await openHost();
  await page.evaluate(() =>
    show('<mine-board lang="de" layout="*..*">', { strings: { minesLeft: { one: 'eine', other: 'noch {count}' } } }),
  );
  await page.getByRole('button', { name: 'Tipp' }).waitFor();
  assert.match(await page.evaluate(() => board.shadowRoot.innerHTML), /noch 2/);
});

test('every slot is shown', async () => {
  const slots = words('bar-start title bar-end notice more aside result end');
  const page = await openHost();
  const shown = await page.evaluate(async slots => {
    await show(`<mine-board layout="*..">${slots.map(name => `<i slot="${name}">${name}</i>`).join('')}</mine-board>`);
    const visible = () => [...board.children].filter(child => child.checkVisibility()).map(child => child.slot);
    const before = visible();
    await board.reveal(2, 0);
    await until(() => visible().includes('end'));
    return [...new Set([...before, ...visible()])];
  }, slots);
  assert.deepEqual(shown.toSorted(), slots.toSorted());
});

test('the boards have every new part', async () => {
  const parts = words(`pressed-button close-button veil outcome again-button result-button why-button fit-button whole
    tone-a tone-b cleared unproved supposed consequence latest asked dimmed pencil-button pencil-from mark pencilled found`);
  const page = await openHost();
  await page.evaluate(async () => {
    await show('<mine-board level="master" zoom="60" controls="mode why zoom">');
    await Object.assign(board, { zoom: 20 }).updateComplete;
    board.pause();
    await until(() => all('veil').length);
    await show('<mine-board layout="*.*..">');
    await Promise.all([board.reveal(1, 0), board.reveal(0, 0)]);
    await until(() => all('outcome').length);
    await board.explainMove();
    for (let sheet = 0; sheet < 2; sheet++) await (board.perform('close'), board.updateComplete);
    for (const position of [
      '4x4x5/12HH/HH2H/H3H2/H2HH',
      '4x4x5/01HH/13HH/HHH1/HHHH',
      '4x3x3/11HH/FHHH/HHHH',
      '6x1x2/0HH1HH',
    ]) {
      await show(`<mine-board position="${position}">`);
      for (let presses = 0; presses < 8; presses++) await board.hint();
      for (let x = 0; x < 4; x++) await board.why(x, board.visible.height - 1);
    }
    await (await show('<mine-board position="4x4x4/01HH/01HH/11HH/HHHH">')).why(2, 0);
    await board.hint();
    await show('<peg-board rules="trail" level="31">');
    await until(() => board.nextStates.length);
    for (let presses = 0; presses < 8; presses++) await board.hint();
    board.perform('close');
  });
  await page.locator('[part~=black]').first().click({ button: 'right' });
  await page.locator('[part~=pencil-from]').waitFor();
  const seen = await page.evaluate(() => [...partsSeen]);
  assert.deepEqual(
    parts.filter(part => !seen.includes(part)),
    [],
  );
});

test('each new custom property is still read', async () => {
  const shared = words('panel panel-text safe highlight tone-a tone-b tone-c tone-d');
  const page = await openHost();
  for (const [tag, names] of Object.entries({
    'mine-board': shared,
    'peg-board': [...shared, ...words('trail pencil spoiled')],
  })) {
    const styles = await page.evaluate(async tag => {
      const { adoptedStyleSheets } = (await show(`<${tag}>`)).shadowRoot;
      return adoptedStyleSheets.flatMap(sheet => [...sheet.cssRules].map(rule => rule.cssText)).join();
    }, tag);
    assert.deepEqual(
      names.filter(name => !styles.includes(`var(--flagstone-${name}-color`)),
      [],
    );
  }
});
