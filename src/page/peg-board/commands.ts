import { SHARED_COMMANDS, type Command, type Commanded } from '../commands.js';

export interface PegsCommanded extends Commanded {
  flipAtCursor(): void;
  canUndo(): boolean;
  undo(): unknown;
  canRedo(): boolean;
  redo(): unknown;
  canShowMoves(): boolean;
  showsMoves(): boolean;
  toggleMoves(): void;
}

const { resume, close, hint, pause, restart } = SHARED_COMMANDS;

export const PEG_COMMANDS = {
  resume,
  /** Flips the peg at the cursor. */
  flip: { keys: ['enter', ' '], run: board => board.flipAtCursor() },
  /** Takes the last flip back. */
  undo: {
    keys: ['u'],
    button: { word: 'undo', label: 'undo', icon: 'M9 5L4 10l5 5m-5-5h11a5 5 0 0 1 0 10h-3' },
    disabled: board => !board.canUndo(),
    run: board => board.undo(),
  },
  /** Plays the flip that was last taken back. */
  redo: {
    keys: ['y'],
    button: { word: 'redo', label: 'redo', icon: 'M15 5l5 5-5 5m5-5H9a5 5 0 0 0 0 10h3' },
    disabled: board => !board.canRedo(),
    run: board => board.redo(),
  },
  hint,
  /** Shows or hides every next board. */
  moves: {
    keys: ['m'],
    button: {
      word: 'moves',
      label: 'moves',
      icon: 'M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z',
      pressed: board => board.showsMoves(),
      holdsKeys: true,
    },
    disabled: board => !board.canShowMoves(),
    run: board => board.toggleMoves(),
  },
  pause,
  restart,
  close,
} as const satisfies Record<string, Command<PegsCommanded>>;
