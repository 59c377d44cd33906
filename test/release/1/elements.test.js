/* global show, until, all, heard, board, APP */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useHostPage } from '../host.js';

const openHost = useHostPage(import.meta.url);
const MINES = 'layout="*.../..../...*"';

/** Each attribute's property, its default, and a value as text and as the property then reads. */
const SHARED = {
  heading: ['heading', '', 'Tea', 'Tea'],
  theme: ['theme', 'auto', 'contrast', 'contrast'],
  controls: ['controls', undefined, 'status pause', 'status pause'],
  sound: ['sound', false, '', true],
  'time-precision': ['timePrecision', 3, '1', 1],
  'restart-key': ['restartKey', 'r', 'F2', 'F2'],
  'boss-presses': ['bossPresses', 2, '0', 0],
  readonly: ['readOnly', false, '', true],
  seed: ['seed', undefined, 'a', 'a'],
};
const ATTRIBUTES = {
  'mine-board': {
    ...SHARED,
    cols: ['cols', 10, '12', 12],
    rows: ['rows', 10, '7', 7],
    mines: ['mines', 20, '5', 5],
    level: ['level', undefined, 'expert', 'expert'],
    layout: ['layout', undefined, '*./..', '*./..'],
    start: ['start', undefined, '1,2', '1,2'],
    position: ['position', undefined, '2x1x1/1H', '2x1x1/1H'],
    'first-move': ['firstMove', 'safe', 'opening', 'opening'],
    'no-guess': ['noGuess', false, '', true],
    'reveal-button': ['revealButton', 0, '1', 1],
    'flag-button': ['flagButton', 2, '1', 1],
    tap: ['tap', 'reveal', 'flag', 'flag'],
    'hold-ms': ['holdMs', 350, '50', 50],
    odds: ['odds', false, '', true],
    autoplay: ['autoplay', false, '', true],
    orientation: ['orientation', 'fixed', 'auto', 'auto'],
    zoom: ['zoom', 'auto', '30', 30],
    'question-marks': ['questionMarks', false, '', true],
    'digit-chars': ['digitChars', '12345678', 'abcdefgh', 'abcdefgh'],
    'mine-char': ['mineChar', '', 'M', 'M'],
    'flag-char': ['flagChar', '', 'F', 'F'],
  },
  'peg-board': {
    ...SHARED,
    start: ['start', '0,0', 'choose', 'choose'],
    rules: ['rules', 'classic', 'trail', 'trail'],
    level: ['level', undefined, '7', 7],
  },
};

for (const [tag, attributes] of Object.entries(ATTRIBUTES)) {
  test(`every attribute of <${tag}> keeps its property, its default and its type`, async () => {
    const page = await openHost();
    for (const [attribute, [property, usual, text, value]] of Object.entries(attributes)) {
      const found = await page.evaluate(
        async ([tag, attribute, property, text]) => {
          await show(`<${tag} ${tag === 'peg-board' && attribute === 'level' ? 'rules="tally"' : ''}></${tag}>`);
          const values = [board[property]];
          board.setAttribute(attribute, text);
          await board.updateComplete;
          values.push(board[property]);
          board.removeAttribute(attribute);
          await board.updateComplete;
          return [...values, board[property] ?? undefined, heard.filter(([name]) => name === 'game-error')];
        },
        [tag, attribute, property, text],
      );
      assert.deepEqual(found, [usual, value, usual, []], attribute);
    }
  });
}

test('the options that set a game up still do, and four properties reflect', async () => {
  const page = await openHost();
  const found = await page.evaluate(async () => {
    const settingsOf = async (attributes, tag = 'mine-board') =>
      JSON.stringify((await show(`<${tag} ${attributes}></${tag}>`)).record.settings);
    const results = [
      await settingsOf('level="intermediate" no-guess seed="s" start="1,1"'),
      await settingsOf('level="expert" cols="10" first-move="opening"'),
      await settingsOf('layout="*./.." rows="5" mines="3" no-guess'),
      await settingsOf('rules="tally" seed="s"', 'peg-board'),
      await settingsOf('rules="trail" start="1,1"', 'peg-board'),
    ];
    await show('<mine-board></mine-board>', { tap: 'flag', odds: true, autoplay: true, noGuess: true, holdMs: 99 });
    return [results.map(text => JSON.parse(text)), board.getAttributeNames().sort()];
  });
  assert.deepEqual(found, [
    [
      { width: 16, height: 16, mines: 40, firstMove: 'safe', noGuess: true, seed: 's', start: 17 },
      { width: 10, height: 16, mines: 32, firstMove: 'opening', noGuess: false },
      { width: 2, height: 2, mines: 1, firstMove: 'safe', noGuess: false, fixed: true },
      { rules: 'tally', level: 'medium', seed: 's' },
      { rules: 'trail', start: '1,1' },
    ],
    ['autoplay', 'no-guess', 'odds', 'tap'],
  ]);
});

