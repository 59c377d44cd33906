import type { PegsCommanded } from '../../page/peg-board/commands.js';
import { showWin } from '../shared/result.js';
import type { PegContext } from './context.js';

/** What the commands of a peg board see and do. */
export function commandedIn(context: PegContext): PegsCommanded {
  const { game, grid, moves, pencil, nextBoards, hints, actions, sharedCommanded: shared } = context;
  return {
    ...shared,
    canClose: () => nextBoards.open || shared.canClose(),
    close: () => [nextBoards, shared].forEach(each => each.close()),
    showResult: () => showWin(context.shared),
    moveCursor: (...step) => grid.moveCursor(...step),
    canHint: () => game.session.open && game.session.game.board !== undefined,
    hint: () => hints.next(),
    flipAtCursor: () => actions.press(grid.focusCursor()),
    canUndo: () =>
      pencil.canUndo ||
      (!pencil.inHand && (moves.canChooseAgain || (game.session.open && game.session.game.flipped.length > 0))),
    undo: () => (pencil.canUndo ? pencil.undo() : moves.undo()),
    hasMarks: () => pencil.canDraw && pencil.marks.length > 0,
    clearMarks: () => pencil.clear(),
    canRedo: () => game.session.open && game.session.game.undone.length > 0,
    redo: () => moves.redo(),
    hasPencil: () => pencil.exists,
    canDraw: () => pencil.canDraw && !nextBoards.open,
    draws: () => pencil.inHand,
    togglePencil: () => pencil.toggle(),
    canShowMoves: () =>
      game.session.open && game.session.game.board !== undefined && game.session.game.status !== 'stuck',
    showsMoves: () => nextBoards.open,
    toggleMoves: () => nextBoards.toggle(),
  };
}
