import { expect, fixture } from '@open-wc/testing';
import {
  buttonNamed,
  cellAt,
  LAYOUT,
  listen,
  mines,
  mount,
  parts,
  picture,
  settled,
  textOf,
  until,
} from '../support.js';

const sizeOf = board => ['width', 'height', 'mines'].map(name => board.record.settings[name]);

describe('<mine-board> set-up', () => {
  it('has the documented defaults', async () => {
    const board = await mount('<mine-board></mine-board>');
    expect([board.cols, board.rows, board.mines, board.status, board.record.layout]).to.eql([
      10,
      10,
      20,
      'ready',
      null,
    ]);
    expect(parts(board, 'covered')).to.have.length(100);
    expect(textOf(board, 'status')).to.equal('20 mines left Alive 0:00');
  });

  it('lets cols, rows and mines override a level', async () => {
    const board = await mount('<mine-board level="expert"></mine-board>');
    expect([sizeOf(board), board.cols]).to.eql([[30, 16, 99], 30]);
    board.rows = 10;
    expect(sizeOf(board)).to.eql([30, 10, 60]);
    board.setAttribute('mines', '7');
    expect(sizeOf(board)).to.eql([30, 10, 7]);
    board.removeAttribute('mines');
    board.rows = undefined;
    expect(sizeOf(board)).to.eql([30, 16, 99]);
  });

  it('starts one game for several changes, and none for a look or an unchanged value', async () => {
    const board = await mount('<mine-board></mine-board>');
    const changes = listen(board, 'game-change');
    Object.assign(board, { cols: 5, rows: 6, mines: 3, seed: 'a' });
    await board.updateComplete;
    expect(changes).to.have.length(1);
    const { id } = board.record;
    Object.assign(board, {
      cols: '5',
      theme: 'dark',
      heading: 'x',
      tap: 'flag',
      questionMarks: true,
      orientation: 'auto',
    });
    await board.updateComplete;
    expect([board.record.id, board.hasAttribute('seed')]).to.eql([id, false]);
  });

  it('deals the same board from the same seed and cell, after a restart too', async () => {
    const board = await mount('<mine-board seed="s" mines="60" first-move="opening"></mine-board>');
    await board.reveal(4, 4);
    const first = board.record;
    expect(cellAt(board, 4, 4).textContent).to.equal('blank');
    board.restart();
    await board.reveal(4, 4);
    expect([board.record.layout, board.record.seen]).to.eql([first.layout, true]);
    expect(board.record.id).to.not.equal(first.id);
  });

  it('resizes its cells for another board that comes to the same size on the screen', async () => {
    const board = await mount('<mine-board cols="9" rows="9" mines="1" zoom="30"></mine-board>');
    await settled(Object.assign(board, { cols: 6, rows: 6, zoom: 45 }));
    expect(cellAt(board, 5, 5).getBoundingClientRect().width).to.equal(45);
  });

  it('marks the start cell until the game begins', async () => {
    const board = await mines('start="3,0"');
    expect(parts(board, 'start')).to.eql([cellAt(board, 3, 0)]);
    await board.reveal(3, 0);
    expect(parts(board, 'start')).to.eql([]);
  });

  const BAD = [
    ...['10000', '0', '-1', '2.5', 'ten'].flatMap(value => [
      ['cols', value, '1 to 255'],
      ['mines', value, '1 to 99'],
    ]),
    ['level', 'hard', 'beginner, intermediate, expert'],
    ['layout', '*./.', 'Row 2 has 1 cells'],
    ['start', '10,0', '0 to 9'],
    ['first-move', 'any', 'safe, opening'],
    ['flag-button', '0', 'must differ'],
    ['digit-chars', '123', 'eight'],
    ['theme', 'pink', 'auto, light'],
    ['time-precision', '4', '0 to 3'],
    ['controls', 'hints', 'status, hint, mode'],
    ['keys', '{flag:g}', 'must be JSON'],
    ['keys', '{"dance":["d"]}', 'open, flag, chord'],
    ['keys', '{"flag":["g"],"chord":["g"]}', 'gives G to both flag and chord'],
    ['finished-numbers', 'go', 'recede, stay'],
  ];
  for (const [name, value, allowed] of BAD) {
    it(`names what is allowed for ${name}="${value}", and keeps the game`, async () => {
      const board = await mount('<mine-board seed="z"></mine-board>');
      await board.reveal(0, 0);
      const [errors, before] = [listen(board, 'game-error'), picture(board)];
      board.setAttribute(name, value);
      await board.updateComplete;
      expect(errors.map(({ detail }) => detail.code)).to.eql(['invalid-attribute']);
      expect(board.shadowRoot.querySelector('[role=alert]').textContent)
        .to.equal(errors[0].detail.message)
        .and.contain(allowed);
      board.removeAttribute(name);
      await board.updateComplete;
      expect([board.shadowRoot.querySelector('[role=alert]'), picture(board)]).to.eql([null, before]);
    });
  }

  it('honours properties that were set before the tag was defined', async () => {
    const board = document.implementation.createHTMLDocument().createElement('mine-board');
    Object.assign(board, { cols: 3, rows: 4, heading: 'Early' });
    (await fixture('<div></div>')).append(board);
    expect(sizeOf(board)).to.eql([3, 4, 2]);
    expect(textOf(await settled(board), 'heading')).to.equal('Early');
  });
});

