import { SHARED_COMMANDS, type Command, type Commanded } from '../commands.js';
import { ERASER, MOVES, PENCIL, REDO, UNDO } from '../icons.js';

export interface PegsCommanded extends Commanded {
  flipAtCursor(): void;
  canUndo(): boolean;
  undo(): unknown;
  canRedo(): boolean;
  redo(): unknown;
  hasPencil(): boolean;
  canDraw(): boolean;
  draws(): boolean;
  togglePencil(): void;
  hasMarks(): boolean;
  clearMarks(): void;
  canShowMoves(): boolean;
  showsMoves(): boolean;
  toggleMoves(): void;
}

const { resume, close, forward, result, hint, pause, restart, up, down, left, right } = SHARED_COMMANDS;

export const PEG_COMMANDS = {
  resume,
  /** Flips the peg at the cursor, or touches it with the pencil. */
  flip: { keys: ['enter', ' '], isMove: true, run: board => board.flipAtCursor() },
  up,
  down,
  left,
  right,
  /** Takes back the last pencil stroke, or with the pencil down the last flip, or else the choice of a start. */
  undo: {
    keys: ['u'],
    button: { word: 'undo', label: 'undo', icon: UNDO, repeats: true },
    disabled: board => !board.canUndo(),
    run: board => board.undo(),
  },
  /** Plays the flip that was last taken back. */
  redo: {
    keys: ['y'],
    button: { word: 'redo', label: 'redo', icon: REDO, repeats: true, hidden: board => board.draws() },
    disabled: board => !board.canRedo(),
    run: board => board.redo(),
  },
  /** Rubs out every pencil mark. Its button takes the place of Redo while the pencil is in hand. */
  clearMarks: {
    button: { part: 'clear-button', label: 'clearMarks', icon: ERASER, hidden: board => !board.draws() },
    disabled: board => !board.hasMarks(),
    run: board => board.clearMarks(),
  },
  /** Takes up the pencil, or puts it down. Classic has none. */
  pencil: {
    keys: ['n'],
    button: {
      word: 'pencil',
      label: 'pencil',
      icon: PENCIL,
      pressed: board => board.draws(),
      hidden: board => !board.hasPencil() || board.offersResult(),
      holdsKeys: true,
    },
    disabled: board => !board.canDraw(),
    run: board => board.togglePencil(),
  },
  hint,
  close,
  forward,
  result,
  /** Shows or hides every next board. */
  moves: {
    keys: ['m'],
    button: {
      word: 'moves',
      label: 'moves',
      icon: MOVES,
      pressed: board => board.showsMoves(),
      hidden: board => board.offersResult(),
      holdsKeys: true,
    },
    disabled: board => !board.canShowMoves(),
    run: board => board.toggleMoves(),
  },
  pause,
  restart,
} as const satisfies Record<string, Command<PegsCommanded>>;
