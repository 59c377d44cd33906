import { expect } from '@open-wc/testing';
import { explain, mineOdds, minePuzzle, neighbours, puzzleLevel } from '../../../src/mines/index.ts';
import {
  buttonNamed,
  cellAt,
  click,
  listen,
  mount,
  moveTo,
  parts,
  picture,
  places,
  press,
  said,
  settled,
  spoken,
  textOf,
  until,
  withoutMotion,
} from '../support.js';

const placeOf = (board, cell) => [cell % board.cols, Math.floor(cell / board.cols)];
const starsOf = board => parts(board, 'stars')[0].ariaLabel;
const coveredWhere = (board, test) =>
  [...mineOdds(board.visible).entries()].flatMap(([cell, odds]) =>
    board.visible.at(cell) === 'covered' && test(odds, cell) ? cell : [],
  );

async function withPuzzle(puzzle, attributes = '') {
  const board = await mount(`<mine-board ${attributes}></mine-board>`);
  board.puzzle = puzzle;
  await board.updateComplete;
  return settled(board);
}

/** One mine lies under 0,1 or 1,1, so 2,0 and 2,1 are safe; 3,1 is the other. */
const SMALL = { width: 4, height: 2, mined: [4, 7], neighbourhood: 'square', given: [0, 1], hidden: [6] };

