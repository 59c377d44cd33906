import { expect } from '@open-wc/testing';
import {
  buttonNamed,
  cellAt,
  click,
  listen,
  mines,
  mount,
  mouse,
  moveTo,
  parts,
  picture,
  places,
  press,
  settled,
  spoken,
  typesOf,
  until,
} from '../support.js';

/** The 1 at 1,0 is open, with flags on the given cells. */
async function withFlags(flags, attributes) {
  const board = await mines(attributes);
  await Promise.all([board.reveal(1, 0), ...flags.map(([x, y]) => board.flag(x, y))]);
  return board;
}

describe('<mine-board> with a mouse', () => {
  it('opens with the left button and flags with the right, or as it is told', async () => {
    const board = await mines();
    await click(cellAt(board, 1, 0));
    await click(cellAt(board, 0, 0), 'right');
    Object.assign(board, { revealButton: 2, flagButton: 1 });
    await click(cellAt(board, 0, 1), 'right');
    await click(cellAt(board, 3, 2), 'middle');
    await click(cellAt(board, 3, 0));
    expect(picture(board)).to.equal('F1##/1###/###F');
  });

  it('digs with the other button in Flag mode', async () => {
    const board = await mines('tap="flag"');
    await click(cellAt(board, 0, 0));
    await click(cellAt(board, 1, 0), 'right');
    expect(picture(board)).to.equal('F1##/####/####');
  });

  // Only a Mac sends these, so they are made by hand.
  for (const [sender, events] of Object.entries({
    Chrome: [
      ['pointerdown', 0, 1],
      ['contextmenu', 0, 1],
    ],
    Firefox: [
      ['pointermove', 2, 1],
      ['contextmenu', 2, 1],
      ['pointerup', 0, 0],
    ],
    'a browser that names the right button': [
      ['pointerdown', 2, 1],
      ['contextmenu', 2, 1],
      ['pointerup', 2, 0],
    ],
    'a browser that reports no press': [
      ['contextmenu', 2, 1],
      ['pointerup', 0, 0],
    ],
  })) {
    it(`flags once for each of two quick Ctrl+clicks on a Mac, from ${sender}`, async () => {
      const board = await mines();
      for (const cell of [cellAt(board, 0, 0), cellAt(board, 3, 2)]) {
        const { x, y } = cell.getBoundingClientRect();
        const init = {
          bubbles: true,
          cancelable: true,
          ctrlKey: true,
          pointerType: 'mouse',
          clientX: x + 5,
          clientY: y + 5,
        };
        for (const [type, button, buttons] of events)
          cell.dispatchEvent(new PointerEvent(type, { ...init, button, buttons }));
      }
      expect([picture(await settled(board)), typesOf(board)]).to.eql(['F###/####/###F', ['flag', 'flag']]);
    });
  }

  it('a chord needs the right number of flags, and loses if they are misplaced', async () => {
    for (const [flags, result] of [
      [[], '#1##/####/####'],
      [
        [
          [0, 0],
          [0, 1],
        ],
        'F1##/F###/####',
      ],
      [[[0, 1]], 'X1../W111/###M'],
    ]) {
      const board = await withFlags(flags);
      await click(cellAt(board, 1, 0));
      expect(picture(await settled(board))).to.equal(result);
      board.remove();
    }
  });

  for (const steps of [
    '+middle -middle',
    '+left +right -left -right',
    '+right +left -left -right',
    '+right +left -right -left',
  ]) {
    it(`${steps} gives one chord and no flag`, async () => {
      const board = await withFlags([[0, 0]]);
      const prevented = [];
      for (const type of ['mousedown', 'contextmenu'])
        board.addEventListener(
          type,
          event => (event.button === 1 || type === 'contextmenu') && prevented.push(event.defaultPrevented),
        );
      for (const cell of [cellAt(board, 1, 0), cellAt(board, 3, 0)]) await mouse(cell, ...steps.split(' '));
      expect([picture(board), typesOf(board).slice(2)]).to.eql(['F1../1111/####', ['chord', 'chord']]);
      expect(prevented).to.not.include(false);
    });
  }

  it('flags as the right button goes down, and only once', async () => {
    const board = await mines();
    await mouse(cellAt(board, 0, 0), '+right');
    expect(picture(board)).to.equal('F###/####/####');
    await mouse(cellAt(board, 2, 2), '-right');
    expect(typesOf(board)).to.eql(['flag']);
  });

  it('shows the pressed cell, follows the pointer, and opens the cell where it is released', async () => {
    const board = await withFlags([[0, 0]]);
    await mouse(cellAt(board, 1, 0), '+left');
    expect(parts(board, 'pressed')).to.have.length(4);
    await moveTo(cellAt(board, 2, 2));
    await until(() => places(board, 'pressed').join() === '2,2');
    await mouse(cellAt(board, 3, 1), '-left');
    expect(picture(board)).to.equal('F1##/###1/####');
  });

  it('cancels a press that is released off the board, and takes none that began there', async () => {
    const board = await mines();
    const [outside] = parts(board, 'status');
    await mouse(cellAt(board, 1, 0), '+left');
    await moveTo(outside);
    await until(() => !parts(board, 'pressed').length);
    await mouse(outside, '-left', '+left');
    await mouse(cellAt(board, 1, 0), '-left');
    expect(typesOf(board)).to.eql([]);
  });

  it('sets no flag where a press that began on a number is released', async () => {
    const board = await withFlags([]);
    await mouse(cellAt(board, 1, 0), '+right');
    await mouse(cellAt(board, 0, 0), '-right');
    expect(typesOf(board)).to.eql(['reveal']);
  });

  for (const release of ['-left -right', '-right -left']) {
    it(`chords on a 1.5 click that ends ${release}`, async () => {
      const board = await withFlags([]);
      await mouse(cellAt(board, 0, 0), '+right');
      await mouse(cellAt(board, 1, 0), '+left', ...release.split(' '));
      expect([picture(board), typesOf(board)]).to.eql(['F1../1111/####', ['reveal', 'flag', 'chord']]);
    });
  }

  it('with auto-flag, flags the covered neighbours of a number that leaves no choice, and no others', async () => {
    const board = await mines('auto-flag question-marks');
    await board.reveal(3, 0);
    await click(cellAt(board, 1, 0));
    expect(picture(board)).to.equal('#1../#111/####');
    await Promise.all([board.reveal(0, 1), board.flag(0, 0), board.flag(0, 0)]);
    await click(cellAt(board, 1, 0));
    expect([picture(await settled(board)), board.record.assisted]).to.eql(['F1../1111/####', false]);
  });

  it("takes a screen reader's bare click, in either mode", async () => {
    const board = await mines();
    const options = listen(board, 'option-change');
    cellAt(board, 1, 0).click();
    buttonNamed(board, 'Flag').click();
    await board.updateComplete;
    cellAt(board, 0, 0).click();
    expect(picture(await settled(board))).to.equal('F1##/####/####');
    expect(options.map(event => event.detail)).to.eql([{ kind: 'mines', name: 'tap', value: 'flag' }]);
  });

  it('takes no input when read-only', async () => {
    const board = await mines('readonly');
    const { id } = board.record;
    await click(cellAt(board, 1, 0));
    await press('Enter', 'f', 'r', 'x', 'x');
    expect([typesOf(board), board.record.id, board.paused, parts(board, 'button')]).to.eql([[], id, false, []]);
  });
});

