import { expect, nextFrame } from '@open-wc/testing';
import { cellAt, click, mount, parts, press, until } from '../support.js';

const PITCH = 24;
const previewOf = board => board.shadowRoot.querySelector('.preview');
const scrollerOf = board => parts(board, 'board')[0].parentElement;
const atRest = board => until(() => !previewOf(board));
let panning = false;

/** A board with a mine in every seventh cell, after a first move. */
async function played(columns = 90, rows = 90, attributes = '') {
  const cells = Array.from({ length: columns * rows }, (_, cell) => (cell % 7 ? '.' : '*')).join('');
  const layout = cells.match(new RegExp(`.{${columns}}`, 'g')).join('/');
  const board = await mount(`<mine-board layout="${layout}" style="height:400px" ${attributes}></mine-board>`);
  await board.reveal(1, 0);
  await atRest(board);
  return board;
}

/** Pans until the given cell is at the top left, and keeps the board stirring until `panning` is cleared. */
async function panTo(board, column, row) {
  const scroller = scrollerOf(board);
  const scrolled = () => new Promise(resolve => scroller.addEventListener('scroll', resolve, { once: true }));
  const scrollTo = (x, y) => Promise.all([scrolled(), scroller.scrollTo(x, y)]);
  const pan = (panning = {});
  await scrollTo(1, 1);
  await scrollTo(column * PITCH, row * PITCH);
  void (async () => {
    for (let nudge = 1; panning === pan; nudge ^= 1) await scrollTo(column * PITCH, row * PITCH + nudge);
  })();
}

/** The background and the text that the preview gives a cell. */
function previewed(board, column, row) {
  const preview = previewOf(board);
  const [picture, grid] = [preview, parts(board, 'board')[0]].map(each => each.getBoundingClientRect());
  const point = Object.assign(preview.createSVGPoint(), {
    x: grid.x - picture.x + (column + 0.5) * PITCH,
    y: grid.y - picture.y + (row + 0.5) * PITCH,
  });
  const path = [...preview.querySelectorAll(':scope > path')].find(each => each.isPointInFill(point));
  const pattern = preview.querySelector(path.getAttribute('fill').slice(4, -1));
  return [pattern.querySelector('[fill]').getAttribute('fill'), pattern.textContent];
}

function shown(board, column, row) {
  const cell = cellAt(board, column, row);
  return [getComputedStyle(cell).backgroundColor, /^\d$/.exec(cell.textContent)?.[0] ?? ''];
}

