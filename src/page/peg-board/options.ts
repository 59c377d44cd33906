import { numeric } from '../../core/checks.js';
import { copyJson } from '../../core/record.js';
import { RULE_NAMES } from '../../pegs/board.js';
import { checkLevel, checkPuzzle, checkStart, type PegLevel } from '../../pegs/record.js';
import { controlWords } from '../commands.js';
import { keysOption } from '../key-bindings.js';
import {
  anyText,
  checkedText,
  choice,
  data,
  someOf,
  unset,
  type Option,
  type OptionTable,
  type Values,
} from '../options.js';
import { SHARED_OPTIONS } from '../shared-options.js';
import { PEG_COMMANDS } from './commands.js';

export const DEFAULT_PEG_CONTROLS = 'status undo redo pencil hint moves restart';

const level: Option<PegLevel> = { type: 'number', defaultValue: 1, check: (_, value) => checkLevel(numeric(value)) };

export const PEG_OPTIONS = {
  ...SHARED_OPTIONS,
  /** Which buttons to show, and whether to show the status line. Empty also hides the result panel. */
  controls: someOf(controlWords(PEG_COMMANDS)),

  /** Other keys for commands, as `{ flag: ['g'] }`, or the same in JSON for the attribute. An empty list leaves none. */
  keys: keysOption(PEG_COMMANDS),
  /** The rule set. */
  rules: { ...choice(RULE_NAMES), startsGame: true },
  /** `"x,y"`: the white peg of the plain cross. `choose` lets the first tap pick it. */
  start: { ...checkedText('0,0', (_, value) => checkStart(value)), startsGame: true },
  /**
   * For Trail and Tally: a level from 1 to 60, or `easy`, `medium`, `hard` or `expert` for a generated puzzle. Unless it is set,
   * it is `medium` for Tally, and for Trail with a seed.
   */
  level: { ...unset(level), startsGame: true },
  /** The same seed gives the same generated puzzle. Without one, each is random. */
  seed: { ...unset(anyText()), startsGame: true },
  /** A board to play, in place of `start`, `level` and `seed`. */
  puzzle: { ...data((_, value) => checkPuzzle(copyJson(value))), startsGame: true },
} satisfies OptionTable;

export type PegValues = Values<typeof PEG_OPTIONS>;
