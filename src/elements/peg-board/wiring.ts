import type { Setup } from '../../core/record.js';
import { PEG } from '../../page/icons.js';
import { PEG_COMMANDS, type PegsCommanded } from '../../page/peg-board/commands.js';
import { PEG_OPTIONS, USUAL_PEG_CONTROLS } from '../../page/peg-board/options.js';
import { blackCount } from '../../pegs/board.js';
import type { PegGame } from '../../pegs/game.js';
import { beginPegs, checkPegRecord, type PegRecord } from '../../pegs/record.js';
import type { Wiring } from '../shared/board-element.js';
import { Commands } from '../shared/commands.js';
import { createCore } from '../shared/core.js';
import { Frame } from '../shared/frame.js';
import type { GameRules } from '../shared/game.js';
import { afterFirstRender, type Host } from '../shared/host.js';
import { Keyboard } from '../shared/keyboard.js';
import { Dealing } from './assist/dealing.js';
import { Guidance } from './assist/guidance.js';
import { Hints } from './assist/hints.js';
import { NextBoards } from './assist/next-boards.js';
import { PegGrid } from './grid/peg-grid.js';
import { PegActions } from './input/peg-actions.js';
import { listenToPointer } from './input/pointer.js';
import { en } from './locales/en.js';
import { Moves } from './moves.js';
import { Pencil } from './pencil.js';
import { propertiesFor, readPegSetup } from './setup.js';
import { ShownBoard } from './shown-board.js';

const RULES: GameRules<PegRecord, PegGame> = {
  kind: 'pegs',
  begin: beginPegs,
  check: checkPegRecord,
  coordinatesOf: (cell, { board }) => ({ x: board!.pegs[cell].x, y: board!.pegs[cell].y }),
  fallback: readPegSetup({}),
};

/** Makes a peg board's controllers. They hear of a move in the order in which they are made. */
export function wirePegBoard(
  element: HTMLElement & Host,
  readSetup: () => Setup<PegRecord>,
): Wiring<PegRecord, PegGame> & { moves: Moves } {
  const core = createCore(element, {
    rules: RULES,
    table: PEG_OPTIONS,
    english: en,
    readSetup,
    mattersToSolver: () => true,
  });
  const { game, words, localizer, playSound } = core;

  const shown = new ShownBoard(core);
  const moves = new Moves({ ...core, shown });
  const pencil = new Pencil({ ...core, shown });
  const board = { ...core, shown, moves, pencil };
  const nextBoards = new NextBoards({
    ...board,
    offersHints: () => commands.shows('hint'),
    explainLoss: (move, onClose) => core.guard(() => hints.explainLoss(move, onClose)),
  });
  const hints: Hints = new Hints({ ...board, nextBoards });
  const actions = new PegActions({ ...board, hints });
  const grid = new PegGrid({ ...board, hints });
  const guidance = new Guidance(board);
  const commanded: PegsCommanded = {
    ...core.commanded,
    canClose: () => nextBoards.open || core.commanded.canClose(),
    close: () => [nextBoards, core.commanded].forEach(each => each.close()),
    showResult: () => guidance.tellWin(),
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
  const commands = new Commands(PEG_COMMANDS, { ...core, board: commanded, usualControls: USUAL_PEG_CONTROLS });
  const keyboard = new Keyboard({ ...core, commands, moveCursor: commanded.moveCursor });
  const frame = new Frame({ ...core, commands, keyboard });

  afterFirstRender(element, () => listenToPointer(element.renderRoot as ShadowRoot, actions));
  new Dealing(core);
  game.played.listen(({ changed }) => {
    const { status } = game.session.game;
    if (changed.length) playSound(status === 'won' ? 'won' : status === 'stuck' ? 'lost' : 'move');
  });
  core.followOptions();

  return {
    ...board,
    keyboard,
    commands,
    hints,
    adopt: propertiesFor,
    render() {
      const { status } = game.session.game;
      const state = status === 'won' || status === 'stuck' ? words(status) : '';
      const count = shown.awaited ? '' : localizer.formats.number(blackCount(shown.board));
      const keys = { ...commands.keyCaps, ...(!pencil.exists && { pencil: '' }) };
      const choices = nextBoards.render();
      return frame.render({
        board: grid.render(words('keys', keys), choices),
        hasSheet: choices !== undefined,
        status: { sign: PEG, count, unit: count && words('toFlip'), state },
      });
    },
  };
}