describe('<mine-board puzzle>', () => {
  it('plays a level from its attributes, with stars and no clock until the end', async () => {
    const board = await mount('<mine-board neighbourhood="knight" puzzle="12"></mine-board>');
    const puzzle = puzzleLevel('knight', 12);
    expect([board.record.format, board.record.layout, board.cols, board.status]).to.eql([
      2,
      puzzle,
      puzzle.width,
      'ready',
    ]);
    expect([parts(board, 'open').length, textOf(board, 'status'), starsOf(board)]).to.eql([
      puzzle.given.length,
      `${puzzle.mined.length} mines left Medium`,
      '3 of 3 stars.',
    ]);
    expect(textOf(board, 'note')).to.contain('a knight’s move away');
    await expect(withoutMotion(board)).to.be.accessible();
    while (board.status !== 'won')
      expect(await board.reveal(...placeOf(board, explain(board.visible).cell))).to.equal(true);
    expect(said(board)).to.match(/^You won in \d.* 3 of 3 stars\.$/);
    expect(textOf(board, 'status')).to.match(/\d:\d\d/);
    board.restart();
    await board.updateComplete;
    expect([board.record.layout, board.record.moves]).to.eql([puzzle, []]);
  });

  it('makes an endless puzzle from its seed, and holds a move until then', async () => {
    const puzzle = minePuzzle({ neighbourhood: 'cross', level: 'medium', seed: 's' });
    const board = await mount('<mine-board></mine-board>');
    Object.assign(board, { neighbourhood: 'cross', puzzle: 'medium', seed: 's' });
    expect(await board.flag(puzzle.width - 1, 7)).to.equal(!puzzle.given.includes(55));
    expect([board.record.layout, board.record.moves.length]).to.eql([puzzle, 1]);
  });

  it('names a bad value, and keeps its game', async () => {
    const board = await mount('<mine-board></mine-board>');
    for (const [properties, cause] of [
      [{ puzzle: 31 }, '1 to 30, not 31'],
      [{ puzzle: 'fiendish' }, 'easy, medium, hard, expert'],
      [{ puzzle: 1, neighbourhood: 'bishop' }, 'square, hex, cross, knight'],
      [{ puzzle: undefined, neighbourhood: 'hex' }, 'needs a puzzle'],
      [{ puzzle: { ...SMALL, given: [4] } }, 'Cell 4 is a mine'],
      [{ puzzle: { width: 2, height: 1, mined: [0] } }, 'given must be a list'],
    ]) {
      Object.assign(board, properties);
      expect([textOf(await settled(board), 'error'), board.cols]).to.satisfy(
        ([text, cols]) => text.includes(cause) && cols === 10,
      );
    }
  });

  it('refuses an unproved cell alike whether or not it is a mine, for one star each', async () => {
    const shown = [];
    for (const mined of [
      [4, 7],
      [5, 7],
    ]) {
      const board = await withPuzzle({ ...SMALL, mined });
      await click(cellAt(board, 0, 1));
      await until(() => said(board));
      await board.reveal(0, 1);
      shown.push([
        picture(board),
        places(board, 'supposed'),
        places(board, 'consequence'),
        starsOf(board),
        board.record.assisted,
      ]);
      expect(said(board)).to.contain('That cell is not proved safe. It could be a mine');
      await board.reveal(1, 1);
      expect([starsOf(board), board.status]).to.eql(['1 of 3 stars.', 'ready']);
      expect(await board.reveal(2, 1)).to.equal(true);
      expect([said(board), places(board, 'supposed'), places(board, 'hidden')]).to.eql([undefined, [], ['2,1']]);
    }
    expect(shown[0]).to.eql(shown[1]);
    expect([shown[0][0], shown[0][1], shown[0][3], shown[0][4]]).to.eql(['11##/####', ['0,1'], '2 of 3 stars.', false]);
  });

  it('closes a refusal at no cost when one of the mines that it drew is pressed', async () => {
    const board = await withPuzzle(SMALL);
    await board.reveal(0, 1);
    await click(parts(await settled(board), 'consequence')[0]);
    expect([said(await settled(board)), starsOf(board), board.record.moves]).to.eql([undefined, '2 of 3 stars.', []]);
  });

  it('judges a chord on every cell that it would open', async () => {
    const board = await withPuzzle(SMALL);
    await board.flag(0, 1);
    expect(await board.chord(1, 0)).to.equal(false);
    expect([picture(board), places(board, 'supposed')]).to.eql(['11##/F###', ['1,1']]);
    const knight = await withPuzzle({
      width: 3,
      height: 3,
      mined: [5],
      neighbourhood: 'knight',
      given: [0, 6],
      hidden: [],
    });
    await knight.flag(2, 1);
    expect([await knight.chord(0, 0), knight.visible.at(7)]).to.eql([true, 0]);
  });

  it('shows and speaks the cells that a number counts, under the mouse and at the cursor', async () => {
    const board = await mount('<mine-board></mine-board>');
    for (const neighbourhood of ['square', 'hex', 'cross', 'knight']) {
      const puzzle = { width: 5, height: 5, mined: [0], neighbourhood, given: [1, 12], hidden: [] };
      board.puzzle = puzzle;
      await settled(await settled(board));
      await moveTo(cellAt(board, 4, 4));
      const counted = cell => neighbours(cell, puzzle).map(other => `${placeOf(board, other)}`);
      await moveTo(cellAt(board, 2, 2));
      await until(() => parts(board, 'counting').length);
      expect(places(board, 'counted')).to.eql(counted(12));
      cellAt(board, 0, 0).focus();
      await press('ArrowRight', 'a');
      expect(places(await settled(board), 'counted')).to.eql(counted(1));
      await until(() => spoken(board).match(/row \d, column \d/g)?.length === counted(1).length);
    }
  });

  it('draws hexagons that take a press at each corner, and none beside the ragged edge', async () => {
    const board = await mount('<mine-board neighbourhood="hex" puzzle="4"></mine-board>');
    const [upper, lower] = [cellAt(board, 0, 0), cellAt(board, 0, 1)].map(cell => cell.getBoundingClientRect());
    expect(
      [(lower.x - upper.x) / upper.width, (lower.y - upper.y) / upper.height].map(share => share.toFixed(2)),
    ).to.eql(['0.50', '0.75']);
    const at = (x, y) => board.shadowRoot.elementFromPoint(lower.x + x * lower.width, lower.y + y * lower.height);
    for (const [x, y] of [
      [0.5, 0.06],
      [0.94, 0.3],
      [0.94, 0.7],
      [0.5, 0.94],
      [0.06, 0.7],
      [0.06, 0.3],
    ])
      expect(at(x, y) === cellAt(board, 0, 1)).to.equal(true);
    expect(at(0.1, 0.05) === cellAt(board, 0, 0)).to.equal(true);
    expect(at(-0.25, 0.5).role).to.equal('grid');
  });

  it('never says in a hint that a number touches a cell, or is blank', async () => {
    const board = await mount('<mine-board neighbourhood="knight" puzzle="20"></mine-board>');
    const pages = [];
    while (board.status !== 'won') {
      do {
        await board.hint();
        pages.push(said(board));
      } while (!buttonNamed(board, 'Got it'));
      const { steps, cell } = explain(board.visible);
      for (const mine of steps.flatMap(step => step.mined)) await board.flag(...placeOf(board, mine));
      await board.reveal(...placeOf(board, cell));
    }
    expect(pages.join(' '))
      .to.match(/already has its/)
      .and.match(/Suppose/)
      .and.not.match(/touch|beside|around|blank|Pattern/);
    expect(said(board)).to.contain('2 of 3 stars');
  });

  it('loads a record of a puzzle, and then an ordinary one', async () => {
    const [first, board] = [
      await mount('<mine-board neighbourhood="hex" puzzle="9"></mine-board>'),
      await mount('<mine-board level="beginner"></mine-board>'),
    ];
    const ordinary = board.record;
    await first.reveal(...placeOf(first, coveredWhere(first, odds => odds > 0)[0]));
    await first.reveal(...placeOf(first, coveredWhere(first, odds => odds === 0)[0]));
    board.load(first.record);
    await settled(await settled(board));
    expect([picture(board), starsOf(board), board.puzzle, board.neighbourhood]).to.eql([
      picture(first),
      '2 of 3 stars.',
      9,
      'hex',
    ]);
    board.load(ordinary);
    expect([parts(await settled(board), 'note').length, board.puzzle, board.cols]).to.eql([0, undefined, 9]);
  });
});

