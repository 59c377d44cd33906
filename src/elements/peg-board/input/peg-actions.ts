import { samePlace } from '../../../pegs/board.js';
import { isValidMove } from '../../../pegs/rules.js';
import type { PegContext } from '../context.js';

/** What the player's input on a peg does, from any device. A peg is its index. */
export class PegActions {
  #context: PegContext;

  constructor(context: PegContext) {
    this.#context = context;
  }

  get canDraw(): boolean {
    return this.#context.pencil.canDraw;
  }

  /** `draws` asks for the pencil, whether or not it is in hand. */
  press(peg: number, draws = false): void {
    const { options, shown, moves, pencil, hints, messages } = this.#context;
    // The board on show is not the one that the move would be played on.
    if (hints.spotlight?.board) return messages.close();
    if (options.values.readOnly) return;
    // A peg that a hint tells the player to flip is flipped, pencil or not.
    if (!draws && (!pencil.inHand || peg === hints.spotlight?.suggested)) return void moves.flip(shown.board.pegs[peg]);
    this.#showOwnMarks();
    pencil.touch(peg);
  }

  /** A drag draws a mark, or in Trail the trail. Dragging back undoes either. Says whether it did anything. */
  drag(from: number, to: number, { draws, isFirst }: { draws: boolean; isFirst: boolean }): boolean {
    const { pencil, hints } = this.#context;
    if (hints.spotlight?.board) return false;
    if (!draws && !pencil.inHand) {
      // The first peg counts only now that the press has turned out to be a drag.
      const began = isFirst && this.#extendTrail(from);
      return this.#extendTrail(to) || began;
    }
    this.#showOwnMarks();
    if (isFirst || !pencil.wouldRetrace(from, to)) return pencil.stroke(from, to);
    pencil.undo();
    return true;
  }

  #showOwnMarks(): void {
    if (this.#context.hints.spotlight) this.#context.messages.close();
  }

  #extendTrail(index: number): boolean {
    const { options, game, shown, moves } = this.#context;
    const { board } = shown;
    if (options.values.readOnly || !game.session.open || board.rules !== 'trail') return false;
    const peg = board.pegs[index];
    if (samePlace(peg, game.session.game.boards.at(-2)?.last)) void moves.undo();
    else if (isValidMove(peg, board)) void moves.flip(peg);
    else return false;
    return true;
  }
}
