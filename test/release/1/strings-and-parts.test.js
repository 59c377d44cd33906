/* global show, until, all, board, strings, told, press, said */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useHostPage } from '../host.js';

const openHost = useHostPage(import.meta.url);

const SHARED_KEYS = `restart hint pause resume name keys newGame paused resumeGame resumed close place(row,column)
  wonIn(time) withHelp`;
const MINE_KEYS = `${SHARED_KEYS} alive won lost minesLeft(count) dig flag odds zoomIn zoomOut fit covered flagged question
  blank mine hit wrong start opened(count) openedOne(cell) marked(cell,count) unchanged neighbours(cells) noUnfinished
  hitMine safeExisted(count,place) flagWasSafe(place) noSafeExisted showSafe dealing cancel playClassic percent(odds)
  chanceOfMine(percent) isSafe isMine isClue isNext isGuess startAnywhere startAtMark(place) lookHere lookAtFlag
  lookAt(clues) explain nextStep stepOf(step,steps) foundSafe(count) foundMines(count) foundWrongFlag safeAt(places)
  minesAt(places) sharedAt(places) clueIsMet(clue) clueIsFull(clue,need) cluesAreFull pairSubset(inner,outer,need)
  pairOverlap(lesser,greater,limit,need,clears) supposing(mine,place,clue,tooMany) manyClues(count) countAllFound
  countAllMines(left) countDecides(left) nothingCertain bestGuess(place,percent)`;
const PEG_KEYS = `${SHARED_KEYS} toFlip stuck won undo redo moves black white legal goal last hopeless needs(count)
  flipped(count) undone(count) choose classic trail tally trailToGoal suggested suggestion suggestionAt(place)
  lostPosition neverWinnable undoToWinnable(count) unknownOutlook markWinnable winnable lost unknown hopelessStart noMoves
  undoLast startOver nextBoards spoiled alreadyWhite noWhiteNeighbour offTrail goalTooSoon tooFew tooMany`;

const SHARED_PARTS =
  'heading status board message error controls button action hint-button pause-button restart-button';
const MINE_PARTS = `${SHARED_PARTS} mode-button odds-button zoom-button cell covered open flagged mine hit wrong question
  pressed start clue area safe mined known guess odds next`;
const PEG_PARTS = `${SHARED_PARTS} undo-button redo-button moves-button peg black white legal last goal suggested spoiled
  hopeless thumbnail winnable lost unknown`;

/** Opens the host with `strings` that write each key and its values, and `told`, all the text that a board showed. */
async function openTranslated(list) {
  const keys = [...list.matchAll(/(\w+)(?:\((.*?)\))?/g)].map(([, key, names]) => [key, names?.split(',') ?? []]);
  const page = await openHost();
  await page.evaluate(keys => {
    const textOf = (key, names) => values =>
      names.every(name => values[name] !== undefined) ? `«${key}»${names.map(name => values[name])}` : 'no values';
    window.strings = Object.fromEntries(keys.map(([key, names]) => [key, textOf(key, names)]));
    window.told = new Set();
    window.said = key => board.shadowRoot.innerHTML.includes(`«${key}»`);
    window.press = async key => {
      board.handleKey(new KeyboardEvent('keydown', { key }));
      await board.updateComplete;
    };
    const plain = show;
    window.show = async (markup, properties) => {
      const { shadowRoot } = await plain(markup, { ...properties, strings });
      const note = () => shadowRoot.innerHTML.match(/(?<=«)\w+/g).forEach(key => told.add(key));
      new MutationObserver(note).observe(shadowRoot, {
        subtree: true,
        childList: true,
        attributes: true,
        characterData: true,
      });
      note();
    };
  }, keys);
  const missing = async parts => {
    const [texts, seen] = await page.evaluate(() => [[...told], [...window.partsSeen]]);
    return {
      keys: keys.map(([key]) => key).filter(key => !texts.includes(key)),
      parts: parts.split(/\s+/).filter(part => !seen.includes(part)),
    };
  };
  return { page, missing };
}

