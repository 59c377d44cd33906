import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import {
  formatLayout,
  formatPosition,
  measureLayout,
  MineGame,
  parseLayout,
  parsePosition,
  parseReplay,
  reviewGame,
} from '../../src/mines/index.ts';
import { countOutcomes, holds, layouts, moves, refusal, refusesOrWorks } from '../support/arbitraries.js';

const BOARD = { width: 7, height: 5, mined: [1, 4, 12, 15, 27, 29] };
const fixture = name => readFileSync(`test/fixtures/boards/${name}`);
const FAULTS = {
  'bad-cut-short.mbf': /cut short.*byte 11/,
  'bad-empty.txt': /empty/,
  'bad-mine-off-board.mbf': /Byte 5: the mine at 9,1 is off/,
  'bad-ragged-row-3.txt': /Line 3 has 6 cells/,
  'bad-same-mine-twice.mbf': /Byte 7: .* twice/,
};

const REPLAY = `RawVF_Version: Rev6
Width: 4
Height: 3
Mines: 2
Marks: On
Board:
*000
0000
000*
Events:
-0.50 rc 4 3 (56 40)
-0.40 rr 4 3 (56 40)
0.00 lc 2 1 (20 4)
0.10 lr 2 1 (20 4)
0.15 mv 1 1 (4 4)
0.20 lc (20 4)
0.30 lr (20 4)
0.40 rc (4 4)
0.50 lc (20 4)
0.60 rr (20 4)
0.70 lr (4 40)
0.72 lc (-9 4)
0.74 lr (-9 4)
0.80 rc (56 40)
0.85 rr (56 40)
0.86 rc (20 4)
0.87 lc (20 4)
0.88 lr (20 4)
0.89 rr (20 4)
0.90 mc (4 20)
1.10 mr (4 20)
won
1.20 lr (56 40)
`;

/** The same text as people and their editors save it. */
const SAVED_AS = {
  'Windows line ends': text => text.replaceAll('\n', '\r\n'),
  'old Mac line ends': text => text.replaceAll('\n', '\r'),
  'a byte-order mark': text => Buffer.from(`\ufeff${text}`),
  'UTF-16': text => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16, big-endian': text => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'upper case': text => text.toUpperCase(),
  'lower case': text => text.toLowerCase(),
  'blank lines and stray spaces': text => `\n${text.replaceAll('\n', ' \t\n\n \u00a0')}`,
  'no last line end': text => text.trimEnd(),
  'a title': text => `Café board 3, of 12/05\n${text}`,
  'a Latin-1 title': text => Buffer.from(`Café\n${text}`, 'latin1'),
  'a title of digits': text => `2024-05-12\n${text}`,
};

test('UTF-16 without a byte-order mark is refused, with the way to save it', () => {
  for (const [parse, text] of [
    [parseLayout, '*..\n...\n'],
    [parsePosition, '2x1x1\n1H\n'],
  ])
    for (const bytes of [Buffer.from(text, 'utf16le'), Buffer.from(text, 'utf16le').swap16()])
      assert.throws(() => parse(bytes), refusal('invalid-file', /Save the file as UTF-8/));
});

for (const name of readdirSync('test/fixtures/boards')) {
  test(`${name} gives its stated result`, () => {
    if (name.startsWith('bad-')) assert.throws(() => parseLayout(fixture(name)), refusal('invalid-file', FAULTS[name]));
    else assert.deepEqual([parseLayout(fixture(name)), measureLayout(parseLayout(fixture(name))).threeBV], [BOARD, 15]);
  });
}

for (const [way, save] of Object.entries(SAVED_AS)) {
  test(`every text format reads the same with ${way}`, () => {
    for (const format of ['grid', 'hex']) assert.deepEqual(parseLayout(save(formatLayout(BOARD, format))), BOARD);
    assert.equal(formatPosition(parsePosition(save('3x2x2\n1FH\n1?H\n'))), '3x2x2\n1FH\n1HH\n');
    assert.deepEqual(parseReplay(save(REPLAY)), parseReplay(REPLAY));
  });
}