test('the options for marks, buttons and keys still take effect', async () => {
  const page = await openHost();
  const marks = 'digit-chars="abcdefgh" mine-char="§" flag-char="!" heading="Tea" zoom="40" time-precision="1"';
  const input = 'reveal-button="2" flag-button="0" question-marks restart-key="F2" boss-presses="3"';
  await page.evaluate(markup => show(markup), `<mine-board ${MINES} ${marks} ${input}></mine-board>`);
  const cell = index => page.locator('[part~=cell]').nth(index);
  await cell(1).click({ button: 'right' });
  for (const index of [2, 3, 3]) await cell(index).click();
  await cell(0).click({ button: 'right' });
  const [moves, texts, status] = await page.evaluate(async () => {
    await board.updateComplete;
    return [board.record.moves, all('cell').map(each => each.textContent[0]), all('status')[0].textContent];
  });
  assert.equal(moves.map(move => move[1]).join(), 'reveal,flag,flag,question,reveal');
  assert.deepEqual([texts.slice(0, 3), (await cell(0).boundingBox()).width], [['§', 'a', '!'], 40]);
  assert.match(status, /\d:\d\d\.\d(?!\d)/);
  await page.getByRole('grid', { name: 'Tea' }).waitFor();
  await page.keyboard.press('F2');
  const bosses = () => page.evaluate(() => heard.filter(([name]) => name === 'boss-key').length);
  await page.keyboard.type('xx');
  assert.equal(await bosses(), 0);
  await page.keyboard.type('x');
  assert.deepEqual([await bosses(), await page.evaluate(() => [board.status, board.paused])], [1, ['ready', true]]);
});

test('a mine board keeps its methods, states and events', async () => {
  const page = await openHost();
  const found = await page.evaluate(async layout => {
    await show(`<mine-board ${layout}><i slot="end">Mine</i></mine-board>`);
    const moves = [await board.flag(0, 0), await board.reveal(0, 0), await board.reveal(1, 0), await board.chord(1, 0)];
    const playing = [
      board.status,
      board.matches(':state(playing)'),
      board.minesLeft,
      board.recordSince(3).moves.length,
    ];
    const { record } = board;
    board.pause();
    const paused = [board.paused, await board.reveal(0, 2)];
    board.resume();
    board.seek(1);
    const sought = [board.status, await board.reveal(0, 2), board.elapsedMs];
    board.seek(4);
    await board.hint();
    await board.reveal(0, 2);
    await until(() => board.firstElementChild.checkVisibility());
    const events = heard.filter(([name]) => name !== 'game-change');
    const [, { timeMs, record: ended, ...end }] = events.at(-1);
    const result = [end.kind, end.won, end.assisted, timeMs === board.elapsedMs, ended.id === record.id];
    board.restart();
    const restarted = [board.status, board.record.id === record.id];
    heard.length = 0;
    board.load({ ...record, unknown: 1 });
    board.cancel();
    const loaded = [board.record.unknown, board.minesLeft, heard.map(([name, { kind }]) => `${name} ${kind}`)];
    const refusals = [await board.reveal(9, 9).catch(error => error.code)];
    try {
      board.load({ ...record, moves: 7 });
    } catch (error) {
      refusals.push(error.code);
    }
    const keys = ['p', 'F9'].map(key => board.handleKey(new KeyboardEvent('keydown', { key })));
    const names = events.map(([name]) => name).join();
    return {
      moves,
      playing,
      paused,
      sought,
      names,
      start: events[1][1].move,
      result,
      restarted,
      loaded,
      refusals,
      keys,
    };
  }, MINES);
  assert.deepEqual(found, {
    moves: [true, false, true, true],
    playing: ['playing', true, 1, 1],
    paused: [true, false],
    sought: ['ready', false, 0],
    names: 'game-move,game-start,game-move,game-move,game-move,game-end',
    start: { type: 'reveal', x: 1, y: 0 },
    result: ['mines', true, true, true, true],
    restarted: ['ready', false],
    loaded: [1, 1, ['game-change mines']],
    refusals: ['invalid-argument', 'invalid-record'],
    keys: [true, false],
  });
});

