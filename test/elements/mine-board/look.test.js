import { expect } from '@open-wc/testing';
import {
  buttonNamed,
  cellAt,
  click,
  listen,
  mines,
  mount,
  parts,
  settled,
  textOf,
  until,
  withoutMotion,
} from '../support.js';

const MARKUP = '<img src=x>';
const style = element => getComputedStyle(element);
const pitchOf = board => cellAt(board, 0, 0).getBoundingClientRect().width;

/** Painted, since a computed colour may be in any colour space. */
function channelsOf(color) {
  const context = document.createElement('canvas').getContext('2d');
  context.fillStyle = color;
  context.fillRect(0, 0, 1, 1);
  return [...context.getImageData(0, 0, 1, 1).data];
}

function contrast(...colors) {
  const luminance = color => {
    const [r, g, b] = channelsOf(color)
      .map(value => value / 255)
      .map(value => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const [a, b] = colors.map(luminance);
  return Math.max(a / b, b / a);
}

/** A lost game whose middle row shows the digits 1 to 8, with a cell in every other state. */
async function everyFace(attributes = '') {
  const ring = [
    [0, 0],
    [1, 0],
    [2, 0],
    [0, 1],
    [2, 1],
    [0, 2],
    [1, 2],
    [2, 2],
  ];
  const rows = [0, 1, 2].map(() => Array(24).fill('.'));
  for (let digit = 0; digit < 8; digit++) for (const [x, y] of ring.slice(0, digit + 1)) rows[y][digit * 3 + x] = '*';
  const board = await mount(
    `<mine-board layout="${rows.map(row => row.join('')).join('/')}" ${attributes}></mine-board>`,
  );
  const digits = [0, 1, 2, 3, 4, 5, 6, 7].map(digit => digit * 3 + 1);
  await Promise.all([...digits.map(x => board.reveal(x, 1)), board.flag(0, 0), board.flag(1, 0), board.reveal(3, 0)]);
  return { board, digits: digits.map(x => cellAt(board, x, 1)), one: name => parts(board, name)[0] };
}

describe('<mine-board> look', () => {
  for (const theme of ['light', 'dark', 'contrast', 'classic']) {
    it(`keeps its contrast and passes axe in the ${theme} theme`, async () => {
      const { board, digits, one } = await everyFace(`theme="${theme}" heading="Mines"`);
      for (const digit of digits)
        expect(contrast(style(digit).color, style(digit).backgroundColor)).to.be.at.least(5.25);
      // A classic cell is told by its bevel.
      const sign = theme === 'classic' ? 'borderBottomColor' : 'backgroundColor';
      expect(contrast(style(one('covered'))[sign], style(digits[0]).backgroundColor)).to.be.at.least(3.25);
      await expect(withoutMotion(board)).to.be.accessible();
    });
  }

  for (const theme of ['light', 'dark']) {
    it(`lets a finished number recede, within its contrast, in the ${theme} theme`, async () => {
      const board = await mines(`theme="${theme}"`);
      await Promise.all([board.reveal(3, 0), board.reveal(0, 1), board.flag(0, 0)]);
      const weights = () => [0, 1].map(y => style(cellAt(board, 1, y)).fontWeight);
      await until(() => !cellAt(board, 1, 0).getAnimations().length);
      const finished = style(cellAt(board, 1, 0));
      expect(weights()).to.eql(['400', '700']);
      expect(contrast(finished.color, finished.backgroundColor)).to.be.at.least(5.25);
      board.finishedNumbers = 'stay';
      await board.updateComplete;
      expect(weights()).to.eql(['700', '700']);
    });
  }

  it('has the plain theme’s colours and letters', async () => {
    const { digits, one } = await everyFace('theme="plain"');
    expect(['open', 'covered', 'hit', 'wrong'].map(name => style(one(name)).backgroundColor)).to.eql([
      'rgb(159, 159, 159)',
      'rgb(63, 63, 63)',
      'rgb(159, 63, 63)',
      'rgb(127, 31, 127)',
    ]);
    expect([one('mine').firstChild.textContent, one('flagged').firstChild.textContent, style(digits[0]).color]).to.eql([
      'M',
      'F',
      'rgb(31, 120, 200)',
    ]);
  });

  it('tells states apart by shape, and gives every cell real text', async () => {
    const { board, one } = await everyFace();
    expect(
      new Set(['flagged', 'wrong', 'mine', 'hit'].map(name => one(name).querySelector('svg').innerHTML)).size,
    ).to.equal(4);
    expect(parts(board, 'cell').filter(cell => !cell.textContent.trim() || cell.role !== 'gridcell')).to.eql([]);
  });

  it('takes every custom property from the page', async () => {
    const { board, digits, one } = await everyFace('mine-char="m" flag-char="f"');
    const frame = board.shadowRoot.firstElementChild;
    board.setAttribute('tap', 'never');
    await board.updateComplete;
    const uses = {
      text: () => style(one('status')).color,
      background: () => style(frame).backgroundColor,
      accent: () => style(one('error')).borderTopColor,
      mine: () => style(one('mine')).color,
      flag: () => style(one('flagged').firstChild).color,
      ...Object.fromEntries(
        ['covered', 'open', 'hit', 'wrong'].map(name => [name, () => style(one(name)).backgroundColor]),
      ),
      ...Object.fromEntries(digits.map((cell, index) => [`digit-${index + 1}`, () => style(cell).color])),
    };
    for (const [index, [name, read]] of Object.entries(uses).entries()) {
      board.parentElement.style.setProperty(`--flagstone-${name}-color`, `rgb(1, 2, ${index})`);
      expect(read(), name).to.equal(`rgb(1, 2, ${index})`);
    }
    board.parentElement.style.setProperty('--flagstone-cell-size', '31px');
    expect(pitchOf(await settled(board))).to.equal(31);
  });

  it('keeps a host’s text as text', async () => {
    const board = await mines(`heading="${MARKUP}" flag-char="${MARKUP}" digit-chars="<b> b c d e f g h"`);
    board.strings = { alive: MARKUP, minesLeft: ({ count }) => `of ${count}`, covered: 'zu' };
    await Promise.all([board.flag(0, 0), board.reveal(1, 0)]);
    expect(board.shadowRoot.querySelector('img, [role=grid] b')).to.equal(null);
    expect([
      textOf(board, 'heading'),
      parts(board, 'board')[0].ariaLabel,
      textOf(board, 'flagged'),
      textOf(board, 'open'),
      textOf(board, 'covered'),
    ]).to.eql([MARKUP, MARKUP, `${MARKUP}flagged`, '<b>1', 'zu']);
    expect(textOf(board, 'status')).to.contain(`of 1 ${MARKUP}`);
  });

  it('reads digit-chars by grapheme', async () => {
    const board = await mines('digit-chars="👍🏽2345678"');
    await board.reveal(1, 0);
    expect(cellAt(board, 1, 0).firstChild.textContent).to.equal('👍🏽');
  });

  it('shows only the controls that are asked for', async () => {
    const board = await mines('controls="pause"');
    expect([parts(board, 'status'), parts(board, 'button')]).to.eql([[], parts(board, 'pause-button')]);
    expect(board.handleKey(new KeyboardEvent('keydown', { key: 'h' }))).to.equal(false);
  });

  it('fits a 240 px sidebar, whatever the page’s styles', async () => {
    const rules =
      '.page, .page * { font: 60px/4 serif; letter-spacing: 1em; direction: rtl; white-space: pre; text-indent: 9em; display: block }';
    const board = await mount(
      `<style>${rules}</style><div class="page" style="width:240px"><mine-board level="beginner"></mine-board></div>`,
    );
    const outer = board.getBoundingClientRect();
    for (const part of [...parts(board, 'cell'), ...parts(board, 'button')].map(each => each.getBoundingClientRect())) {
      expect([
        part.left >= outer.left,
        part.right <= outer.right,
        part.bottom <= outer.bottom,
        part.width >= 24,
      ]).to.eql([true, true, true, true]);
    }
    expect(outer.height).to.be.below(450);
    expect(cellAt(board, 0, 0).getBoundingClientRect().x).to.be.below(cellAt(board, 1, 0).getBoundingClientRect().x);
  });

  it('keeps a long time and long words inside the status line', async () => {
    const board = await mines('style="width:240px"');
    board.strings = { minesLeft: 'Minen sind noch übrig' };
    await board.reveal(0, 0);
    board.load({ ...board.record, elapsedMs: 3_599_999 });
    const [status] = parts(await settled(board), 'status');
    expect([status.lastElementChild.textContent, status.scrollWidth]).to.eql(['59:59.999', 240]);
  });

  it('starts a large board at 24 px, and zooms by its buttons', async () => {
    const board = await mount('<mine-board level="expert"></mine-board>');
    const options = listen(board, 'option-change');
    const pitches = [pitchOf(board)];
    for (const name of ['Fit', 'In', 'Out']) {
      buttonNamed(board, name).click();
      pitches.push(pitchOf(await settled(board)));
    }
    expect([pitches, options.map(event => event.detail.value)]).to.eql([
      [24, 12, 15, 12],
      ['fit', 15, 12],
    ]);
  });

  for (const columns of [60, 255]) {
    it(`fits all ${columns} columns of a board in a phone, and a tap then goes in close`, async () => {
      const board = await mount(`<mine-board cols="${columns}" rows="40" zoom="fit"></mine-board>`);
      const [grid] = parts(board, 'board');
      expect(grid.getBoundingClientRect().width).to.be.within(250, 360);
      await click(grid);
      await until(() => cellAt(board, columns >> 1, 20));
      expect([board.zoom, board.status]).to.eql(['auto', 'ready']);
    });
  }

  it('shows where the view is in a board that pans', async () => {
    const board = await mount('<mine-board cols="60" rows="60" style="height:400px"></mine-board>');
    const [whole, view] = parts(board, 'fit-button')[0].querySelectorAll('rect');
    const isPastMiddle = axis => view[axis].baseVal.value > whole[axis].baseVal.value + whole.width.baseVal.value / 2;
    expect(['x', 'y'].map(isPastMiddle)).to.eql([false, false]);
    parts(board, 'board')[0].parentElement.scrollTo(9999, 0);
    await until(() => isPastMiddle('x'));
    expect(isPastMiddle('y')).to.equal(false);
  });

  it('starts a ripple at once under the pointer, whatever that cell waited in the last game', async () => {
    const board = await mount('<mine-board layout="......./......./......*"></mine-board>');
    const delay = () => style(cellAt(board, 4, 0)).animationDelay;
    await board.reveal(0, 0);
    const before = delay();
    board.restart();
    await board.updateComplete;
    await board.reveal(4, 0);
    expect([before, delay()]).to.eql(['0.056s', '0s']);
  });

  for (const height of ['', '520px'])
    it(`moves no cell for a hint or a result, and ${height ? 'keeps the height that it was given' : 'grows to put them below'}`, async () => {
      const board = await mines();
      board.style.height = height;
      await until(() => !height || parts(board, 'cell')[0].offsetWidth > 44);
      const box = name => parts(board, name)[0].getBoundingClientRect();
      const place = () => ['left', 'top', 'width'].map(side => Math.round(box('board')[side]));
      const before = place();
      const expectStill = async () => {
        await until(() => box('message').top >= box('board').bottom);
        await settled(board);
        expect(place()).to.eql(before);
        if (height) expect(board.offsetHeight).to.equal(520);
      };
      await board.reveal(1, 0);
      await board.hint();
      await settled(board);
      await expectStill();
      await board.reveal(0, 0);
      await until(() => buttonNamed(board, 'Show why'));
      await expectStill();
    });
});