describe('<mine-board strict>', () => {
  it('refuses a needless guess, which makes the game assisted, and allows a forced one', async () => {
    const board = await mount('<mine-board layout="..../*..*"></mine-board>');
    for (const x of [0, 1]) await board.reveal(x, 0);
    board.strict = true;
    expect([await board.reveal(1, 1), board.record.assisted, board.record.format]).to.eql([false, true, 1]);
    expect(said(board)).to.contain('counts as played with help');

    const forced = await mount('<mine-board strict layout="../*."></mine-board>');
    for (const [x, y] of [
      [0, 0],
      [1, 0],
      [0, 1],
    ])
      await forced.reveal(x, y);
    expect([forced.status, forced.record.assisted]).to.eql(['lost', false]);
  });

  it('opens only the marked start of a board that has one', async () => {
    const board = await mount('<mine-board strict layout="..../...*" start="0,0"></mine-board>');
    expect([await board.reveal(3, 1), await board.reveal(0, 0)]).to.eql([false, true]);
  });
});

describe('<mine-board draft>', () => {
  const tried = board => parts(board, 'tried').map(cell => cell.textContent.replace(/.*tried as /, ''));

  it('tries a mine, then a safe cell, then nothing, and says what would break', async () => {
    const board = await withPuzzle(SMALL);
    const events = listen(board, 'cell-action', 'game-move');
    await click(buttonNamed(board, 'What if'));
    await until(() => textOf(board, 'note').includes('A tap tries'));
    cellAt(board, 0, 0).focus();
    await press('ArrowDown', 'Enter');
    expect([tried(board), places(board, 'overrun')]).to.eql([['a mine'], []]);
    await click(cellAt(board, 2, 0));
    expect([places(await settled(board), 'overrun'), textOf(board, 'note')]).to.eql([
      ['1,0'],
      'The number on red would have too many mines.',
    ]);
    await click(cellAt(board, 2, 0));
    expect(tried(await settled(board))).to.eql(['safe', 'a mine']);
    for (const [x, y] of [
      [2, 0],
      [0, 1],
      [1, 1],
      [1, 1],
      [1, 0],
    ])
      await click(cellAt(board, x, y));
    expect([tried(await settled(board)), textOf(board, 'note')]).to.eql([
      ['safe', 'safe'],
      'The number on red would have too few mines.',
    ]);
    expect([picture(board), events, board.record.moves, board.record.assisted]).to.eql(['11##/####', [], [], false]);
    await expect(withoutMotion(board)).to.be.accessible();
  });

  it('keeps the tries in the record, to be undone one by one or rubbed out together', async () => {
    const first = await mount('<mine-board draft layout="..../*..*"></mine-board>');
    await first.reveal(0, 0);
    for (const x of [3, 1, 2]) await click(cellAt(first, x, 1));
    const board = await mount('<mine-board></mine-board>');
    board.load(first.record);
    expect(places(await settled(await settled(board)), 'tried')).to.eql(['1,1', '2,1', '3,1']);
    board.draft = true;
    board.perform('undoTry');
    expect(places(await settled(board), 'tried')).to.eql(['1,1', '3,1']);
    await click(board.shadowRoot.querySelector('[aria-label="Rub out the tries"]'));
    expect(places(await settled(board), 'tried')).to.eql([]);
    board.perform('undoTry');
    expect(places(await settled(board), 'tried')).to.eql(['1,1', '3,1']);
    board.perform('rubOut');
    board.perform('digMode');
    expect([board.draft, buttonNamed(await settled(board), 'What if')]).to.eql([false, undefined]);
  });
});
