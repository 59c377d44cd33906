import { expect } from '@open-wc/testing';
import {
  cellAt,
  click,
  listen,
  mouse,
  moveTo,
  parts,
  places,
  press,
  said,
  spoken,
  study,
  textOf,
  until,
} from '../support.js';

describe('<mine-board editable>', () => {
  it('steps a cell through its numbers, flags and covers it, and reports each text', async () => {
    const board = await study('3x1x1/HHH', 'editable');
    const events = listen(board, 'option-change');
    for (const button of ['left', 'left', 'left', 'right', 'right']) await click(cellAt(board, 0, 0), button);
    expect(events.map(({ detail }) => `${detail.name} ${detail.value}`)).to.eql(
      ['0HH', '1HH', 'HHH', 'FHH', 'HHH'].map(row => `position 3x1x1/${row}`),
    );
    expect(board.record.moves).to.eql([]);
  });

  it('is typed row by row', async () => {
    const board = await study('3x2x1/HHH/HHH', 'editable');
    cellAt(board, 0, 0).focus();
    await press('0', '1', '.', '0', '7', 'ArrowLeft', 'Delete', '1', 'f');
    expect(board.position).to.equal('3x2x1/01H/01F');
  });

  it('is typed on from the cell under the mouse', async () => {
    const board = await study('3x2x1/HHH/HHH', 'editable');
    await click(cellAt(board, 1, 0));
    await press('2', 'f', '1', '3', 'Backspace');
    expect(board.position).to.equal('3x2x1/H2F/1HH');
  });

  it('paints its brush along a drag, however fast, and with no brush paints nothing', async () => {
    const board = await study('5x2x1/HHHHH/HHHHH', 'editable brush="0"');
    await mouse(cellAt(board, 0, 0), '+left');
    await mouse(cellAt(board, 3, 0), '-left');
    board.brush = 'F';
    await click(cellAt(board, 4, 1));
    expect(board.position).to.equal('5x2x1/0000H/HHHHF');
    board.brush = undefined;
    await mouse(cellAt(board, 0, 1), '+left');
    await moveTo(cellAt(board, 2, 1));
    expect(board.position).to.equal('5x2x1/0000H/HHHHF');
    await mouse(cellAt(board, 2, 1), '-left');
  });

  it('takes tries in What if, which change no cell and are not the game’s', async () => {
    const board = await study('3x1x1/H1H', 'editable draft brush="0"');
    for (const x of [0, 2]) await click(cellAt(board, x, 0));
    expect([places(board, 'tried'), places(board, 'overrun')]).to.eql([['0,0', '2,0'], ['1,0']]);
    expect([board.position, board.record.tries]).to.eql(['3x1x1/H1H', undefined]);
    board.position = '3x1x1/HH0';
    await until(() => !parts(board, 'tried').length);
  });

  it('claims only what holds for any number of mines, where that is not known', async () => {
    const board = await study('5x1x?/H1HHH', 'editable odds');
    await board.hint();
    expect(said(board)).to.include('No cell is proved safe. One would be if the counter of mines showed 1.');
    board.perform('close');
    await board.why(0, 0);
    expect(said(board)).to.include('depends on the number of mines');
    board.position = '5x1x?/1HHHX';
    await until(() => places(board, 'odds').join() === '1,0');
    await board.hint();
    expect([said(board).includes('The rest of the board'), textOf(board, 'status')[0]]).to.eql([true, '?']);
  });

  it('shows the odds and the best guess, or the numbers that conflict, as it changes', async () => {
    const board = await study('5x1x1/H1HHH', 'editable odds');
    const errors = listen(board, 'game-error');
    await until(() => places(board, 'safe').join(' ') === '3,0 4,0');
    board.position = '5x1x2/H1HHH';
    await until(() => parts(board, 'guess').length === 1);
    board.position = '5x1x2/H2H0H';
    await until(() => places(board, 'conflict').join(' ') === '1,0 3,0');
    expect([spoken(board), parts(board, 'odds').length]).to.eql(['No layout fits the ringed numbers', 0]);
    board.position = '5x1x4/H1HHH';
    await until(() => textOf(board, 'status').includes('The ringed number rules out this many mines'));
    expect(errors).to.eql([]);
  });

  it('asks about a cell only on request, and takes no edit that is cancelled or read-only', async () => {
    const board = await study('3x1x1/1HH', 'editable controls="why"');
    await board.why();
    await click(cellAt(board, 1, 0));
    await until(() => said(board)?.includes('is a mine'));
    board.perform('close');
    board.addEventListener('cell-action', event => event.preventDefault(), { once: true });
    await click(cellAt(board, 2, 0));
    board.readOnly = true;
    await press('2');
    expect(board.position).to.equal('3x1x1/1HH');
  });
});