test('a grid may use slashes, digits, letters or a spreadsheet’s separators', () => {
  for (const text of [
    '*../.*.',
    'M21\n2m1',
    '*,.,.\n.,*,.',
    '"X";"0";"0"\n"0";"X";"0"',
    '*\t0\t0\n0\t*\t0',
    'Mine\n*../.*./',
    '2024\n*..\n.*.',
    'sep=;\n*;.;.\n.;*;.',
    '3x2\n*..\n.*.',
    'Board,,\n*,,\n,*,',
    '*\t2\t1\n\t*\t',
    '```\n*..\n.*.\n```',
  ]) {
    assert.deepEqual(parseLayout(text), { width: 3, height: 2, mined: [0, 4] }, text);
  }
});

test('a size or a ruler above a grid is no row, even when it is as wide', () => {
  for (const heading of ['7x5x6', '1234567'])
    assert.deepEqual(parseLayout(`${heading}\n${formatLayout(BOARD, 'grid')}`), BOARD);
  assert.deepEqual(parseLayout('3x3\n*..\n...\n...'), { width: 3, height: 3, mined: [0] });
});

test('a slip is named, never taken for a title or a board without mines', () => {
  const faults = [
    ['.*o..\n.....\n..*..', /Line 1 has "o"/],
    ['.*..\n.....\n..*..', /Line 2 has 5 cells/],
    ['07 05 00 06 01 00 04 00', /cut short/],
    ['0705000601000400', /cut short/],
    ['3x2x1\n1HH\n1HH', /\.mine position/],
    ['oo*o\no*oo\n**..', /Line 1 has "o"/],
    ['____\n_*__\n....', /Line 1 has "_"/],
    ['000\n0*00\n000*', /Line 2 has 4 cells/],
    ['1.*\n2..\n3..\n4*.', /row numbers/],
    ['0100\n0010\n1000', /no mine/],
    ['1910\n1110\n0000', /no mine/],
    ['Hello there\nsee you at\n12.30', /no mine/],
    ['.*\n'.repeat(5e6), /far too long/],
    ['**\n**', /at least one clear cell/],
    ['.'.repeat(10_000), /width .* 1 to 255/],
  ];
  for (const [text, cause] of faults)
    assert.throws(() => parseLayout(text), refusal('invalid-file', cause), text.slice(0, 40));
  for (const header of ['10000x10000x5', '2.5x2x1', '-1x2x1'])
    assert.throws(() => parsePosition(`${header}\nHH`), refusal('invalid-file', /Line 1: the width .* 1 to 255/));
  assert.throws(() => parsePosition('2x2x1\nHH\nH9'), refusal('invalid-file', /Line 3 has "9"/));
  assert.throws(
    () => parseReplay(REPLAY.replace('Mines: 2', 'Mines: 3')),
    refusal('invalid-file', /Mines is 3, but the board has 2/),
  );
  assert.throws(
    () => parseReplay(REPLAY.replace('Width: 4', 'Width: ten')),
    refusal('invalid-file', /Width .* 1 to 255, not "ten"/),
  );
  for (const parse of [parseLayout, parsePosition, parseReplay])
    assert.throws(() => parse(new Uint8Array(17 * 2 ** 20)), refusal('too-large', /16 MB/));
});

test('what is written reads back', () => {
  holds(500, layouts(40, 0.5), fc.constantFrom('grid', 'hex', 'mbf'), (layout, format) => {
    const written = formatLayout(layout, format);
    assert.deepEqual([parseLayout(written), parseLayout(Buffer.from(written))], [layout, layout]);
  });
  holds(100, layouts(), moves(), (layout, played) => {
    const game = new MineGame(layout);
    for (const [type, cell] of played) game[type](cell % (layout.width * layout.height));
    const copy = parsePosition(formatPosition(game.position));
    for (let cell = 0; cell < layout.width * layout.height; cell++) assert.equal(copy.at(cell), game.position.at(cell));
  });
});

test('a replay’s buttons become the moves that they made', () => {
  const record = parseReplay(REPLAY);
  assert.deepEqual(record.moves, [
    [0, 'flag', 11],
    [0, 'reveal', 1],
    [200, 'reveal', 1],
    [300, 'flag', 0],
    [500, 'chord', 1],
    [700, 'question', 11],
    [780, 'chord', 1],
    [1000, 'chord', 4],
  ]);
  assert.deepEqual([record.origin, record.layout.start, reviewGame(record).won], ['imported', 1, true]);
});

/** A replay of a 3×2 board with a mine in its first cell. Events are `code column row`, a second apart. */
const replayOf = (header, ...events) =>
  `Width: 3\nHeight: 2\n${header}\nBoard:\n*00\n000\nEvents:\n${events.map((event, second) => `${second}.00 ${event}`).join('\n')}`;
