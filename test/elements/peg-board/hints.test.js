import { expect } from '@open-wc/testing';
import { buttonNamed, cellAt, click, parts, places, said, settled, spoken, until, withoutMotion } from '../support.js';
import { puzzle } from './support.js';

async function choose(board, name) {
  await until(() => buttonNamed(board, name));
  buttonNamed(board, name).click();
  await settled(board);
}

describe('<peg-board> hints', () => {
  it('points, gives the reason with a letter, and only then the move', async () => {
    const board = await puzzle('.oo/ooo/*Wo', 'trail');
    await board.hint();
    expect([said(board), parts(board, 'suggested'), board.record.assisted]).to.eql([
      'Start with the ringed pegs.',
      [],
      true,
    ]);
    await board.hint();
    expect([said(board), places(board, 'clue'), parts(board, 'found').length, parts(board, 'suggested')]).to.eql([
      'Two ways A has only two ways. The trail must go in and out, so it uses both.',
      ['2,2'],
      2,
      [],
    ]);
    await until(() => spoken(board).includes('The peg at row 3, column 3 has only two ways.'));
    await expect(withoutMotion(board)).to.be.accessible();
    await board.hint();
    await click(parts(board, 'suggested')[0]);
    await settled(board);
    expect([places(board, 'last'), said(board), parts(board, 'pencilled').length]).to.eql([['2,2'], undefined, 1]);
  });

  it('starts from the marks that are right, and shows which is wrong, and why, before it rubs that out', async () => {
    const board = await puzzle('.oo/ooo/*Wo', 'trail');
    board.load({
      ...board.record,
      pencil: [
        [4, 7, 'link'],
        [3, 4, 'link'],
      ],
    });
    await board.hint();
    expect(said(board)).to.contain('One of your marks is wrong');
    await board.hint();
    expect([said(board), places(board, 'clue').length]).to.eql([
      'Your mark between A and B is wrong, and will be rubbed out. Here is why.',
      2,
    ]);
    const pegByLetter = new Map();
    while (!said(board).includes('Flip the dashed peg')) {
      expect(board.record.pencil).to.have.length(2);
      for (const clue of parts(board, 'clue')) {
        const letter = clue.querySelector('.tag').textContent;
        expect(pegByLetter.get(letter) ?? clue).to.equal(clue);
        pegByLetter.set(letter, clue);
      }
      await board.hint();
    }
    expect(pegByLetter.size).to.be.above(2);
    expect(board.record.pencil).to.deep.include([4, 7, 'link']).and.not.deep.include([3, 4, 'link']);
  });

  it('shows the flip that lost the game and why, goes back there, and hints on', async () => {
    const board = await puzzle('Woo/ooo', 'trail');
    await Promise.all([board.flip(0, -1), board.flip(0, 0), board.flip(1, 0)]);
    await board.hint();
    expect([said(board), places(board, 'clue'), parts(board, 'white').length]).to.eql([
      'This position is lost. It was lost at flip 2, when A turned white. This is the board as it was then.',
      ['1,1'],
      3,
    ]);
    await choose(board, 'Why?');
    expect(said(board)).to.contain('B and C are both dead ends');
    await choose(board, 'Undo 2 flips to a winnable board');
    await until(() => said(board) === 'Start with the ringed pegs.');
    expect(parts(board, 'white').length).to.equal(2);
  });

  it('takes no move on a board that is only being shown', async () => {
    const board = await puzzle('Woo/ooo', 'trail');
    await Promise.all([board.flip(0, -1), board.flip(0, 0), board.flip(1, 0)]);
    await board.hint();
    await click(cellAt(board, 2, 0));
    expect([board.record.moves.length, said(await settled(board))]).to.eql([3, undefined]);
  });

  it('warns before it marks which next boards win, says why one loses, and comes back to them', async () => {
    const board = await puzzle('Woo/ooo', 'trail');
    await board.flip(0, -1);
    await choose(board, 'Moves');
    expect(board.shadowRoot.querySelector('.choices').textContent).to.contain('This counts as help.');
    await choose(board, 'Which still win?');
    await until(() => parts(board, 'winnable').length);
    const verdicts = () => parts(board, 'thumbnail').map(button => button.textContent.trim());
    expect([verdicts(), board.record.assisted]).to.eql([['Lost', 'Wins'], true]);
    await choose(board, 'Why?');
    await until(() => said(board) === 'What if Suppose you flipped A.');
    await choose(board, 'Show me');
    await choose(board, 'Got it');
    expect([verdicts(), board.record.moves.length]).to.eql([['Lost', 'Wins'], 1]);
  });

  it('draws the star, the trail and spoiled numbers on the next boards', async () => {
    const drawn = async (picture, rules, selector) => {
      const board = await puzzle(picture, rules);
      await choose(board, 'Moves');
      return parts(board, 'thumbnail').map(button => button.querySelectorAll(selector).length);
    };
    expect(await drawn('Woo/*oo', 'trail', '.goal, polyline')).to.eql([2]);
    expect(await drawn('oWW/o1o', 'tally', 'text.spoiled')).to.eql([0, 0, 1]);
  });
});
