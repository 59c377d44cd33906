import { pegIndex, type PegPosition } from '../../pegs/board.js';
import type { PegGame } from '../../pegs/game.js';
import type { PegRecord } from '../../pegs/record.js';
import { showPossibleNextStates, type NextState } from '../../pegs/rules.js';
import type { GameController } from '../shared/game.js';
import { drawn, type Host } from '../shared/host.js';
import { crossPuzzle } from './setup.js';
import type { ShownBoard } from './shown-board.js';

interface Needs {
  host: Host;
  game: Pick<GameController<PegRecord, PegGame>, 'session' | 'move' | 'deal'>;
  shown: Pick<ShownBoard, 'board' | 'choosing'>;
}

/** The moves, whoever makes them. Each tells whether it changed anything, once that is drawn. */
export class Moves {
  #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  get nextStates(): NextState[] {
    const { board } = this.#needs.game.session.game;
    return board ? showPossibleNextStates(board) : [];
  }

  /** While the start is still to be chosen, this chooses it. */
  flip(position: PegPosition): Promise<boolean> {
    const { game, shown } = this.#needs;
    if (shown.choosing) return this.#chooseStart(position);
    return game.move(() => {
      const peg = pegIndex(position, shown.board);
      return peg < 0 ? undefined : ['flip', peg];
    });
  }

  undo(): Promise<boolean> {
    return this.#repeatLast('undo', 'flipped');
  }

  redo(): Promise<boolean> {
    return this.#repeatLast('flip', 'undone');
  }

  /** Takes flips back until `kept` of them stand. */
  undoTo(kept: number): void {
    for (let left = this.#needs.game.session.game.flipped.length; left > kept; left--) void this.undo();
  }

  async #chooseStart(start: PegPosition): Promise<boolean> {
    const { host, game, shown } = this.#needs;
    if (!game.session.open || pegIndex(start, shown.board) < 0) return false;
    game.deal({ puzzle: crossPuzzle(start, game.session.record.settings.rules) });
    await drawn(host);
    return true;
  }

  #repeatLast(type: string, from: 'flipped' | 'undone'): Promise<boolean> {
    const { game } = this.#needs;
    return game.move(() => {
      const peg = game.session.game[from].at(-1);
      return peg === undefined ? undefined : [type, peg];
    });
  }
}