const typesIn = replay => parseReplay(replay).moves.map(([, type]) => type);
const CLICK_FLAG_CLICK = ['lc 2 1', 'lr 2 1', 'rc 1 1', 'rr 1 1', 'lc 2 1', 'lr 2 1'];

test('a left click on a number chords where the replay says that it does', () => {
  const { won, threeBV, solvedThreeBV } = reviewGame(parseReplay(replayOf('SuperClick: On', ...CLICK_FLAG_CLICK)));
  assert.deepEqual([won, threeBV, solvedThreeBV], [true, 2, 2]);
  assert.deepEqual(typesIn(replayOf('', ...CLICK_FLAG_CLICK)), ['reveal', 'flag', 'reveal']);
});

test('a release with no press before it opens nothing, unless it is the first event', () => {
  assert.deepEqual(typesIn(replayOf('', 'lc 2 1', 'lr 2 1', 'lr 1 1', 'lc 1 2', 'lr 1 2')), ['reveal', 'reveal']);
  assert.deepEqual(parseReplay(replayOf('', 'lr 2 1', 'lr 1 1')).moves, [[0, 'reveal', 1]]);
});

test('a replay is refused if it had other rules, or does not give the win that it states', () => {
  for (const [header, cause] of [
    ['Lives: 3', /Lives/],
    ['Autoflag: On', /Autoflag/],
    ['Mode: Cheat', /Cheat/],
    ['Status: won', /w[io]n/],
  ])
    assert.throws(() => parseReplay(replayOf(header, ...CLICK_FLAG_CLICK)), refusal('invalid-file', cause));
  assert.equal(typesIn(replayOf('Lives: Off\nAutoflag: Off', ...CLICK_FLAG_CLICK)).length, 3);
});

test('a replay may have 250,000 moves, and a record more', () => {
  const clicks = count => `${replayOf('')}${'1 lc 2 1\n1 lr 2 1\n'.repeat(count)}`;
  const record = parseReplay(clicks(250_000));
  assert.equal(reviewGame({ ...record, moves: [...record.moves, record.moves[0]] }).clicks, 250_001);
  assert.throws(() => parseReplay(clicks(250_001)), refusal('too-large', /250000 moves/));
});

test('a position may flag with M, and have notes after its rows', () => {
  assert.equal(
    formatPosition(parsePosition('3x2x1\n1Mh\n1hh\nMade by a program 1.0\nSeed = 1\n')),
    '3x2x1\n1FH\n1HH\n',
  );
});

test('a grid with spaces for blank cells is refused, never read as a smaller board', () => {
  assert.throws(() => parseLayout('    \n    \n111 \n1*1 \n'), refusal('invalid-file', /spaces/));
});

test('a parser fails only by refusing, whatever it is given', () => {
  const samples = [
    ...readdirSync('test/fixtures/boards').map(fixture),
    Buffer.from(REPLAY),
    Buffer.from('3x2x2\n1FH\n1?H\n'),
  ];
  const edits = fc.array(
    fc.tuple(
      fc.nat(),
      fc.nat(3),
      fc.oneof(
        fc.uint8Array({ maxLength: 3 }),
        fc.constantFrom(...'*.0 \n/-9x:(', '99999999999', '1e9').map(Buffer.from),
      ),
    ),
    { maxLength: 4 },
  );
  const outcomes = [countOutcomes(), countOutcomes(), countOutcomes()];
  holds(4000, fc.constantFrom(...samples, Buffer.from(REPLAY)), edits, (sample, changes) => {
    const bytes = changes.reduce(
      (all, [at, cut, added]) =>
        Buffer.concat([all.subarray(0, at % (all.length + 1)), added, all.subarray((at % (all.length + 1)) + cut)]),
      sample,
    );
    const [layout, position, record] = [parseLayout, parsePosition, parseReplay].map((parse, index) =>
      outcomes[index].note(refusesOrWorks(() => parse(bytes))),
    );
    if (layout) assert.deepEqual(parseLayout(formatLayout(layout, 'mbf')), layout);
    if (position) assert.ok(formatPosition(position));
    if (record) assert.equal(reviewGame(record).clicks, record.moves.length);
  });
  for (const outcome of outcomes) outcome.assertBoth();
  for (const parse of [parseLayout, parsePosition, parseReplay])
    for (const value of [undefined, null, 7, {}]) assert.throws(() => parse(value), refusal('invalid-argument'));
});