describe('<mine-board> play', () => {
  it('fires its events through a win', async () => {
    const board = await mines();
    const events = listen(board, 'game-start', 'game-move', 'game-end');
    const changed = [
      await board.flag(0, 0),
      await board.reveal(0, 0),
      await board.reveal(3, 0),
      await board.reveal(0, 2),
      await board.reveal(0, 2),
    ];
    expect(changed).to.eql([true, false, true, true, false]);
    expect(events.map(event => event.type)).to.eql(['game-move', 'game-start', 'game-move', 'game-move', 'game-end']);
    expect(events[1].detail).to.eql({ kind: 'mines', move: { type: 'reveal', x: 3, y: 0 } });
    expect(events[4].detail).to.eql({
      kind: 'mines',
      won: true,
      assisted: false,
      timeMs: board.elapsedMs,
      record: board.record,
    });
    expect([events[4].composed, board.matches(':state(won)'), picture(board)]).to.eql([true, true, 'F1../1111/..1F']);
    expect(textOf(board, 'status')).to.match(/^0 mines left Bingo 0:\d\d\.\d{3}$/);
  });

  it('shows the hit mine, the other mines and wrong flags after a loss', async () => {
    const board = await mount('<mine-board layout="***." time-precision="1"></mine-board>');
    await Promise.all([board.flag(2, 0), board.flag(3, 0), board.reveal(0, 0)]);
    expect([picture(board), textOf(board, 'status')]).to.eql(['XMFW', '1 mine left Dead 0:00.0']);
    buttonNamed(board, 'New game').click();
    expect(picture(await settled(board))).to.equal('####');
  });

  it('counts below zero, and cycles through question marks when asked', async () => {
    const board = await mines('question-marks');
    for (const x of [0, 1, 2]) await board.flag(x, 0);
    expect(board.minesLeft).to.equal(-1);
    await board.flag(0, 0);
    expect([board.minesLeft, parts(board, 'question')]).to.eql([0, [cellAt(board, 0, 0)]]);
    await board.flag(0, 0);
    expect(cellAt(board, 0, 0).textContent).to.equal('covered');
  });

  it('gives no covered mine away', async () => {
    const looks = [];
    for (const layout of ['*.../..../...*', '..*./..../*...']) {
      const board = await mount(`<mine-board layout="${layout}"></mine-board>`);
      await board.reveal(1, 0);
      looks.push(parts(board, 'covered').map(cell => cell.outerHTML));
    }
    expect(looks[0]).to.have.length(11).and.to.eql(looks[1]);
  });

  it('conceals a paused board, stops its clock and takes no move', async () => {
    const board = await mines();
    await board.reveal(1, 0);
    await until(() => board.elapsedMs > 0);
    board.pause();
    const { elapsedMs } = board;
    expect([await board.reveal(3, 0), picture(await settled(board)), board.elapsedMs]).to.eql([
      false,
      '####/####/####',
      elapsedMs,
    ]);
    buttonNamed(board, 'Resume game').click();
    expect(picture(await settled(board))).to.equal('#1##/####/####');
    await until(() => board.elapsedMs > elapsedMs);
  });

  it('is silent unless sound is on', async () => {
    const board = await mines();
    const { AudioContext } = window;
    const recordings = [];
    // It records in place of playing, so the test can listen.
    window.AudioContext = class extends OfflineAudioContext {
      constructor() {
        super(1, 44_100, 44_100);
        recordings.push(this);
      }
      async resume() {}
      async suspend() {}
    };
    try {
      await board.flag(0, 0);
      expect(recordings).to.eql([]);
      board.sound = true;
      await board.reveal(3, 0);
      const samples = (await recordings[0].startRendering()).getChannelData(0);
      expect(samples.findLastIndex(sample => Math.abs(sample) > 0.01) / 44_100).to.be.within(0.02, 0.2);
    } finally {
      window.AudioContext = AudioContext;
    }
  });

  it('refuses a cell off the board', async () => {
    const error = await (await mines()).reveal(4, 0).catch(error => error);
    expect([error.code, error.message]).to.eql(['invalid-argument', 'x must be a whole number from 0 to 3, not 4.']);
  });

  it('plays while detached', async () => {
    const board = Object.assign(document.createElement('mine-board'), { layout: LAYOUT });
    expect([await board.reveal(0, 0), board.status]).to.eql([true, 'lost']);
  });
});

