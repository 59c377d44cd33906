// A host sets each of these as `--flagstone-NAME-color`, in place of the palette's entry.
import type { PaletteName } from './palette.js';

type HostColors = Record<string, PaletteName>;

export const SHARED_COLORS = {
  /** The heading and the status line. Unless it is set, it suits the background. */
  text: 'text',
  /** Behind the whole element. */
  background: 'page',
  /** The rings of a hint, and the focus ring of a button. */
  accent: 'accent',
} satisfies HostColors;

/** The app offers none of these in Settings. */
export const DETAIL_COLORS = {
  /** Behind messages and buttons. Unless it is set, it follows the background. */
  panel: 'card',
  /** The text of messages and buttons. Unless it is set, it follows the text, or suits the panel. */
  'panel-text': 'text',
  /** A cell that is proved safe, the cell to start at, and a next board that can be won. */
  safe: 'safe',
  /** What hints call gold: the best guess, a supposition, and the pegs that can flip. */
  highlight: 'gold',
  /** Letter A of a hint, with its ring and its stripes. */
  'tone-a': 'tone-a',
  /** Letter B. */
  'tone-b': 'tone-b',
  /** Letter C. */
  'tone-c': 'tone-c',
  /** Letter D. */
  'tone-d': 'tone-d',
} satisfies HostColors;

export const MINE_COLORS = {
  /** A covered cell. All the tones of the stones come from it. */
  covered: 'covered',
  /** An open cell. */
  open: 'open',
  /** Behind the mine that was hit. */
  hit: 'hit',
  /** Behind a wrong flag. */
  wrong: 'wrong',
  /** A mine. */
  mine: 'mine',
  /** A flag. */
  flag: 'flag',
  /** The digit 1. */
  'digit-1': 'digit-1',
  /** The digit 2. */
  'digit-2': 'digit-2',
  /** The digit 3. */
  'digit-3': 'digit-3',
  /** The digit 4. */
  'digit-4': 'digit-4',
  /** The digit 5. */
  'digit-5': 'digit-5',
  /** The digit 6. */
  'digit-6': 'digit-6',
  /** The digit 7. */
  'digit-7': 'digit-7',
  /** The digit 8. */
  'digit-8': 'digit-8',
} satisfies HostColors;

export const PEG_COLORS = {
  /** The board under the pegs. */
  board: 'board',
  /** A black peg. */
  black: 'black-peg',
  /** A white peg. */
  white: 'white-peg',
} satisfies HostColors;

export const PEG_DETAIL_COLORS = {
  /** The line of a Trail game. */
  trail: 'thread',
  /** Pencil marks. */
  pencil: 'pencil',
  /** A spoiled number, a hopeless start, and a mark that is only supposed. */
  spoiled: 'struck',
} satisfies HostColors;

export const colorProperty = (name: string): string => `--flagstone-${name}-color`;