test('the built-in controls report their options, and a bad attribute its code', async () => {
  const page = await openHost();
  const found = await page.evaluate(async () => {
    await show('<mine-board level="expert" controls="mode odds zoom"></mine-board>');
    for (const button of [all('mode-button')[1], all('odds-button')[0], all('zoom-button')[1]]) button.click();
    board.autoplay = true;
    await until(() => board.status !== 'ready');
    board.cancel();
    const options = () =>
      heard.filter(([name]) => name === 'option-change').map(([, { name, value }]) => [name, value]);
    await until(() => options().length === 4);
    const changed = options();
    await show('<mine-board cols="2" rows="2" mines="1" no-guess></mine-board>');
    await board.reveal(0, 0);
    await until(() => all('action').length);
    all('action').at(-1).click();
    board.theme = 'pink';
    await board.updateComplete;
    const errors = heard
      .filter(([name]) => name === 'game-error')
      .map(([, { code, message }]) => [code, typeof message]);
    return [...changed, ...options(), ...errors];
  });
  assert.deepEqual(found, [
    ['tap', 'flag'],
    ['odds', true],
    ['zoom', 'fit'],
    ['autoplay', false],
    ['noGuess', false],
    ['no-guess-unavailable', 'string'],
    ['invalid-attribute', 'string'],
  ]);
});

test('a peg board keeps its methods, states and events', async () => {
  const page = await openHost();
  const found = await page.evaluate(async () => {
    const pegs = [0, 1, 2].map(x => ({ x, y: 0, color: x ? 'black' : 'white' }));
    await show('<peg-board></peg-board>', { puzzle: { pegs } });
    const next = board.nextStates.map(({ move, board }) => [move, board.pegs[1].color]);
    const moves = [await board.flip(2, 0), await board.flip(1, 0), await board.undo(), await board.redo()];
    const { record } = board;
    await board.flip(2, 0);
    const events = heard.flatMap(([name, { kind, move, won }]) =>
      name === 'game-change' ? [] : `${name} ${kind} ${move ? `${move.type} ${move.x},${move.y}` : won}`,
    );
    const won = [board.status, board.matches(':state(won)')];
    await show('<peg-board rules="tally" level="3"></peg-board>');
    board.load(record);
    return { next, moves, events, won, loaded: [board.rules, board.puzzle.pegs.length, board.status] };
  });
  assert.deepEqual(found, {
    next: [[{ x: 1, y: 0 }, 'white']],
    moves: [false, true, true, true],
    events: [
      'game-start pegs flip 1,0',
      'game-move pegs flip 1,0',
      'game-move pegs undo 1,0',
      'game-move pegs flip 1,0',
      'game-move pegs flip 2,0',
      'game-end pegs true',
    ],
    won: ['won', true],
    loaded: ['classic', 3, 'playing'],
  });
});

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8];
const COLORS = {
  'mine-board': ['covered', 'open', 'hit', 'wrong', 'mine', 'flag', ...DIGITS.map(digit => `digit-${digit}`)],
  'peg-board': ['board', 'black', 'white'],
};

for (const [tag, own] of Object.entries(COLORS)) {
  test(`every custom property of <${tag}> changes how it looks`, async () => {
    const page = await openHost();
    await page.evaluate(async tag => {
      // Eight blocks of three by three, whose middles touch one to eight mines.
      const ring = [0, 1, 2, 3, 5, 6, 7, 8];
      const mark = (x, y) => (ring.slice(0, Math.floor(x / 3) + 1).includes(3 * y + (x % 3)) ? '*' : '.');
      const layout = [0, 1, 2].map(y => Array.from({ length: 24 }, (_, x) => mark(x, y)).join('')).join('/');
      await show(`<${tag} theme="pink" controls=""></${tag}>`, tag === 'mine-board' && { layout });
      if (tag === 'peg-board') return;
      for (let x = 1; x < 24; x += 3) await board.reveal(x, 1);
      await Promise.all([board.flag(0, 0), board.flag(1, 0), board.reveal(3, 0)]);
    }, tag);
    let picture;
    const takePicture = async () => (picture = await page.locator(tag).screenshot({ animations: 'disabled' }));
    await takePicture();
    const properties = [
      ...['text', 'background', 'accent', ...own].map(name => [`${name}-color`, '#f0f']),
      ['cell-size', '15px'],
    ];
    for (const [name, value] of properties) {
      const before = picture;
      await page.evaluate(
        ([name, value]) => document.body.style.setProperty(`--flagstone-${name}`, value),
        [name, value],
      );
      assert.ok(!before.equals(await takePicture()), name);
    }
    assert.ok((await page.locator('[role=gridcell]').first().boundingBox()).width <= 15);
  });
}

test('the classic script still adds Minesweep to APP', async () => {
  const page = await openHost();
  const logged = [];
  page.on('console', message => logged.push(message.text()));
  const free = await page.evaluate(() => {
    APP.LOG_LEVEL = 'DEBUG';
    const ms = new APP.Minesweep();
    ms.createGame(5, 5, 3);
    return ms.freeSpaces().length;
  });
  assert.deepEqual([free, logged.length > 0], [22, true]);
});