describe('<mine-board> records', () => {
  const STATES = {
    'flagged but not started': board => board.flag(1, 1),
    playing: board => board.reveal(3, 0),
    paused: board => board.reveal(3, 0).then(() => board.pause()),
    won: board => board.reveal(3, 0).then(() => board.reveal(0, 2)),
    lost: board => board.reveal(3, 0).then(() => board.reveal(0, 0)),
  };
  for (const [state, reach] of Object.entries(STATES)) {
    it(`restores a game that is ${state}`, async () => {
      const [source, board] = [await mines(), await mount('<mine-board level="expert"></mine-board>')];
      await reach(source);
      const events = listen(board, 'game-move', 'game-end', 'game-change');
      const record = { ...source.record, extra: [1] };
      board.load(JSON.parse(JSON.stringify(record)));
      await Promise.all([settled(source), settled(board)]);
      expect([picture(board), board.status, board.paused, board.cols]).to.eql([
        picture(source),
        source.status,
        source.paused,
        4,
      ]);
      expect({ ...board.record, elapsedMs: 0 }).to.eql({ ...record, elapsedMs: 0 });
      expect(board.elapsedMs).to.be.at.least(record.elapsedMs);
      expect(events.map(event => event.type)).to.eql(['game-change']);
    });
  }

  it('keeps its game when a record is bad, and hands out copies', async () => {
    const board = await mines();
    await board.reveal(3, 0);
    const { record } = board;
    record.moves[0][2] = 99;
    expect(() => board.load(record))
      .to.throw(/0 to 11/)
      .with.property('code', 'invalid-record');
    expect([board.record.moves, board.recordSince(1).moves]).to.eql([[[0, 'reveal', 3]], []]);
  });

  it('lets a level or another size take over from a loaded size, and tells a layout’s size', async () => {
    const board = await mount('<mine-board mines="7"></mine-board>');
    const { record } = board;
    const after = changes => (board.load(record), sizeOf(Object.assign(board, changes)));
    expect([after({}), after({ level: 'expert' }), after({ cols: 30, rows: 30 })]).to.eql([
      [10, 10, 7],
      [30, 16, 99],
      [30, 30, 180],
    ]);
    board.layout = LAYOUT;
    expect([board.cols, board.rows, board.mines]).to.eql([4, 3, 2]);
  });

  it('seeks without changing the record, and plays on only from the end', async () => {
    const board = await mines();
    await Promise.all([board.reveal(1, 0), board.flag(0, 0)]);
    board.seek(1);
    expect([await board.reveal(3, 0), picture(board), board.record.moves.length]).to.eql([false, '#1##/####/####', 2]);
    board.seek(2);
    expect(await board.reveal(3, 0)).to.equal(true);
  });
});
