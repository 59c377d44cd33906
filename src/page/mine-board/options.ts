import { quote, refuse, text } from '../../core/checks.js';
import { blaming } from '../../core/errors.js';
import { readPosition } from '../../mines/formats/mine-position.js';
import { GRADES } from '../../mines/rules/grades.js';
import type { Puzzle } from '../../mines/rules/layout.js';
import { NEIGHBOURHOOD_NAMES } from '../../mines/rules/neighbourhoods.js';
import type { PuzzleChoice } from '../../mines/rules/puzzle-choice.js';
import { FIRST_MOVES } from '../../mines/rules/record.js';
import { LEVEL_NAMES, MAX_SIDE } from '../../mines/rules/size.js';
import { controlWords } from '../commands.js';
import { keysOption } from '../key-bindings.js';
import {
  anyText,
  between,
  checkedText,
  choice,
  data,
  someOf,
  toggle,
  unset,
  type Check,
  type Option,
  type OptionTable,
  type Values,
} from '../options.js';
import { because } from '../refusals.js';
import { SHARED_OPTIONS } from '../shared-options.js';
import { checkAnnotations } from './annotation.js';
import { MINE_COMMANDS } from './commands.js';

export const MIN_PITCH = 10;
export const MAX_PITCH = 120;
export type Zoom = 'auto' | 'fit' | number;

export const DEFAULT_MINE_CONTROLS = 'status mode hint pause restart zoom';

/** The marks that `digit-chars` holds. */
export function splitDigits(digitChars: string): string[] {
  const chars = digitChars.trim();
  if (/\s/.test(chars)) return chars.split(/\s+/);
  return /^[ -~]*$/.test(chars) ? [...chars] : Array.from(new Intl.Segmenter().segment(chars), part => part.segment);
}

const DEFAULT_DIGITS = '12345678';

const checkDigits: Check<string> = (name, value) => {
  const chars = text(name, value || DEFAULT_DIGITS);
  return splitDigits(chars).length === 8 ? chars : refuse(because('notEightMarks', { name, value: quote(value) }));
};

const checkPosition: Check<string> = (name, value) => {
  if (value) blaming('invalid-attribute', `${name} is not valid.`, () => readPosition(text('It', value)));
  return String(value || '');
};

const zoom: Option<Zoom> = {
  type: 'number',
  defaultValue: 'auto',
  check: (name, value) =>
    value === 'auto' || value === 'fit'
      ? value
      : between(MIN_PITCH, MAX_PITCH, MIN_PITCH).check(`${name}, unless auto or fit,`, value),
};

