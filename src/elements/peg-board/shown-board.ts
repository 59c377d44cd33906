import { CROSS, isInPlay, type Board, type PegPosition } from '../../pegs/board.js';
import { boundsOf } from './grid/drawing.js';
import type { PegContext } from './context.js';

/** Shown while there is no puzzle to show: before it is dealt, and during a pause. */
export const blankOf = (places: readonly PegPosition[]): Board => ({
  pegs: places.map(({ x, y }) => ({ x, y, color: 'black' })),
});

const BLANK_CROSS = blankOf(CROSS);

/** The board on the screen: the game's, or a blank cross until there is one. */
export class ShownBoard {
  #context: PegContext;

  constructor(context: PegContext) {
    this.#context = context;
  }

  get board(): Board {
    return this.#context.game.session.game.board ?? BLANK_CROSS;
  }

  /** Whether the player has still to pick the peg that starts white. */
  get choosing(): boolean {
    const { puzzle, settings } = this.#context.game.session.record;
    return !puzzle && !settings.level;
  }

  /** Whether its level or its generated puzzle has still to come. */
  get awaited(): boolean {
    const { puzzle, settings } = this.#context.game.session.record;
    return !puzzle && Boolean(settings.level);
  }

  isInPlay(peg: number): boolean {
    return isInPlay(peg, this.board);
  }

  /** Whether this is the plain Trail cross, and no trail from `start` can cover it. */
  isHopelessStart({ x, y }: PegPosition): boolean {
    const { rules, level, fixed } = this.#context.game.session.record.settings;
    // A trail alternates between the colours of a chessboard, and the cross has one more peg of the centre's colour.
    return rules === 'trail' && !level && !fixed && (x + y) % 2 !== 0;
  }

  placeOf({ x, y }: PegPosition): string {
    const { left, top } = boundsOf(this.board);
    return this.#context.words('place', { row: y - top + 1, column: x - left + 1 });
  }
}
