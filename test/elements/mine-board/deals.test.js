import { expect } from '@open-wc/testing';
import { gradeLayout, randomLayout } from '../../../src/mines/index.ts';
import { buttonNamed, listen, mount, parts, said, settled, spoken, textOf, until } from '../support.js';

/** A forgiving game on `layout` with these cells opened. */
async function forgiving(layout, ...opened) {
  const board = await mount('<mine-board forgiving></mine-board>');
  const { record } = board;
  const settings = { ...record.settings, width: layout.width, height: layout.height, mines: layout.mined.length };
  board.load({ ...record, settings, layout, moves: opened.map(cell => [0, 'reveal', cell]) });
  return settled(board);
}

describe('<mine-board grade>', () => {
  it('deals that grade, and shows it in play and on the result', async () => {
    const board = await mount('<mine-board level="master" no-guess grade="hard" seed="g"></mine-board>');
    await board.reveal(29, 19);
    const { layout, settings } = board.record;
    expect([gradeLayout(layout).grade, settings.grade, layout.mined.length]).to.eql(['hard', 'hard', 130]);
    expect(textOf(board, 'status')).to.contain('Alive · Hard');
    await board.reveal(layout.mined[0] % 30, Math.floor(layout.mined[0] / 30));
    expect(said(board)).to.match(/^Hard You hit a mine/);
  });

  it('shows the grade that a board turned out to have, and is ignored without no-guess', async () => {
    const board = await mount('<mine-board level="beginner" no-guess seed="g"></mine-board>');
    await board.reveal(4, 4);
    const { layout, settings, boardGrade } = board.record;
    expect([boardGrade, settings.grade]).to.eql([gradeLayout(layout).grade, undefined]);
    expect(textOf(board, 'status').toLowerCase()).to.contain(boardGrade);
    board.strings = { won: 'Gagné' };
    expect(textOf(await settled(board), 'status').toLowerCase()).to.contain(boardGrade);
    Object.assign(board, { noGuess: false, grade: 'easy' });
    expect(board.record.settings).to.not.have.property('grade');
  });

  it('offers the nearest grade where a size has none so hard', async () => {
    const board = await mount('<mine-board cols="3" rows="3" mines="1" no-guess grade="fiendish"></mine-board>');
    const events = listen(board, 'option-change');
    expect(await board.reveal(0, 0)).to.equal(false);
    buttonNamed(await settled(board), 'Play a medium board').click();
    expect([await board.reveal(0, 0), events[0].detail.value, board.record.boardGrade]).to.eql([
      true,
      'medium',
      'medium',
    ]);
  });
});

describe('<mine-board forgiving>', () => {
  const TWO_TOSSES = { width: 7, height: 2, mined: [0, 4] };

  it('spares a forced guess, says so whether or not a mine moved, and queues the moves made meanwhile', async () => {
    for (const y of [0, 1]) {
      const board = await forgiving(TWO_TOSSES, 2);
      const guess = board.reveal(0, y);
      const flag = board.flag(6, 0);
      expect([board.record.moves.length, await guess, await flag]).to.eql([1, true, true]);
      expect([board.status, board.record.layout.mined[0] === 0, board.record.assisted]).to.eql([
        'playing',
        y === 1,
        false,
      ]);
      expect(board.record.moves.map(move => move[2])).to.eql([2, 7 * y, 6]);
      await board.reveal(4, Number(board.record.layout.mined.includes(4)));
      expect(textOf(board, 'status')).to.contain('Forced guess');
      expect(spoken(board)).to.contain('That guess was forced');
      await board.reveal(5, 0);
      expect(textOf(board, 'status')).to.contain('Alive');
    }
  });

  it('rules on each queued move in its turn, so a mine that the last one showed still loses', async () => {
    const board = await forgiving(TWO_TOSSES, 2);
    await Promise.all([board.reveal(0, 0), board.reveal(0, 1)]);
    await until(() => said(board)?.includes('The numbers showed'));
    expect(board.status).to.equal('lost');
  });

  it('says in a hint that a forced guess is safe, and on the result that one won the game', async () => {
    const board = await forgiving({ width: 4, height: 2, mined: [0] }, 3);
    await board.hint();
    expect(said(board)).to.contain('this game is forgiving');
    await board.reveal(0, 0);
    expect(said(board)).to.match(/^You won .* That guess was forced/);
  });

  it('is overridden by no-guess and by a layout', async () => {
    for (const other of ['no-guess', 'layout="*./.."']) {
      const board = await mount(`<mine-board forgiving ${other}></mine-board>`);
      expect(board.record.settings).to.not.have.property('forgiving');
    }
  });

  it('leaves the choice to the player where the position is too tangled to judge', async () => {
    const layout = randomLayout({ width: 40, height: 40, mines: 550, start: 0, seed: 'bench' });
    const lattice = [...Array(1600).keys()].filter(
      cell => cell % 2 && Math.floor(cell / 40) % 2 && !layout.mined.includes(cell),
    );
    const board = await forgiving(layout, ...lattice);
    const mine = layout.mined.find(cell => cell > 820 && cell % 2 === 0);
    expect([await board.reveal(mine % 40, Math.floor(mine / 40)), board.status]).to.eql([false, 'playing']);
    expect(said(board)).to.contain('too tangled to tell');
    board.controls = '';
    parts(await settled(board), 'action')[0].click();
    await until(() => board.status === 'lost');
  });
});