describe('<mine-board> with over 1,024 cells', () => {
  afterEach(() => (panning = false));

  for (const [shape, columns, rows, attributes] of [
    ['upright', 90, 90, ''],
    ['turned', 80, 120, 'orientation="auto" theme="dark"'],
  ]) {
    it(`previews a pan, ${shape}, as its cells then look, and mounts them only at rest`, async () => {
      const board = await played(columns, rows, attributes);
      board.parentElement.style.setProperty('--flagstone-covered-color', 'rgb(1, 2, 3)');
      expect(parts(board, 'board')[0].ariaColCount).to.equal(String(rows));
      const places = Array.from({ length: 100 }, (_, index) => [40 + (index % 10), 40 + Math.floor(index / 10)]);
      for (const [x, y] of places) if ((y * columns + x) % 7 && (x + 2 * y) % 5) await board.reveal(x, y);
      await panTo(board, 40, 40);
      const mounted = parts(board, 'cell');
      const previews = places.map(place => previewed(board, ...place));
      for (let frame = 0; frame < 20; frame++) await nextFrame();
      expect([parts(board, 'cell').every((cell, index) => cell === mounted[index]), cellAt(board, 45, 45)]).to.eql([
        true,
        null,
      ]);
      panning = false;
      await atRest(board);
      expect(previews).to.eql(places.map(place => shown(board, ...place)));
      expect(previews.map(([color]) => color)).to.include('rgb(1, 2, 3)');
      expect(previews.map(([, text]) => text).join('')).to.match(/\d/);
    });
  }

  it('redraws the preview for a move, for odds and for a long pan', async () => {
    const board = await played(200, 90);
    await panTo(board, 40, 40);
    const covered = previewed(board, 41, 41);
    await board.reveal(41, 41);
    expect(previewed(board, 41, 41)[1]).to.match(/[1-8]/);
    board.odds = true;
    await until(() => previewed(board, 48, 48)[1] === '14');
    board.odds = false;
    await board.updateComplete;
    expect(previewed(board, 48, 48)).to.eql(covered);
    await panTo(board, 180, 40);
    expect(previewed(board, 190, 45)).to.eql(covered);
  });

  it('moves the map of the view when a pan rests, and fades the edges at once', async () => {
    const board = await played();
    const mapped = () => parts(board, 'fit-button')[0].querySelector('rect + rect').x.baseVal.value;
    const before = mapped();
    await panTo(board, 89, 40);
    expect([mapped(), scrollerOf(board).parentElement.dataset.goesOn]).to.eql([before, 'false,true']);
    panning = false;
    await atRest(board);
    expect(mapped()).to.be.above(before + 10);
  });

  it('blanks every cell at once for a pause, in a pan too', async () => {
    const board = await played();
    await Promise.all(Array.from({ length: 1000 }, (_, cell) => cell % 7 && board.reveal(cell % 90, (cell / 90) | 0)));
    await atRest(board);
    await panTo(board, 2, 2);
    board.pause();
    await board.updateComplete;
    expect([previewOf(board), parts(board, 'open').length]).to.eql([null, 0]);
  });

  it('keeps the preview above a host’s background and under the cursor, and copies a gradient', async () => {
    const board = await played();
    const rules =
      '::part(board) { background: #333; border: 6px solid } ::part(covered) { background: linear-gradient(red, blue) }';
    board.insertAdjacentHTML('beforebegin', `<style>${rules}</style>`);
    cellAt(board, 0, 0).focus();
    await panTo(board, 4, 4);
    const topmost = (column, row) => {
      const { x, y } = parts(board, 'board')[0].getBoundingClientRect();
      for (const path of previewOf(board).children) path.style.pointerEvents = 'all';
      return board.shadowRoot.elementFromPoint(x + 6 + (column + 0.5) * PITCH, y + 6 + (row + 0.5) * PITCH).localName;
    };
    expect([topmost(17, 6), topmost(6, 6), previewed(board, 17, 6)[0]]).to.eql(['path', 'div', 'rgb(255, 0, 0)']);
    cellAt(board, 6, 6).focus({ preventScroll: true });
    await press('f');
    expect([topmost(6, 7), topmost(7, 6)]).to.eql(['path', 'div']);
  });

  it('plays a click on a cell that is only previewed', async () => {
    const board = await played();
    await panTo(board, 40, 40);
    const { x, y } = scrollerOf(board).getBoundingClientRect();
    expect(cellAt(board, 43, 42)).to.equal(null);
    await click({ getBoundingClientRect: () => new DOMRect(x + 3 * PITCH, y + 2 * PITCH, PITCH, PITCH) }, 'right');
    expect(board.record.moves.at(-1).slice(1)).to.eql(['flag', 42 * 90 + 43]);
    expect(board.shadowRoot.activeElement.role).to.equal('gridcell');
  });

  it('shows a flood at once over the cells, which follow', async () => {
    const layout = [...Array(89).fill('.'.repeat(90)), '*'.repeat(90)].join('/');
    const board = await mount(`<mine-board layout="${layout}" style="height:400px"></mine-board>`);
    await board.flag(0, 89);
    await atRest(board);
    // reveal() waits for the late code of a win, and frames pass meanwhile. So look as soon as the flood is drawn.
    await new Promise(resolve => {
      new MutationObserver(resolve).observe(parts(board, 'board')[0], { childList: true });
      board.reveal(0, 0);
    });
    const [color] = previewed(board, 5, 8);
    expect([previewOf(board).style.zIndex, cellAt(board, 5, 8).part[1]]).to.eql(['0', 'covered']);
    await atRest(board);
    expect([parts(board, 'covered'), shown(board, 5, 8)[0]]).to.eql([[], color]);
  });

  it('draws a tenth of its rows in a frame, to the nearest row', async () => {
    const layout = [...Array(89).fill('.'.repeat(90)), '*'.repeat(89) + '.', '*'.repeat(90)].join('/');
    const size = `width:${30 * PITCH}px;height:${30 * PITCH}px;max-width:none`;
    const board = await mount(`<mine-board layout="${layout}" controls="" style="${size}"></mine-board>`);
    await until(() => cellAt(board, 30, 30) && !previewOf(board));
    const rowsDrawn = [];
    const observer = new MutationObserver(changes =>
      rowsDrawn.push(new Set(changes.map(({ target }) => target.parentElement)).size),
    );
    observer.observe(parts(board, 'board')[0], { subtree: true, attributeFilter: ['part'] });
    await board.reveal(0, 0);
    await atRest(board);
    expect([board.shadowRoot.querySelectorAll('[role=row]').length, Math.max(...rowsDrawn)]).to.eql([31, 3]);
  });

  it('mounts the rest when it is moved in the middle of a pan', async () => {
    const board = await played();
    await panTo(board, 40, 40);
    panning = false;
    board.parentElement.append(board);
    await until(() => cellAt(board, 45, 45) && !previewOf(board));
    expect(parts(board, 'cell').length).to.be.below(400);
  });

  it('is the only kind that is previewed', async () => {
    const board = await played(8, 128);
    await panTo(board, 0, 60);
    expect([previewOf(board), cellAt(board, 3, 65).role]).to.eql([null, 'gridcell']);
  });
});
