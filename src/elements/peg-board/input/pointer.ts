import { samePlace } from '../../../pegs/board.js';
import { isValidMove } from '../../../pegs/rules.js';
import { afterFirstRender, type Host } from '../../shared/host.js';
import { pegOf } from '../grid/peg-view.js';
import type { Moves } from '../moves.js';
import type { PegGameView, ShownBoard } from '../shown-board.js';
import { listenForDrags } from './drag.js';

interface Needs {
  host: Host;
  options: { readonly values: { readOnly: boolean } };
  game: Pick<PegGameView, 'session'>;
  shown: Pick<ShownBoard, 'board'>;
  moves: Pick<Moves, 'flip' | 'undo'>;
}

/** A tap flips a peg. In Trail a drag draws the trail, and dragging back undoes it. */
export function listenToPointer({ host, options, game, shown, moves }: Needs): void {
  const dragOver = (index: number): boolean => {
    const { board } = shown;
    if (options.values.readOnly || !game.session.open || board.rules !== 'trail') return false;
    const peg = board.pegs[index];
    if (samePlace(peg, game.session.game.boards.at(-2)?.last)) void moves.undo();
    else if (isValidMove(peg, board)) void moves.flip(peg);
    else return false;
    return true;
  };
  afterFirstRender(host, () => {
    listenForDrags(host.renderRoot as ShadowRoot, dragOver);
    // A tap is a plain click, which screen readers send too.
    host.renderRoot.addEventListener('click', event => {
      const peg = shown.board.pegs[pegOf(event.target) ?? -1];
      if (peg && !options.values.readOnly) void moves.flip(peg);
    });
  });
}
