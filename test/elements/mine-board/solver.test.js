import { expect } from '@open-wc/testing';
import { noGuessLayout } from '../../../src/mines/index.ts';
import { buttonNamed, cellAt, listen, mines, mount, parts, settled, spoken, textOf, until } from '../support.js';

const study = (position, attributes = '') => mount(`<mine-board position="${position}" ${attributes}></mine-board>`);
const places = (board, name) =>
  parts(board, name).map(cell => `${cell.ariaColIndex - 1},${cell.parentElement.ariaRowIndex - 1}`);
const said = board => board.shadowRoot.querySelector('[part=message] p')?.textContent.trim();

/** The text of each page of a hint. */
async function lesson(board) {
  const pages = [];
  do {
    await board.hint();
    pages.push(said(board));
  } while (buttonNamed(board, 'Why?') || buttonNamed(board, 'Next step'));
  return pages;
}

describe('<mine-board no-guess>', () => {
  it('deals from the first cell, and queues the moves made meanwhile', async () => {
    const board = await mount('<mine-board level="expert" no-guess seed="n"></mine-board>');
    const layout = noGuessLayout({ width: 30, height: 16, mines: 99, start: 63, seed: 'n' });
    const moves = [board.reveal(3, 2), board.flag(layout.mined[0] % 30, Math.floor(layout.mined[0] / 30))];
    expect([board.status, await Promise.all(moves)]).to.eql(['ready', [true, true]]);
    expect([board.record.layout, board.record.moves[0], board.minesLeft]).to.eql([layout, [0, 'reveal', 63], 98]);
  });

  it('says so when no such board is found, and offers a classic one (F1)', async () => {
    const board = await mount('<mine-board cols="2" rows="2" mines="1" no-guess></mine-board>');
    const events = listen(board, 'game-error', 'option-change');
    expect([await board.reveal(0, 0), board.record.layout, events[0].detail.code]).to.eql([
      false,
      null,
      'no-guess-unavailable',
    ]);
    buttonNamed(await settled(board), 'Play a classic board').click();
    expect([await board.reveal(0, 0), board.record.settings.noGuess, events[1].detail.name]).to.eql([
      true,
      false,
      'noGuess',
    ]);
  });

  it('shows the progress of long work, which can be cancelled or overtaken', async () => {
    const board = await mount('<mine-board cols="200" rows="200" mines="32000" no-guess></mine-board>');
    const cancelled = board.reveal(9, 9);
    await until(() => board.shadowRoot.querySelector('progress'));
    buttonNamed(board, 'Cancel').click();
    expect([await cancelled, board.status, said(await settled(board))]).to.eql([false, 'ready', undefined]);
    const overtaken = board.reveal(9, 9);
    Object.assign(board, { cols: 9, rows: 9, mines: 10 });
    expect([await board.reveal(0, 0), await overtaken, board.record.layout.width]).to.eql([true, false, 9]);
  });
});