test('a mine board shows a host’s text for every key, with its values, and has every part', async () => {
  const { page, missing } = await openTranslated(MINE_KEYS);
  await page.evaluate(async () => {
    const mines = attributes => show(`<mine-board ${attributes}></mine-board>`);
    await mines('level="expert" heading="Tea" theme="pink" controls="status mode hint odds pause restart zoom"');
    await board.hint();
    await press('n');
    await until(() => said('noUnfinished'));
    await press('p');
    await until(() => said('paused'));
    await press('p');

    await mines('layout="*.../..../...*" start="3,0" question-marks');
    await board.hint();
    for (const [move, x, y] of [
      ['flag', 0, 0],
      ['flag', 0, 0],
      ['reveal', 3, 0],
      ['reveal', 3, 0],
      ['reveal', 0, 1],
    ])
      await board[move](x, y);
    await press('a');
    await until(() => said('neighbours'));
    board.seek(1);
    await until(() => said('isNext'));
    board.seek(5);
    await board.hint();
    await board.reveal(0, 2);

    await mines('layout=".*...*.."');
    await Promise.all([board.reveal(0, 0), board.reveal(2, 0), board.flag(3, 0), board.reveal(5, 0)]);
    await until(() => said('flagWasSafe'));
    await mines('layout="*./.."');
    await Promise.all([board.reveal(1, 1), board.reveal(0, 0)]);
    await until(() => said('noSafeExisted'));
    await mines(`layout="${'*.'.repeat(40)}.*."`);
    await Promise.all([board.reveal(82, 0), board.reveal(80, 0), board.reveal(0, 0)]);
    await until(() => said('showSafe'));

    await mines('cols="200" rows="200" mines="32000" no-guess');
    void board.reveal(9, 9);
    await until(() => said('dealing'));
    await mines('cols="2" rows="2" mines="1" no-guess');
    await board.reveal(0, 0);
    await until(() => said('playClassic'));
    await mines('position="7x1x2/H1HH0HH" odds');
    await until(() => said('chanceOfMine'));

    const positions = `2x2x1/1H/HH 7x1x2/0HHH1F0 4x3x3/11HH/HHHH/HHHH 5x1x2/1H1HH 5x1x1/H1HHH 12x1x4/1H11H11H2HHH
      4x4x4/001H/122H/HHHH/HHHH 4x4x5/01HH/12HH/HHHH/HHHH 4x4x5/12HH/HH2H/H3H2/H2HH 4x4x5/01HH/13HH/HHH1/HHHH
      7x5x12/12HH1H1/HHHH3HH/3HHHHHH/HHH44HH/HHHHH32 6x5x10/HHHHHH/HH6HH2/2HHHH2/12H22H/HHHHHH`;
    for (const position of positions.split(/\s+/)) {
      await mines(`position="${position}"`);
      for (let presses = 0; presses < 12; presses++) await board.hint();
    }
    await mines('');
  });
  await page.locator('[part~=cell]').first().hover();
  await page.mouse.down();
  await page.locator('[part~=pressed]').waitFor();
  assert.deepEqual(await missing(MINE_PARTS), { keys: [], parts: [] });
});

test('a peg board shows a host’s text for every key, with its values, and has every part', async () => {
  const { page, missing } = await openTranslated(PEG_KEYS);
  await page.evaluate(async () => {
    /** Rows of `W` white, `o` black, `*` the goal, a count, or `.` for no peg, from `corner`. */
    const puzzle = async (rules, picture, corner = 0) => {
      const marks = picture
        .split('/')
        .flatMap((row, y) => [...row].map((mark, x) => ({ mark, x: x + corner, y: y + corner })))
        .filter(({ mark }) => mark !== '.');
      const pegs = marks.map(({ mark, x, y }) => ({
        x,
        y,
        color: mark === 'W' ? 'white' : 'black',
        count: Number(mark) || undefined,
      }));
      const placeOf = wanted => marks.filter(({ mark }) => mark === wanted).map(({ x, y }) => ({ x, y }))[0];
      const ends = rules === 'trail' && { last: placeOf('W'), goal: placeOf('*') };
      await show('<peg-board></peg-board>', { puzzle: { rules, pegs, ...ends } });
      await until(() => said(placeOf('*') ? 'trailToGoal' : rules));
    };
    const flips = async (...places) => {
      for (const place of places) await board.flip(...place.split(',').map(Number));
    };
    const askWhichWin = async key => {
      await press('m');
      await until(() => said('markWinnable'));
      all('button')
        .find(button => button.textContent.includes('«markWinnable»'))
        .click();
      await until(() => said(key));
    };

    await show(
      '<peg-board start="choose" heading="Tea" theme="pink" controls="status undo redo hint moves pause restart"></peg-board>',
    );
    await until(() => said('choose'));
    await press('p');
    await press('p');
    await flips('0,0', '0,0', '1,1', '1,0');
    await board.undo();
    await show('<peg-board rules="trail" start="1,0"></peg-board>');
    await until(() => said('hopelessStart'));
    await board.hint();

    await puzzle('classic', 'Woo');
    await board.hint();

    await puzzle('trail', 'Woo/ooo');
    await flips('1,0', '0,1');
    await askWhichWin('winnable');
    await flips('1,1', '2,1');
    await board.hint();
    await puzzle('trail', 'Wo/*o');
    await board.hint();
    await flips('0,1', '1,0', '1,1', '0,1');
    await puzzle('tally', 'W2/oo');
    await flips('1,0');
    await puzzle('tally', 'Wo/o1');
    await flips('1,0', '0,1', '1,1');

    const rows = Array(15).fill('o'.repeat(15));
    Object.assign(rows, { 0: 'Woooooooooooooo', 2: 'oo.oooo.ooooooo', 6: '.oooo.ooooo.ooo', 7: 'ooooo.o*ooooooo' });
    await puzzle('trail', rows.join('/'), -7);
    await board.hint();
    await askWhichWin('unknown');
  });
  assert.deepEqual(await missing(PEG_PARTS), { keys: [], parts: [] });
});
