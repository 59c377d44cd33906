// Reads each page as a player does: every number in its text must be what can be counted from its marks.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PageWriter } from '../../src/elements/mine-board/assist/pages/writer.ts';
import { en as hintTexts } from '../../src/elements/mine-board/assist/pages/en.ts';
import { en as boardTexts } from '../../src/elements/mine-board/locales/en.ts';
import { explainAnyCell } from '../../src/mines/explain/explain.ts';
import { explain, mineOdds } from '../../src/mines/index.ts';
import { positionData } from '../../src/mines/rules/position-data.ts';
import { around } from '../support/arbitraries.js';
import { hintCase, hintedPositions, positionAfter } from '../support/hinted-games.js';
import { coveredCells } from '../support/logic.js';

const en = { ...boardTexts, ...hintTexts };
const used = new Set();
const textOf = (entry, values) => (typeof entry === 'function' ? entry(values) : entry);

function writerFor(position) {
  return new PageWriter(positionData(position), {
    words: (key, values) => (used.add(key), textOf(en[key], values)),
    placeOf: cell => `row ${Math.floor(cell / position.width) + 1}, column ${(cell % position.width) + 1}`,
  });
}

const hintOf = position => writerFor(position).hint(explain(position));
const read = ({ title, text }) => `${title} ${text}`;

/** What can be counted on the screen, before the page's own conclusion. */
function screenOf(position, { marks, title }) {
  const has = (cell, part) => Boolean(marks.get(cell)?.part?.split(' ').includes(part));
  const having = part => [...marks.keys()].filter(cell => has(cell, part));
  const order = title.startsWith('Then') ? Number(marks.get(having('latest')[0]).badge) : Infinity;
  const isSupposed = cell =>
    (has(cell, 'supposed') || has(cell, 'consequence')) && Number(marks.get(cell).badge) < order;
  const isFlag = cell => position.at(cell) === 'flagged';
  // A flag counts unless the page marks it as something else.
  const isMine = cell =>
    has(cell, 'known') || (isSupposed(cell) ? marks.get(cell).mark === 'mine' : isFlag(cell) && !marks.get(cell)?.part);
  const isUndecided = cell =>
    typeof position.at(cell) !== 'number' && !isMine(cell) && !isSupposed(cell) && !has(cell, 'cleared');
  const clueOf = circled => having('clue').find(cell => marks.get(cell).mark === circled.normalize('NFKC'));
  const touches = clue => around(clue, position).filter(isMine).length;
  const covered = coveredCells(position);
  const groups = having('clue').filter(clue => marks.get(clue).badge);
  const need = clue => position.at(clue) - touches(clue);
  const room = clue => around(clue, position).filter(isUndecided);
  const supposed = covered.filter(cell => isSupposed(cell) && isMine(cell)).length;
  return {
    ...{ has, having, clueOf, touches, need, room, groups, supposed },
    counter: position.mines - covered.filter(isFlag).length,
    unproved: covered.filter(cell => isFlag(cell) && (!isMine(cell) || isSupposed(cell))).length,
    unflagged: covered.filter(cell => has(cell, 'known') && !isFlag(cell)).length,
    left: position.mines - covered.filter(isMine).length + supposed,
    held: groups.reduce((sum, clue) => sum + need(clue), 0),
    spare: covered.filter(cell => isUndecided(cell) && !has(cell, 'area')).length,
  };
}

function assertCountable(position, page) {
  const screen = screenOf(position, page);
  const { clueOf, need, room, having } = screen;
  const subject = clueOf(/[Ⓐ-Ⓩ](?=[^Ⓐ-Ⓩ]*$)/.exec(page.text)?.[0] ?? '');
  const first = clueOf(/[Ⓐ-Ⓩ]/.exec(page.text)?.[0] ?? '');
  const percent = () => Math.round(100 * mineOdds(position)[[...having('guess'), ...having('asked')][0]]);
  const COUNTS = [
    [/([Ⓐ-Ⓩ]) (?:needs|would need|touches them too and needs just|allows just) (\d+)/g, letter => need(clueOf(letter))],
    [/([Ⓐ-Ⓩ]) (?:would )?(?:already )?touch(?:es)? (?:its )?(\d+)/g, letter => screen.touches(clueOf(letter))],
    [/([Ⓐ-Ⓩ]) each need just (\d+)/g, letter => need(clueOf(letter))],
    [/(and it is a) (\d+)/g, () => position.at(subject)],
    [/(only) (\d+)(?= cells? left)/g, () => room(subject).length],
    [/(only) (\d+)(?= cells? outside)/g, () => room(subject).filter(cell => !screen.has(cell, 'area')).length],
    [/(in its) (\d+)/g, () => room(first).length],
    [/(hold at most) (\d+)/g, () => need(first)],
    [/(all) (\d+)(?= lettered)/g, () => having('clue').length],
    [/(counter says) (-?\d+)/g, () => screen.counter],
    [/(takes off) (\d+)/g, () => screen.unproved],
    [/(includes) (\d+)/g, () => screen.unflagged],
    [/()(\d+)(?= mines? (?:is|are) left)/g, () => screen.left],
    [/(supposition uses) (\d+)/g, () => screen.supposed],
    [/(lettered cells hold) (\d+)/g, () => screen.held],
    [/(That makes) (\d+)/g, () => screen.held + screen.supposed],
    [/(That leaves) (\d+)/g, () => screen.left - screen.supposed - screen.held],
    [/(just|only) (\d+)(?= cells? (?:with no letter|for|to spare))/g, () => screen.spare],
    [/(is) (\d+)%/g, () => Math.min(99, Math.max(1, percent()))],
  ];
  const unchecked = COUNTS.reduce(
    (text, [pattern, count]) =>
      text.replace(pattern, (phrase, key, number) => {
        assert.equal(Number(number), count(key), `“${phrase}” in “${read(page)}”`);
        return '';
      }),
    read(page),
  );
  assert.doesNotMatch(unchecked, /\d|row|column/, read(page));
  for (const clue of screen.groups) assert.equal(page.marks.get(clue).badge, need(clue) < 0 ? '!' : `${need(clue)}`);
  if (/mines? (is|are) left\.|No mine is left/.test(page.text) && screen.left !== screen.counter)
    assert.match(page.text, /The counter says/);
  const NAMED = {
    striped: 'area',
    'gold cell': 'latest',
    'ticked ': 'safe',
    'The red cell': 'mined',
    'marked “?”': 'unproved',
    'ringed number': 'clue',
  };
  for (const [word, part] of Object.entries(NAMED))
    if (read(page).includes(word)) assert.ok(having(part).length, `Nothing is ${part} in “${read(page)}”`);
  for (const letter of page.text.match(/[Ⓐ-Ⓩ]/g) ?? []) assert.notEqual(clueOf(letter), undefined);
}

