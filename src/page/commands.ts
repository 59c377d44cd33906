import type { SharedValues } from './shared-options.js';

type Changing<Board, Value> = Value | ((board: Board) => Value);

interface Button<Board, Label> {
  /** The word of the `controls` attribute that shows it. */
  word: string;
  /** A key of the element's strings. */
  label: Changing<Board, Label>;
  /** Path data for a line drawing on a 24 by 24 grid. */
  icon: Changing<Board, string>;
  pressed?(board: Board): boolean;
  hidden?(board: Board): boolean;
  /** Without this button on show, the command's keys do nothing. */
  holdsKeys?: boolean;
}

/** One row of an element's table of commands. Buttons come in the table's order, and the row's comment goes in the docs. */
export interface Command<Board = never, Label = string> {
  /** As `KeyboardEvent.key` has them, in lower case. A function gives a key that the host chose, which outranks others. */
  keys?: readonly string[] | ((options: Pick<SharedValues, 'restartKey'>) => string);
  button?: Button<Board, Label>;
  /** While this is false, its keys are left to later rows and to the page. */
  applies?(board: Board): boolean;
  /** Its keys work on a read-only board too. */
  whileReadOnly?: boolean;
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
  hint(): unknown;
  setPaused(paused: boolean): void;
  restart(): void;
}

const isOver = (board: Commanded): boolean => board.finished() && !board.paused();

export const SHARED_COMMANDS = {
  /** Resumes a paused game. */
  resume: { keys: ['escape', 'enter', ' '], applies: board => board.paused(), run: board => board.setPaused(false) },
  /** Closes a message. */
  close: { keys: ['escape'], applies: board => board.canClose(), whileReadOnly: true, run: board => board.close() },
  /** Shows a hint, or its next step. */
  hint: {
    keys: ['h'],
    button: {
      word: 'hint',
      label: 'hint',
      icon: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4',
      holdsKeys: true,
    },
    disabled: isOver,
    run: board => board.hint(),
  },
  /** Pauses or resumes. */
  pause: {
    keys: ['p'],
    button: {
      word: 'pause',
      label: board => (board.paused() ? 'resume' : 'pause'),
      icon: board => (board.paused() ? 'M8 5v14l11-7z' : 'M8 5v14m8-14v14'),
      hidden: board => board.studying(),
    },
    disabled: isOver,
    run: board => board.setPaused(!board.paused()),
  },
  /** Starts a new game. */
  restart: {
    keys: options => options.restartKey,
    button: {
      word: 'restart',
      label: 'restart',
      icon: 'M19 14a7.5 7.5 0 1 1-1-7l1 1m0-5v5h-5',
      hidden: board => board.studying(),
    },
    run: board => board.restart(),
  },
} satisfies Record<string, Command<Commanded, 'hint' | 'pause' | 'resume' | 'restart'>>;

/** The words that the `controls` attribute takes. */
export const controlWords = (commands: Record<string, Command>): string[] => [
  ...new Set(['status', ...Object.values(commands).flatMap(({ button }) => button?.word ?? [])]),
];

/** The keys that run each command, less any that a chosen key has taken. */
export function boundKeys<Name extends string>(
  commands: Record<Name, Command>,
  options: Pick<SharedValues, 'restartKey'>,
): Record<Name, string[]> {
  const rows = Object.entries<Command>(commands);
  const chosen = rows.flatMap(([, { keys }]) => (typeof keys === 'function' ? keys(options) : []));
  const keysOf = ({ keys = [] }: Command): string[] =>
    typeof keys === 'function' ? [keys(options)].filter(Boolean) : keys.filter(key => !chosen.includes(key));
  return Object.fromEntries(rows.map(([name, command]) => [name, keysOf(command)])) as Record<Name, string[]>;
}

/** A key as it is printed on a keyboard. */
export const keyCap = (key: string): string => (key === ' ' ? 'Space' : key.charAt(0).toUpperCase() + key.slice(1));
