import { expect } from '@open-wc/testing';
import { noGuessLayout } from '../../../src/mines/index.ts';
import { buttonNamed, cellAt, listen, mines, mount, parts, said, settled, study, until } from '../support.js';

describe('<mine-board no-guess>', () => {
  it('deals from the first cell, and queues the moves made meanwhile', async () => {
    const board = await mount('<mine-board level="expert" no-guess seed="n"></mine-board>');
    const layout = noGuessLayout({ width: 30, height: 16, mines: 99, start: 63, seed: 'n' });
    const moves = [board.reveal(3, 2), board.flag(layout.mined[0] % 30, Math.floor(layout.mined[0] / 30))];
    expect([board.status, await Promise.all(moves)]).to.eql(['ready', [true, true]]);
    expect([board.record.layout, board.record.moves[0], board.minesLeft]).to.eql([layout, [0, 'reveal', 63], 98]);
  });

  it('says so when no such board is found, and offers a classic one', async () => {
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

  it('shares a few workers among many boards, and one board’s cancel leaves the others’ work alone', async () => {
    const [used, { postMessage }] = [new Set(), Worker.prototype];
    Worker.prototype.postMessage = function (request) {
      used.add(this);
      postMessage.call(this, request);
    };
    try {
      const boards = [];
      while (boards.length < 8) boards.push(await mount('<mine-board no-guess></mine-board>'));
      await until(() => used.size);
      const moves = boards.map(board => board.reveal(4, 4));
      boards[0].restart();
      boards[5].remove();
      expect(await Promise.all(moves)).to.eql([false, true, true, true, true, false, true, true]);
      expect(used.size).to.be.within(2, 4);
    } finally {
      Worker.prototype.postMessage = postMessage;
    }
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
    await until(() => cellAt(board, 19, 0)?.textContent.includes(' 1% chance'));
    board.position = `20x20x399/${Array(20).fill('H'.repeat(20)).join('/')}`;
    await until(() => cellAt(board, 19, 0)?.textContent.includes(' 99% chance'));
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
});