test('every number in every sentence can be counted on the board, with all, some, no or wrong flags', () => {
  for (const { position, explanation, anyCovered } of hintedPositions(Number(process.env.FLAGSTONE_GAMES ?? 160))) {
    const writer = writerFor(position);
    const asked = [anyCovered, ...explanation.provedFlags.slice(-1)];
    const answers = asked.map(cell => explainAnyCell({ position: positionData(position), cell }));
    const pages = [...writer.hint(explanation), ...answers.flatMap(answer => writer.why(answer))];
    for (const page of pages) assertCountable(position, page);
  }
  const sentences = `clueIsMet clueIsFull cluesAreFull pairSubset pairOverlap oneTwoOne oneTwoTwoOne wouldBeMet wouldBeFull
    clueOverflows clueFallsShort pairFallsShort countAllFound countAllMines countFillsRest countOverflows countFallsShort
    counterDiffers flagsUnproved flagsSetAside foundWrongFlag bestGuess chanceIs`;
  assert.deepEqual(
    sentences.split(/\s+/).filter(key => !used.has(key)),
    [],
  );
});

test('the positions whose hints once contradicted the screen now agree with it', () => {
  const cases = [
    [hintCase('count-disagrees'), /^The red cells are mines\. 4 mines are left\. The lettered cells hold 2/],
    [hintCase('dot-on-a-flag'), /Ⓐ needs 1 more mine, and only the striped cells/],
    [hintCase('chain-skipped'), /^Suppose that the gold cell were a mine/],
    [positionAfter('..../*.../*.../.*..', 'open r4c4', 'flag r4c2'), /^(?!.*(3 mines are|counter))/],
    [
      positionAfter(
        '*..*.*/..*.../*..*../....../....../......',
        'open r6c6',
        'flag r3c4',
        'open r3c5',
        'open r4c3',
        'flag r3c1',
      ),
      /Ⓐ already touches its 1 mine/,
    ],
    [positionAfter('..../...*/*.../.*..', 'open r4c4'), /^(?!.*every way)/],
  ];
  for (const [position, expected] of cases) {
    const pages = hintOf(position);
    for (const page of pages) assertCountable(position, page);
    assert.match(pages.slice(1).map(read).join(' '), expected);
  }
});

test('with no safe cell, the best guess says so, and has a word for a flag on it', () => {
  const position = positionAfter('..*../**.../.*.../.....', 'open r4c5', 'flag r1c2');
  const pages = hintOf(position);
  assertCountable(position, pages[0]);
  assert.deepEqual(pages.map(read), [
    'No cell is safe for sure. The best guess is the cell ringed in gold, where the chance of a mine is 20%. Your flag on it is not proved.',
  ]);
});

test('the proof of a flag does not rest on a flag that rests on it', () => {
  const position = positionData(
    positionAfter('..../*.../*.../.*..', 'open r4c4', 'flag r4c2', 'flag r2c1', 'flag r3c1'),
  );
  const [upper, lower] = [4, 8].map(cell => explainAnyCell({ position, cell }));
  assert.deepEqual([upper.steps.at(-1).mined.includes(4), lower.steps.at(-1).mined.includes(8)], [true, true]);
  assert.ok(!(upper.provedFlags.includes(8) && lower.provedFlags.includes(4)));
});

test('a screen reader gets the same reasoning, with places', () => {
  const { spoken } = hintOf(hintCase('dot-on-a-flag'))[1];
  assert.match(spoken, /^Pattern 1-1\. .* Safe: row 6, column 24\. A, the \d at row 4, column 23, needs 1 more mine/);
  assert.match(spoken, /Striped: row 4, column 24; row 5, column 24\.$/);
});