export const MINE_OPTIONS = {
  ...SHARED_OPTIONS,
  /** Which buttons to show, and whether to show the status line. Empty also hides the result panel. */
  controls: someOf(controlWords(MINE_COMMANDS)),

  /** Other keys for commands, as `{ flag: ['g'] }`, or the same in JSON for the attribute. An empty list leaves none. */
  keys: keysOption(MINE_COMMANDS),
  /** The width in cells. */
  cols: { ...between(1, MAX_SIDE, 10), startsGame: true, computed: true },
  /** The height in cells. */
  rows: { ...between(1, MAX_SIDE, 10), startsGame: true, computed: true },
  /** The number of mines: at least 1, and fewer than the cells. Unless it is set, 20% of the cells are mines. */
  mines: { ...data((_, value) => value as number), type: 'number', startsGame: true, computed: true },
  /**
   * 9×9 with 10 mines, 16×16 with 40, 30×16 with 99, or 30×20 with 130. `cols`, `rows` and `mines` override it, and another size brings
   * back 20%.
   */
  level: { ...unset(choice(LEVEL_NAMES)), startsGame: true },
  /** The same seed and the same first cell give the same board. Without one, each board is random. */
  seed: { ...unset(anyText()), startsGame: true },
  /**
   * A fixed board: rows of `*` and `.`, parted by line breaks or `/`. It overrides the size, `mines`, `seed` and
   * `no-guess`, and a first move can lose.
   */
  layout: { ...unset(checkedText('')), startsGame: true },
  /** `"x,y"`: a cell that is marked to be opened first. The player may open another. */
  start: { ...unset(checkedText('')), startsGame: true },
  /** The first cell is never a mine. With `opening` nor are its neighbours, where the number of mines allows. */
  firstMove: { ...choice(FIRST_MOVES), startsGame: true },
  /** Deals only boards that logic can clear from the first cell. */
  noGuess: { ...toggle(), startsGame: true, reflect: true },
  /** With `no-guess`: how hard the thinking is. Without one, a board may be of any grade. */
  grade: { ...unset(choice(GRADES)), startsGame: true },
  /** A guess that was forced never hits a mine. `no-guess` and `layout` override it. */
  forgiving: { ...toggle(), startsGame: true, reflect: true },

  /**
   * A puzzle to play: 1 to 30 of a chapter, or `easy`, `medium`, `hard` or `expert` for an endless one, which takes a `seed`.
   * The property also takes a puzzle as an object. It overrides every other way to ask for a board.
   */
  puzzle: { ...data((_, value) => value as PuzzleChoice['level'] | Puzzle), type: 'number', startsGame: true },
  /** With `puzzle`: which cells a number counts, and so the chapter. Without one, `square`. */
  neighbourhood: { ...unset(choice(NEIGHBOURHOOD_NAMES)), startsGame: true },
  /**
   * A cell that is not proved safe does not open while another is, and the board shows how it could be a mine. That makes the
   * game assisted. A puzzle is always strict, and there it costs a star.
   */
  strict: { ...toggle(), reflect: true },
  /** What if: a tap tries a mine, then a safe cell, then nothing, and opens no cell. */
  draft: { ...toggle(), reflect: true },
  /**
   * A `.mine` position to show in place of the game, with odds, hints and `cell-action` but no moves. `/` may part its lines.
   * With `?` for its number of mines, the board claims only what holds for any number, and `X` is a cell out of view.
   */
  position: unset(checkedText('', checkPosition)),
  /**
   * With `position`: the player edits it, and `option-change` reports the new text. A tap steps a cell through the numbers, a hold flags or
   * covers it, and the keys 0 to 8, Delete and the full stop type. Numbers that conflict are ringed, and with `odds` so is the best guess.
   */
  editable: toggle(),
  /** With `editable`: what a tap puts in a cell, as `.mine` writes it. A drag then paints, and does not pan. */
  brush: unset(choice([...'HF012345678'])),
  /** The host's own marks on cells. */
  annotations: data(checkAnnotations),
  /** Shows the odds of a mine on every covered cell, from the first move on. */
  odds: { ...toggle(), reflect: true },
  /** The solver plays. */
  autoplay: { ...toggle(), reflect: true },

  /** The mouse button that opens a cell: 0 left, 1 middle, 2 right. */
  revealButton: between(0, 2, 0),
  /** The mouse button that flags, which must be another. The middle button chords unless it is given a use. */
  flagButton: between(0, 2, 2),
  /** What a tap does. A hold does the other. */
  tap: { ...choice(['reveal', 'flag']), reflect: true, setting: true },
  /** Whether a tap or a left click on a number chords. If not, a hold does, and so do the middle button, both buttons and the keys. */
  tapChords: { ...choice(['on', 'off']), setting: true },
  /** How long a hold takes, in milliseconds. */
  holdMs: { ...between(50, 5000, 350), setting: true },
  /** Flagging goes round flag, question mark and clear. */
  questionMarks: { ...toggle(), setting: true },
  /** Acting on a number whose covered neighbours must all be mines flags them. */
  autoFlag: { ...toggle(), setting: true },
  /** Whether a number recedes once all its neighbours are open or flagged. In the `plain` theme none does. */
  finishedNumbers: { ...choice(['recede', 'stay']), setting: true },

  /** `auto` turns the board on its side where it fits better. Coordinates do not turn. */
  orientation: choice(['fixed', 'auto']),
  /** `auto`, `fit` for the whole board however small, or the distance between cells: 10 to 120 pixels. */
  zoom,
  /** What to draw for 1 to 8: eight characters, or eight words parted by spaces. */
  digitChars: { ...checkedText(DEFAULT_DIGITS, checkDigits), setting: true },
  /** Text to draw for a mine, in place of the drawing. */
  mineChar: { ...anyText(), setting: true },
  /** Text to draw for a flag, in place of the drawing. */
  flagChar: { ...anyText(), setting: true },
} satisfies OptionTable;

export type MineValues = Values<typeof MINE_OPTIONS>;
