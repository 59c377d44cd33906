import { expect } from '@open-wc/testing';
import {
  buttonNamed,
  cellAt,
  click,
  listen,
  mines,
  mount,
  parts,
  picture,
  places,
  press,
  said,
  settled,
  spoken,
  study,
  textOf,
  until,
  withoutMotion,
} from '../support.js';

const CHAIN = '4x4x5/12HH/HH2H/H3H2/H2HH';

/** The text of each page of a hint. */
async function lesson(board) {
  const pages = [];
  do {
    await board.hint();
    pages.push(said(board));
  } while (!buttonNamed(board, 'Got it'));
  return pages;
}

async function lost(layout, ...moves) {
  const board = await mount(`<mine-board layout="${layout}"></mine-board>`);
  for (const [move, x, y] of moves) await board[move](x, y);
  await until(() => buttonNamed(board, 'Show why'));
  return board;
}

async function showWhy(board) {
  buttonNamed(board, 'Show why').click();
  await until(() => !buttonNamed(board, 'Show why'));
}

describe('<mine-board> hints', () => {
  it('points first, then letters the clues, marks the cells, dims the rest and says why', async () => {
    const board = await study('4x3x3/11HH/HHHH/HHHH');
    await board.hint();
    expect([places(board, 'clue'), places(board, 'safe'), said(board)]).to.eql([
      ['0,0', '1,0'],
      [],
      'There is a safe cell. Look at the ringed numbers.',
    ]);
    await board.hint();
    expect([places(board, 'area'), places(board, 'safe'), parts(board, 'dimmed').length]).to.eql([
      ['0,1', '1,1'],
      ['2,0', '2,1'],
      6,
    ]);
    expect(parts(board, 'clue').map(({ dataset }) => dataset.letter + dataset.badge)).to.eql(['A1', 'B1']);
    expect(said(board)).to.equal(
      'Pattern 1-1 The cells ticked in green are safe. A needs 1 mine, and only the striped cells can hold it. B touches them too and needs just 1 mine, so its other cells are safe.',
    );
    const letterColors = [...board.shadowRoot.querySelectorAll('.letter')].map(
      each => getComputedStyle(each).backgroundColor,
    );
    expect(letterColors).to.eql(parts(board, 'clue').map(cell => getComputedStyle(cell).outlineColor));
    expect(spoken(board)).to.contain('Safe: row 1, column 3; row 2, column 3. A, the 1 at row 1, column 1, needs');
    expect([await board.reveal(2, 0), board.record.assisted]).to.eql([false, false]);
    await expect(withoutMotion(board)).to.be.accessible();
  });

  it('goes a step at a time, and starts from flags that are proved', async () => {
    const last =
      'One number The cell ticked in green is safe. A already touches its 1 mine, so its other cell is safe.';
    expect((await lesson(await study('5x1x2/1H1HH'))).slice(1)).to.eql([
      'One number The red cell is a mine. A needs 1 mine, and has only 1 cell left for it.',
      last,
    ]);
    expect((await lesson(await study('5x1x2/1F1HH'))).slice(1)).to.eql([last]);
  });

  it('steps forward and back through a chain by keys, and ticks nothing that is only supposed', async () => {
    const board = await study(CHAIN);
    cellAt(board, 0, 0).focus();
    const pages = await lesson(board);
    const start = pages.findIndex(page => page.includes('Suppose that'));
    for (let index = pages.length - 2; index >= start; index--) {
      await press('b');
      expect([said(board), places(board, 'safe')]).to.eql([pages[index], []]);
    }
    expect([parts(board, 'supposed').length, parts(board, 'consequence').length]).to.eql([1, 0]);
    buttonNamed(board, 'Next').focus();
    await press('Enter', 'Enter');
    expect(said(board), 'a double press turns one page').to.equal(pages[start + 1]);
    await press('Shift', 'Enter');
    expect(said(board)).to.equal(pages[start + 2]);
  });

  it('says when the mine count decides', async () => {
    expect((await lesson(await study('5x1x1/H1HHH')))[1]).to.contain('1 mine is left. A needs 1');
  });

  it('puts a long run of plain mines on one page, and points at the mine count first', async () => {
    const pages = await lesson(await study('12x1x4/1H11H11H2HHH'));
    expect(pages.map(page => page.split('. ').at(-1))).to.eql([
      'Count the mines that are left.',
      'Each ringed number has only as many cells left as it needs mines.',
      'No mine is left to find.',
    ]);
  });

  it('stays while its mines are flagged, and keeps its words true to the counter', async () => {
    const board = await mount('<mine-board layout=".*..*..*.*.."></mine-board>');
    for (const x of [0, 2, 3, 5, 6, 8]) await board.reveal(x, 0);
    expect((await lesson(board)).at(-1)).to.contain('The counter says 4, but it includes 4 mines');
    await board.flag(1, 0);
    expect(said(board)).to.contain('The counter says 3, but it includes 3 mines');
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

  it('points out a flag that logic disproves, and draws the tick over it', async () => {
    const board = await study('7x1x2/0HHH1F0');
    const pages = await lesson(board);
    expect(pages[0]).to.match(/^One of your flags is wrong/);
    expect(pages.at(-1)).to.contain('The ticked flag is wrong.');
    expect([places(board, 'safe'), cellAt(board, 5, 0).querySelectorAll('svg').length]).to.eql([['5,0'], 2]);
  });

  it('gives the best guess and its odds when no cell is safe', async () => {
    const board = await study('2x2x1/1H/HH');
    expect((await lesson(board))[0]).to.match(/^No cell is safe for sure\. .* chance of a mine is 33%\.$/);
    expect(parts(board, 'guess')).to.have.length(1);
  });

  it('hides the odds meanwhile, so that its ticks are the only ones', async () => {
    const board = await study('7x1x1/0H1HH0H', 'odds');
    await until(() => parts(board, 'safe').length === 3);
    await lesson(board);
    expect([parts(board, 'safe').length, parts(board, 'odds').length]).to.eql([1, 0]);
    buttonNamed(board, 'Got it').click();
    expect(parts(await settled(board), 'safe')).to.have.length(3);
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

describe('<mine-board> “Why this cell?”', () => {
  it('takes clicks as questions and not moves until it is closed, and makes the game assisted', async () => {
    const board = await mines('controls="why"');
    await board.reveal(3, 0);
    await click(buttonNamed(board, 'Why'));
    expect([said(board), board.record.assisted]).to.eql(['Why this cell? Choose a covered cell.', false]);
    await click(cellAt(board, 0, 0));
    await until(() => parts(board, 'asked').length);
    expect(said(board)).to.match(/^This cell is undecided\. .* is 50%\.$/);
    expect([board.record.moves.length, board.record.assisted]).to.eql([1, true]);
    await click(cellAt(board, 0, 1));
    await until(() => places(board, 'asked').join() === '0,1');
    expect(board.record.moves).to.have.length(1);
    await click(buttonNamed(board, 'Got it'));
    await click(cellAt(board, 0, 1));
    expect([board.record.moves.length, said(board)]).to.eql([2, undefined]);
  });

  it('explains the cursor’s cell by key, a flag too, and not where the host offers no help', async () => {
    const board = await study('5x1x2/1F1HH');
    cellAt(board, 1, 0).focus();
    await press('w');
    await until(() => said(board)?.includes('The red cell is a mine.'));
    await press('Escape');
    board.controls = 'status';
    await press('w');
    expect(said(await settled(board))).to.equal(undefined);
  });

  it('works by keys on a read-only board', async () => {
    const board = await study('5x1x2/1F1HH', 'readonly controls=""');
    await board.why();
    await press('Home', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter');
    await until(() => places(board, 'safe').join() === '3,0');
    await press('Escape');
    expect([said(board), board.matches(':state(explaining)')]).to.eql([undefined, false]);
  });
});

describe('<mine-board> after a loss', () => {
  const CASES = [
    [
      'Bad luck: no cell was safe, and your risk was 33%.',
      /undecided.*33%/,
      '*./..',
      ['reveal', 1, 1],
      ['reveal', 0, 0],
    ],
    [
      'Bad luck: it was a 50/50 that nothing could have settled.',
      /No other move could ever/,
      '*...*../.......',
      ['reveal', 2, 0],
      ['reveal', 0, 0],
    ],
    [
      'You had to guess, but took a risk of 89% where 11% was on offer.',
      /undecided.*89%/,
      '..*../..**./.*.../.....',
      ['reveal', 4, 3],
      ['reveal', 3, 1],
    ],
    [
      'The numbers showed that it was a mine.',
      /red cell|Suppose/,
      '..*../**.../.*.../.....',
      ['reveal', 4, 3],
      ['reveal', 2, 0],
    ],
    [
      'You chorded on a number with a wrong flag beside it.',
      /Your flag on it is not proved/,
      '*./..',
      ['reveal', 1, 1],
      ['flag', 1, 0],
      ['chord', 1, 1],
    ],
  ];
  for (const [line, proof, ...game] of CASES) {
    it(`says “${line}”, and shows why on the board as it was`, async () => {
      const board = await lost(...game);
      const [after, { record }] = [picture(board), board];
      expect(said(board)).to.equal(`You hit a mine. ${line}`);
      await showWhy(board);
      expect(said(board)).to.match(proof);
      expect([/[XMW]/.test(picture(board)), places(board, 'next'), board.status]).to.eql([
        false,
        [game.at(-1).slice(1).join()],
        'lost',
      ]);
      expect(textOf(board, 'status')).to.contain('Dead');
      board.shadowRoot.querySelector('.close').click();
      await until(() => buttonNamed(board, 'Show why'));
      expect([picture(board), board.record]).to.eql([after, record]);
    });
  }

  it('leaves a wrong flag its own look, and proves it wrong', async () => {
    const board = await lost('.*..*...*', ['reveal', 0, 0], ['reveal', 2, 0], ['flag', 3, 0], ['reveal', 4, 0]);
    expect(said(board)).to.contain('while a cell that you had flagged was safe');
    expect(cellAt(board, 3, 0).getAttribute('part')).to.equal('cell wrong');
    await board.why(3, 0);
    await board.hint();
    expect([said(board), places(board, 'safe')]).to.eql([
      'One number The ticked flag is wrong. A already touches its 1 mine, so its other cell is safe.',
      ['3,0'],
    ]);
  });

  it('shows whether a safe cell existed, and where, even off screen', async () => {
    const board = await lost(`${'*.'.repeat(40)}.*.`, ['reveal', 82, 0], ['reveal', 80, 0], ['reveal', 0, 0]);
    expect([said(board), places(board, 'safe')]).to.eql([
      'You hit a mine. It was a guess, at a risk of 51%, while the ticked cell was safe.',
      [],
    ]);
    await showWhy(board);
    await lesson(board);
    expect(places(await settled(board), 'safe')).to.eql(['79,0']);
  });

  it('keeps a host’s words for the end of a game', async () => {
    const board = await mount('<mine-board layout="..*../**.../.*.../....."></mine-board>');
    board.strings = {
      hitMine: 'Bumm.',
      lostToShownMine: () => 'Das war zu sehen.',
    };
    await Promise.all([board.reveal(4, 3), board.reveal(2, 0)]);
    await until(() => said(board) === 'Bumm. Das war zu sehen.');
  });
});
