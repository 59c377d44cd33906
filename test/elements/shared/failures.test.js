import { expect } from '@open-wc/testing';
import { listen, mines, mount, settled, textOf, until } from '../support.js';

const BOARDS = {
  'mine-board': [() => mines(), board => board.reveal(3, 0), board => board.flag(0, 0)],
  'peg-board': [() => mount('<peg-board></peg-board>'), board => board.flip(1, 0), board => board.flip(2, 0)],
};

/** Replaces a property for the length of `work`. */
async function replacing(owner, name, value, work) {
  const original = owner[name];
  owner[name] = value;
  try {
    await work();
  } finally {
    owner[name] = original;
  }
}

for (const [tag, [create, firstMove, secondMove]] of Object.entries(BOARDS)) {
  describe(`<${tag}> failures`, () => {
    it('reports strings that throw once, with the cause, and plays on in English', async () => {
      const board = await create();
      const errors = listen(board, 'game-error');
      const cause = new Error('No words');
      const fail = () => {
        throw cause;
      };
      board.strings = { restart: fail, opened: fail, flipped: fail, hint: () => undefined };
      expect([await firstMove(board), await secondMove(board)]).to.eql([true, true]);
      expect(errors.map(({ detail }) => [detail.code, detail.cause])).to.eql([['strings-failed', cause]]);
      expect([textOf(board, 'restart-button'), textOf(board, 'hint-button')]).to.eql(['New', 'Hint']);
    });

    it('reports sound that cannot be played once, and plays on with no message', async () => {
      const board = Object.assign(await create(), { sound: true });
      const errors = listen(board, 'game-error');
      // Whichever of the two is made first: the context is kept from one board to the next.
      await replacing(window, 'AudioContext', undefined, () =>
        replacing(window, 'OscillatorNode', undefined, async () => {
          expect([await firstMove(board), await secondMove(board)]).to.eql([true, true]);
        }),
      );
      expect(errors.map(({ detail }) => [detail.code, detail.cause.name])).to.eql([['sound-failed', 'TypeError']]);
      expect(textOf(board, 'message')).to.equal(undefined);
    });

    it('reports an exception in the solver with its cause, and plays and hints on', async () => {
      const board = await create();
      await firstMove(board);
      const errors = listen(board, 'game-error');
      const { postMessage } = Worker.prototype;
      const spoil = function (request) {
        postMessage.call(this, { ...request, input: null });
      };
      await replacing(Worker.prototype, 'postMessage', spoil, () => board.hint());
      expect(errors.map(({ detail }) => [detail.code, detail.cause.name])).to.eql([['solver-failed', 'TypeError']]);
      expect(textOf(await settled(board), 'message')).to.equal('That did not work, but you can play on.');
      expect(await secondMove(board)).to.equal(true);
      await board.hint();
      expect([board.record.assisted, errors.length]).to.eql([true, 1]);
    });

    it('hands over the game that a new one replaces, with its time', async () => {
      const board = await create();
      await firstMove(board);
      await until(() => board.elapsedMs > 20);
      const [changes, { id, moves }] = [listen(board, 'game-change'), board.record];
      board.restart();
      board.restart();
      const [{ replaced }, second] = changes.map(event => event.detail);
      expect([replaced.id, replaced.moves, replaced.elapsedMs > 20, Object.keys(second)]).to.eql([
        id,
        moves,
        true,
        ['kind', 'reason'],
      ]);
    });
  });
}

describe('a refusal on a board', () => {
  it('is worded from its values by the host’s strings, while the event keeps the engine’s message', async () => {
    const board = await mount('<mine-board cols="2" rows="2" mines="1" no-guess></mine-board>');
    const errors = listen(board, 'game-error');
    board.strings = {
      noGuessUnavailable: ({ width, height, mines }) => `Kein ${width}×${height}/${mines}.`,
      playClassic: '',
    };
    await board.reveal(0, 0);
    expect([textOf(await settled(board), 'message'), errors[0].detail.message.slice(0, 14)]).to.eql([
      'Kein 2×2/1.',
      'No 2×2/1 board',
    ]);
  });
});
