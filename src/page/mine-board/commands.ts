import { SHARED_COMMANDS, type Command, type Commanded } from '../commands.js';

const ZOOM_STEP = 1.25;

/** The options that a button changes. */
interface Switches {
  tap: 'reveal' | 'flag';
  odds: boolean;
}

export interface MinesCommanded extends Commanded {
  options(): Switches;
  change(changes: Partial<Switches>): void;
  playAtCursor(move: 'open' | 'flag' | 'chord'): unknown;
  readNeighbours(): void;
  won(): boolean;
  /** Whether the host lets the player ask for reasons. */
  offersReasons(): boolean;
  explaining(): boolean;
  /** Whether to open the cell at the cursor would be to ask about it. */
  takesCursor(): boolean;
  pickCell(): void;
  explainCursor(): unknown;
  pageBack(): void;
  goToNextNumber(): void;
  /** Whether the board is too large for its room, or has been zoomed. */
  zoomable(): boolean;
  fitted(): boolean;
  zoomBy(factor: number): void;
  toggleFit(): void;
}

const modeCommand = <Label>(tap: Switches['tap'], label: Label, icon: string): Command<MinesCommanded, Label> => ({
  button: {
    word: 'mode',
    label,
    icon,
    pressed: board => board.options().tap === tap,
    hidden: board => board.studying(),
  },
  run: board => board.change({ tap }),
});

const needsNoZoom = (board: MinesCommanded): boolean => !board.zoomable();

const { resume, close, hint, pause, restart } = SHARED_COMMANDS;

export const MINE_COMMANDS = {
  resume,
  /** Asks about the cell at the cursor, while the board waits for one. */
  pick: {
    keys: ['enter', ' '],
    applies: board => board.takesCursor(),
    whileReadOnly: true,
    run: board => board.explainCursor(),
  },
  /** Opens the cell at the cursor, or chords if it is a number. */
  open: { keys: ['enter', ' '], run: board => board.playAtCursor('open') },
  /** Flags the cell at the cursor. */
  flag: { keys: ['f'], run: board => board.playAtCursor('flag') },
  /** Chords at the cursor. */
  chord: { keys: ['c'], run: board => board.playAtCursor('chord') },
  /** Has a screen reader say the cells around the cursor. */
  neighbours: { keys: ['a'], run: board => board.readNeighbours() },
  /** Moves the cursor to the next unfinished number. */
  nextNumber: { keys: ['n'], run: board => board.goToNextNumber() },
  /** Makes a tap open a cell. */
  digMode: modeCommand('reveal', 'dig' as const, 'M15 4l5 5m-2.5-2.5L10 14m-3-3l6 6c-3 3-6 3-9 3 0-3 0-6 3-9z'),
  /** Makes a tap flag a cell. */
  flagMode: modeCommand('flag', 'flag' as const, 'M7 21V4l12 5-12 5'),
  /** Shows a hint, or its next step. After a loss, shows why. */
  hint: { ...hint, disabled: board => board.won() },
  /** Goes back a step in an explanation. */
  back: { keys: ['b'], applies: board => board.explaining(), whileReadOnly: true, run: board => board.pageBack() },
  /** Explains the cell at the cursor. It needs `hint` or `why` in `controls`, and `why` on a read-only board. */
  whyHere: {
    keys: ['w'],
    applies: board => board.offersReasons(),
    whileReadOnly: true,
    run: board => board.explainCursor(),
  },
  /** Lets the player point at a cell to have it explained. On a position or a read-only board, any tap then asks. */
  why: {
    button: { word: 'why', label: 'whyButton', icon: 'M8.5 8.5a3.5 3.5 0 1 1 5.5 3c-1.5 1-2 1.5-2 3.5m0 4v.01' },
    disabled: board => board.won(),
    run: board => board.pickCell(),
  },
  /** Shows or hides the odds. */
  odds: {
    keys: ['o'],
    button: {
      word: 'odds',
      label: 'odds',
      icon: 'M18 5L6 19M7 5a2 2 0 1 0 .01 0m10 10a2 2 0 1 0 .01 0',
      pressed: board => board.options().odds,
      holdsKeys: true,
    },
    run: board => board.change({ odds: !board.options().odds }),
  },
  pause,
  restart,
  /** Zooms out. The zoom buttons show only on a board that needs them. */
  zoomOut: {
    keys: ['-'],
    button: { word: 'zoom', label: 'zoomOut', icon: 'M6 12h12', hidden: needsNoZoom },
    run: board => board.zoomBy(1 / ZOOM_STEP),
  },
  /** Shows the whole board, or goes back to the usual size. */
  fit: {
    keys: ['0'],
    button: {
      word: 'zoom',
      label: 'fit',
      icon: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
      pressed: board => board.fitted(),
      hidden: needsNoZoom,
    },
    run: board => board.toggleFit(),
  },
  /** Zooms in. */
  zoomIn: {
    keys: ['+', '='],
    button: { word: 'zoom', label: 'zoomIn', icon: 'M6 12h12m-6-6v12', hidden: needsNoZoom },
    run: board => board.zoomBy(ZOOM_STEP),
  },
  close,
} as const satisfies Record<string, Command<MinesCommanded>>;
