import { HINT, PAUSE, PLAY, RESTART, RESULT } from './icons.js';
import { DEFAULT_RESTART_KEY, type Keyed } from './key-bindings.js';
import type { Icon } from './svg.js';

type Changing<Board, Value> = Value | ((board: Board) => Value);

export interface Button<Board, Label> {
  /** The word of the `controls` attribute that shows it. With none, it shows wherever another button does. */
  word?: string;
  /** Further parts, beside that of its word. */
  part?: Changing<Board, string>;
  /** A key of the element's strings. */
  label: Changing<Board, Label>;
  icon: Changing<Board, Icon | Element>;
  pressed?(board: Board): boolean;
  hidden?(board: Board): boolean;
  /** It is one side of a switch, with the other buttons of its word. */
  isSide?: boolean;
  /** Quick presses of it are all meant. */
  repeats?: boolean;
  /** Without this button on show, the command's keys do nothing. */
  holdsKeys?: boolean;
}

/** One row of an element's table of commands. Buttons come in the table's order, and the row's comment goes in the docs. */
export interface Command<Board = never, Label = string> extends Keyed {
  button?: Button<Board, Label>;
  /** While this is false, its keys are left to later rows and to the page. */
  applies?(board: Board): boolean;
  /** Its keys work on a read-only board too. */
  whileReadOnly?: boolean;
  /** It runs again and again while its key is held. */
  repeats?: boolean;
  /** It acts on a cell, so a second quick press of its key is meant. */
  isMove?: boolean;
  disabled?(board: Board): boolean;
  run(board: Board): unknown;
}

/** What commands can see and do on either board. */
export interface Commanded {
  paused(): boolean;
  /** Whether the board on show is of a game that has ended. */
  finished(): boolean;
  /** Whether a position is shown in place of the game. */
  studying(): boolean;
  canClose(): boolean;
  close(): void;
  /** What the main button of an open explanation does. */
  forward(): (() => unknown) | undefined;
  /** Whether the game has ended and its result has been closed. */
  offersResult(): boolean;
  showResult(): void;
  canHint(): boolean;
  hint(): unknown;
  setPaused(paused: boolean): void;
  restart(): void;
  moveCursor(columns: number, rows: number): void;
}

const step = (key: string, columns: number, rows: number): Command<Commanded, never> & { keys: string[] } => ({
  keys: [key],
  whileReadOnly: true,
  repeats: true,
  run: board => board.moveCursor(columns, rows),
});

export const SHARED_COMMANDS = {
  /** Resumes a paused game. */
  resume: { keys: ['escape', 'enter', ' '], applies: board => board.paused(), run: board => board.setPaused(false) },
  /** Closes a message. */
  close: { keys: ['escape'], applies: board => board.canClose(), whileReadOnly: true, run: board => board.close() },
  /** Turns an explanation's page, or at its end does what its last button does. */
  forward: { applies: board => board.forward() !== undefined, whileReadOnly: true, run: board => board.forward()!() },
  /** Opens a result that has been closed. Its button shows only then. */
  result: {
    keys: ['escape'],
    button: { part: 'result-button', label: 'result', icon: RESULT, hidden: board => !board.offersResult() },
    applies: board => board.offersResult(),
    run: board => board.showResult(),
  },
  /** Shows a hint, or its next step. */
  hint: {
    keys: ['h'],
    button: { word: 'hint', label: 'hint', icon: HINT, holdsKeys: true },
    disabled: board => !board.canHint(),
    run: board => board.hint(),
  },
  /** Pauses or resumes. */
  pause: {
    keys: ['p'],
    button: {
      word: 'pause',
      label: board => (board.paused() ? 'resume' : 'pause'),
      icon: board => (board.paused() ? PLAY : PAUSE),
      hidden: board => board.studying(),
    },
    disabled: board => (board.finished() || board.studying()) && !board.paused(),
    run: board => board.setPaused(!board.paused()),
  },
  /** Starts a new game. */
  restart: {
    keys: [DEFAULT_RESTART_KEY],
    button: { word: 'restart', label: 'restart', icon: RESTART, hidden: board => board.studying() },
    run: board => board.restart(),
  },
  /** Moves the cursor up. */
  up: step('arrowup', 0, -1),
  /** Moves the cursor down. */
  down: step('arrowdown', 0, 1),
  /** Moves the cursor left. */
  left: step('arrowleft', -1, 0),
  /** Moves the cursor right. */
  right: step('arrowright', 1, 0),
} satisfies Record<string, Command<Commanded, 'hint' | 'pause' | 'resume' | 'restart' | 'result'>>;

/** The words that the `controls` attribute takes. */
export const controlWords = (commands: Record<string, Command>): string[] => [
  ...new Set(['status', ...Object.values(commands).flatMap(({ button }) => button?.word ?? [])]),
];
