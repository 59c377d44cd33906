import { SHARED_COMMANDS, type Command, type Commanded } from '../commands.js';
import { DIG, FLAG, ODDS, PENCIL, WHY, ZOOM_IN, ZOOM_OUT } from '../icons.js';
import type { Icon } from '../svg.js';

const ZOOM_STEP = 1.25;

/** The options that a button changes. */
interface Switches {
  tap: 'reveal' | 'flag';
  odds: boolean;
  draft: boolean;
}

/** The target is the cell under the mouse if that moved last, and otherwise the cell at the cursor. */
export interface MinesCommanded extends Commanded {
  options(): Switches;
  change(changes: Partial<Switches>): void;
  playAtTarget(move: 'open' | 'flag' | 'chord'): unknown;
  readNeighbours(): void;
  /** Whether the game is a puzzle, or has tries. */
  invitesTries(): boolean;
  offersModes(): boolean;
  undoTry(): void;
  rubOutTries(): void;
  /** Whether the host lets the player ask for reasons. */
  offersReasons(): boolean;
  explaining(): boolean;
  /** Whether to open the target would be to ask about it. */
  takesTarget(): boolean;
  pickCell(): void;
  pickTarget(): void;
  explainTarget(): unknown;
  pageBack(): void;
  goToNextNumber(): void;
  /** Whether the cells are small, or the board pans or has been zoomed. */
  zoomable(): boolean;
  canFit(): boolean;
  fitted(): boolean;
  canZoomBy(factor: number): boolean;
  zoomBy(factor: number): void;
  toggleFit(): void;
  /** A picture of where the view is in the board. */
  viewMap(): Element | undefined;
}

/** With no `tap`, it is What if. */
const modeCommand = <Label>(
  tap: Switches['tap'] | undefined,
  label: Label,
  icon: Icon,
): Command<MinesCommanded, Label> => ({
  button: {
    word: 'mode',
    label,
    icon,
    isSide: true,
    pressed: board => (board.options().draft ? !tap : board.options().tap === tap),
    hidden: board =>
      board.studying() || board.offersResult() || !(tap || board.invitesTries() || board.options().draft),
  },
  run: board => board.change({ tap, draft: false }),
});

const needsNoZoom = (board: MinesCommanded): boolean => !board.zoomable();

const zoomCommand = <Label>(
  keys: string[],
  label: Label,
  icon: Icon,
  factor: number,
): Command<MinesCommanded, Label> & { keys: string[] } => ({
  keys,
  button: { word: 'zoom', label, icon, hidden: needsNoZoom, repeats: true },
  whileReadOnly: true,
  disabled: board => board.paused() || !board.canZoomBy(factor),
  run: board => board.zoomBy(factor),
});

const { resume, close, forward, result, hint, pause, restart, up, down, left, right } = SHARED_COMMANDS;

export const MINE_COMMANDS = {
  resume,
  /** Asks about a cell, while the board waits for one. It has the keys of `open`. */
  pick: {
    keysOf: 'open',
    applies: board => board.takesTarget(),
    whileReadOnly: true,
    run: board => board.pickTarget(),
  },
  /** Opens a cell, or chords if it is a number. */
  open: { keys: ['enter', ' '], isMove: true, run: board => board.playAtTarget('open') },
  /** Flags a cell. */
  flag: { keys: ['f'], isMove: true, run: board => board.playAtTarget('flag') },
  /** Chords on a number. */
  chord: { keys: ['c'], isMove: true, run: board => board.playAtTarget('chord') },
  up,
  down,
  left,
  right,
  /** Has a screen reader say the cells around the cursor. */
  neighbours: { keys: ['a'], run: board => board.readNeighbours() },
  /** Moves the cursor to the next unfinished number. */
  nextNumber: { keys: ['n'], run: board => board.goToNextNumber() },
  /** Shows a hint, or its next step. After a loss, shows why. */
  hint: { ...hint },
  close,
  forward,
  result,
  /** Makes a tap open a cell. */
  digMode: modeCommand('reveal', 'dig' as const, DIG),
  /** Makes a tap flag a cell. */
  flagMode: modeCommand('flag', 'flag' as const, FLAG),
  /** Turns What if on or off. Its button shows in a puzzle, and wherever it is on or has left tries. */
  whatIf: {
    ...modeCommand(undefined, 'whatIf' as const, PENCIL),
    keys: ['i'],
    applies: board => board.offersModes(),
    run: board => board.change({ draft: !board.options().draft }),
  },
  /** In What if, takes back the last try. */
  undoTry: { keys: ['u'], applies: board => board.options().draft, repeats: true, run: board => board.undoTry() },
  /** In What if, rubs out all the tries. */
  rubOut: { keys: ['delete'], applies: board => board.options().draft, run: board => board.rubOutTries() },
  /** Goes back a step in an explanation. */
  back: { keys: ['b'], applies: board => board.explaining(), whileReadOnly: true, run: board => board.pageBack() },
  /** Explains a cell. It needs `hint` or `why` in `controls`, and `why` on a read-only board. */
  whyHere: {
    keys: ['w'],
    applies: board => board.offersReasons(),
    whileReadOnly: true,
    run: board => board.explainTarget(),
  },
  /** Lets the player point at a cell to have it explained. On a position or a read-only board, any tap then asks. */
  why: {
    button: { word: 'why', label: 'whyButton', icon: WHY },
    disabled: hint.disabled,
    run: board => board.pickCell(),
  },
  /** Shows or hides the odds. */
  odds: {
    keys: ['o'],
    button: { word: 'odds', label: 'odds', icon: ODDS, pressed: board => board.options().odds, holdsKeys: true },
    disabled: board => board.paused() || board.finished(),
    run: board => board.change({ odds: !board.options().odds }),
  },
  pause,
  restart,
  /** Zooms out. The zoom buttons show only on a board that needs them. */
  zoomOut: zoomCommand(['-'], 'zoomOut' as const, ZOOM_OUT, 1 / ZOOM_STEP),
  /** Shows the whole board, or goes back to the usual size. Its icon shows where the view is in the board. */
  fit: {
    keys: ['0'],
    button: {
      word: 'zoom',
      part: board => (board.canFit() ? 'fit-button' : 'fit-button whole'),
      label: 'fit',
      icon: board => board.viewMap() ?? [],
      pressed: board => board.fitted(),
      hidden: needsNoZoom,
    },
    whileReadOnly: true,
    disabled: board => board.paused(),
    run: board => board.toggleFit(),
  },
  /** Zooms in. */
  zoomIn: zoomCommand(['+', '='], 'zoomIn' as const, ZOOM_IN, ZOOM_STEP),
} as const satisfies Record<string, Command<MinesCommanded>>;