describe('<mine-board> hints', () => {
  it('points first, then rings the clues, marks the cells and says why (F3)', async () => {
    const board = await study('4x3x3/11HH/HHHH/HHHH');
    await board.hint();
    expect([places(board, 'clue'), places(board, 'safe'), said(board)]).to.eql([
      ['0,0', '1,0'],
      [],
      'There is a safe cell. Look at the ringed numbers.',
    ]);
    await board.hint();
    expect([places(board, 'area'), places(board, 'safe')]).to.eql([
      ['0,1', '1,1'],
      ['2,0', '2,1'],
    ]);
    expect(said(board)).to.equal(
      'The ticked cells are safe. One ringed 1 must have 1 mine in the dashed cells. That completes the other 1, so its other neighbours are clear.',
    );
    expect(spoken(board)).to.contain('Safe: row 1, column 3; row 2, column 3. The 1 at row 1, column 1 must have');
    expect([await board.reveal(2, 0), board.record.assisted]).to.eql([false, false]);
  });

  it('goes a step at a time, skipping mines that are rightly flagged', async () => {
    const last = 'The ticked cell is safe. The ringed 1 already touches 1 mine, so its other neighbours are clear.';
    expect((await lesson(await study('5x1x2/1H1HH'))).slice(1)).to.eql([
      'Step 1 of 2. The dotted cell is a mine. The ringed 1 has only 1 cell where a mine can be.',
      `Step 2 of 2. ${last}`,
    ]);
    expect((await lesson(await study('5x1x2/1F1HH'))).slice(1)).to.eql([last]);
  });

  it('says when the mine count decides (F2)', async () => {
    expect((await lesson(await study('5x1x1/H1HHH')))[1]).to.contain('By the mine count 1 mine is left');
  });

  it('puts a long run of plain mines on one page, and points at the mine count first', async () => {
    const pages = await lesson(await study('12x1x4/1H11H11H2HHH'));
    expect(pages.map(page => page.split('. ').at(-1))).to.eql([
      'Count the mines that are left.',
      'Each ringed number has only as many cells left as it needs mines.',
      'By the mine count, every mine has been found.',
    ]);
  });

  it('waits for a board that is being dealt', async () => {
    const board = await mount('<mine-board level="expert" no-guess></mine-board>');
    await Promise.all([board.reveal(3, 3), board.hint()]);
    expect(said(board)).to.match(/^There is a safe cell/);
  });

  it('records help that was taken on an earlier move of an unfinished game', async () => {
    const board = await mines();
    await Promise.all([board.reveal(3, 0), board.flag(0, 0)]);
    board.seek(1);
    await board.hint();
    expect(board.record.assisted).to.equal(true);
  });

  it('points out a flag that logic disproves', async () => {
    const pages = await lesson(await study('7x1x2/0HHH1F0'));
    expect([
      pages[0].startsWith('One of your flags is wrong.'),
      pages.at(-1).startsWith('The flag on green is wrong.'),
    ]).to.eql([true, true]);
  });

  it('gives the best guess and its odds when nothing is certain', async () => {
    const board = await study('2x2x1/1H/HH');
    expect((await lesson(board))[0]).to.match(/^No cell is certain\. .* chance of a mine is 33%\.$/);
    expect(parts(board, 'guess')).to.have.length(1);
  });

  it('makes a game assisted, and drops an answer that comes after a move', async () => {
    const board = await mines();
    await board.reveal(3, 0);
    await Promise.all([board.hint(), board.reveal(0, 1)]);
    expect([said(board), board.record.assisted]).to.eql([undefined, false]);
    await board.hint();
    expect(board.record.assisted).to.equal(true);
  });

  it('reports a position that cannot be, or cannot be read', async () => {
    const board = await study('3x1x1/1H0');
    const errors = listen(board, 'game-error');
    await board.hint();
    board.position = '3x1x1/1H';
    await board.updateComplete;
    expect(errors.map(event => event.detail.code)).to.eql(['impossible-position', 'invalid-attribute']);
  });
});

describe('<mine-board> odds and autoplay', () => {
  it('lays the odds over covered cells, never rounding to a certainty', async () => {
    const board = await study('7x1x2/H1HH0HH', 'odds');
    await until(() => parts(board, 'odds').length);
    expect([0, 3, 6].map(x => cellAt(board, x, 0).lastChild.textContent)).to.eql([
      'covered, 50% chance of a mine',
      'covered, safe',
      'covered, certain mine',
    ]);
    board.position = `20x20x1/${Array(20).fill('H'.repeat(20)).join('/')}`;
    await until(() => cellAt(board, 19, 0)?.textContent.includes('1% chance'));
  });

  it('counts a game with odds as assisted', async () => {
    const board = await mines('controls="odds"');
    await board.reveal(1, 0);
    buttonNamed(board, 'Odds').click();
    await until(() => parts(board, 'odds').length === 11);
    expect([board.record.assisted, board.hasAttribute('odds')]).to.eql([true, true]);
  });

  it('finishes a game by itself', async () => {
    const board = await mount('<mine-board cols="6" rows="6" mines="5" no-guess autoplay seed="a"></mine-board>');
    const ends = listen(board, 'game-end');
    await until(() => ends.length);
    expect([ends[0].detail.won, ends[0].detail.assisted]).to.eql([true, true]);
  });

  it('leaves a wrong flag its own look after a loss', async () => {
    const board = await mount('<mine-board layout=".*..*"></mine-board>');
    await Promise.all([board.reveal(0, 0), board.reveal(2, 0), board.flag(3, 0), board.reveal(4, 0)]);
    await until(() => said(board).includes('you flagged at row 1, column 4 was safe'));
    expect(cellAt(board, 3, 0).getAttribute('part')).to.equal('cell wrong');
  });

  it('after a loss shows whether a safe cell existed, and where, even off screen (F5)', async () => {
    const guess = await mount('<mine-board layout="*./.."></mine-board>');
    await Promise.all([guess.reveal(1, 1), guess.reveal(0, 0)]);
    await until(() => textOf(guess, 'message').includes('No cell was certain'));
    const board = await mount(`<mine-board layout="${'*.'.repeat(40)}.*."></mine-board>`);
    await Promise.all([board.reveal(82, 0), board.reveal(80, 0), board.reveal(0, 0)]);
    await until(() => buttonNamed(board, 'Show'));
    expect([said(board), places(board, 'safe')]).to.eql([
      'You hit a mine. The ticked cell at row 1, column 80 was safe.',
      [],
    ]);
    buttonNamed(board, 'Show').click();
    await until(() => places(board, 'safe').join() === '79,0');
  });
});