describe('<mine-board> with a keyboard', () => {
  const focused = board => [
    board.shadowRoot.activeElement.ariaColIndex - 1,
    board.shadowRoot.activeElement.parentElement.ariaRowIndex - 1,
  ];

  it('is one tab stop', async () => {
    const board = await mount('<input /><mine-board></mine-board><input />');
    board.previousElementSibling.focus();
    await press('Tab');
    expect(focused(board)).to.eql([0, 0]);
    await press('Tab');
    expect(document.activeElement).to.equal(board.nextElementSibling);
  });

  it('acts under the mouse when that moved last, and at the cursor otherwise', async () => {
    const board = await mines();
    cellAt(board, 0, 0).focus();
    await moveTo(cellAt(board, 3, 2));
    await press('f', 'ArrowRight', 'Enter', 'ArrowLeft', 'f');
    await moveTo(cellAt(board, 1, 0));
    await press('c');
    expect(picture(await settled(board))).to.equal('F1../1111/###F');
  });

  it('only shows the cursor at a first key, once the mouse has left the board', async () => {
    const board = await mines();
    cellAt(board, 0, 0).focus();
    await moveTo(cellAt(board, 3, 2));
    await moveTo(parts(board, 'status')[0]);
    await press('Enter', 'f');
    expect(typesOf(await settled(board))).to.eql(['flag']);
  });

  it('takes other keys for any command, and tells a screen reader of them', async () => {
    const board = await mines(`keys='{"flag":["G","h"],"right":"d","pause":[]}'`);
    cellAt(board, 0, 0).focus();
    board.bossPresses = 0;
    await press('f', 'p', 'ArrowRight', 'g', 'd', 'h');
    expect([picture(board), board.paused]).to.eql(['FF##/####/####', false]);
    expect(board.shadowRoot.getElementById('keys').textContent).to.include('G flags').and.not.include('pauses');
  });

  it('is won by keys alone, with one short announcement a move', async () => {
    const board = await mines();
    cellAt(board, 0, 0).focus();
    const said = [];
    for (const keys of [['f'], ['End', 'Enter'], ['ArrowLeft', 'ArrowLeft', 'a'], ['c']]) {
      await press(...keys);
      said.push(spoken(await settled(board)));
    }
    expect(said).to.eql([
      'Now flagged, 1 mine left',
      '6 cells opened',
      'left: flagged, here: 1, right: blank, below left: covered, below: 1, below right: 1',
      'Opened: 1',
    ]);
    await press('n');
    expect(focused(board)).to.eql([0, 1]);
    await press('ArrowDown', 'Enter');
    expect(spoken(await settled(board))).to.match(/^You won in/);
  });

  it('keeps the cursor mounted and in view on a board larger than the screen', async () => {
    const board = await mount('<mine-board cols="255" rows="255" style="height:400px"></mine-board>');
    const grid = parts(board, 'board')[0];
    expect([grid.ariaColCount, grid.ariaRowCount]).to.eql(['255', '255']);
    cellAt(board, 0, 0).focus();
    await press('End', 'PageDown', 'ArrowLeft');
    const [x, y] = focused(board);
    expect([x, y > 5]).to.eql([253, true]);
    expect(board.shadowRoot.activeElement.getBoundingClientRect().right).to.be.within(
      0,
      board.getBoundingClientRect().right,
    );
    grid.parentElement.scrollTo(0, 5000);
    await until(() => cellAt(board, 3, 212));
    expect(focused(board)).to.eql([x, y]);
    expect(parts(board, 'cell').length).to.be.below(500);
  });

  it('follows the screen when the board is turned', async () => {
    const board = await mount('<mine-board cols="20" rows="3" orientation="auto" style="height:560px"></mine-board>');
    cellAt(board, 0, 0).focus();
    await press('ArrowDown', 'f');
    expect([parts(board, 'board')[0].ariaRowCount, board.record.moves[0][2], focused(board)]).to.eql(['20', 1, [0, 1]]);
  });

  it('restarts by its key, which wins over a default key', async () => {
    const board = await mines('restart-key="F"');
    cellAt(board, 0, 0).focus();
    const changes = listen(board, 'game-change');
    await press('r');
    for (const held of ['ctrlKey', 'altKey', 'metaKey', 'repeat'])
      board.handleKey(new KeyboardEvent('keydown', { key: 'f', [held]: true }));
    expect(changes).to.have.length(0);
    await press('f');
    expect([changes.length, typesOf(board)]).to.eql([1, []]);
  });

  it('leaves a key that the restart key has taken out of its help', async () => {
    const helpOf = async attributes => (await mines(attributes)).shadowRoot.getElementById('keys').textContent;
    expect(await helpOf())
      .to.include('F flags')
      .and.include('Enter');
    expect(await helpOf('restart-key="f"')).to.not.include('F flags');
    expect(await helpOf('restart-key="Enter"')).to.not.include('Enter');
  });

  it('goes by the place of a key on a layout with no Latin letters, and by its letter on any other', async () => {
    const board = await mines();
    const bosses = listen(board, 'boss-key');
    for (const [key, code] of [
      ['а', 'KeyF'],
      ['φ', 'KeyF'],
      ['u', 'KeyF'],
      ['f', 'KeyY'],
    ])
      board.handleKey(new KeyboardEvent('keydown', { key, code }));
    await settled(board);
    expect([typesOf(board), bosses]).to.eql([['flag', 'flag', 'flag'], []]);
  });

  it('pauses on quick presses of unused keys, unless the host cancels that', async () => {
    const board = await mines();
    cellAt(board, 0, 0).focus();
    const bosses = listen(board, 'boss-key');
    await press('x', 'f', 'q', 'ArrowRight', 'z', 'Shift', 'Shift', 'ArrowLeft');
    expect(bosses).to.have.length(0);
    await press('x', 'q');
    expect([bosses.length, board.paused]).to.eql([1, true]);
    await press('Escape');
    board.addEventListener('boss-key', event => event.preventDefault());
    await press('x', 'x');
    expect([bosses.length, board.paused]).to.eql([2, false]);
  });

  it('counts no slow, repeated or typed press toward the boss key', async () => {
    const board = await mount('<mine-board></mine-board><input />');
    const bosses = listen(board, 'boss-key');
    const key = (timeStamp, init) =>
      board.handleKey(
        Object.defineProperty(new KeyboardEvent('keydown', { key: 'x', ...init }), 'timeStamp', { value: timeStamp }),
      );
    key(5000);
    key(6001);
    key(6002, { repeat: true });
    key(6003, { ctrlKey: true });
    key(6004, { key: 'F5' });
    board.parentElement.addEventListener('keydown', event => board.handleKey(event));
    board.nextElementSibling.focus();
    await press(...'xxrr');
    board.bossPresses = 0;
    key(6005);
    expect([bosses.length, board.nextElementSibling.value]).to.eql([0, 'xxrr']);
  });

  it('two boards keep their own keys, clocks and games', async () => {
    const [first, second] = [await mines(), await mines()];
    first.parentElement.addEventListener('keydown', event => first.handleKey(event));
    cellAt(first, 1, 0).focus();
    await press('Enter', 'Home', 'f');
    await until(() => first.elapsedMs > 0);
    expect([picture(first), picture(second), second.elapsedMs]).to.eql(['F1##/####/####', '####/####/####', 0]);
  });
});
