import { quote, refuse, text } from '../core/checks.js';
import {
  anyText,
  between,
  checkedText,
  choice,
  data,
  toggle,
  type Check,
  type OptionTable,
  type Values,
} from './options.js';
import { THEMES } from './palette.js';
import { because } from './refusals.js';

/** One character, or the name of a key such as `F2`, in lower case. */
const checkKey: Check<string> = (name, value) => {
  const key = text(name, value).toLowerCase();
  const usable = /^(.?|f\d\d?|backspace|delete|insert|escape|enter|home|end|page(up|down))$/u.test(key);
  return usable ? key : refuse(because('notAKey', { name, value: quote(value) }));
};

/** The options of both elements. */
export const SHARED_OPTIONS = {
  /** A title above the board, which is also its accessible name. */
  heading: anyText(),
  /** `auto` follows the system. `plain` is a retro look with low contrast. */
  theme: { ...choice(THEMES), setting: ['look', 1] },
  /** Plays quiet sounds. */
  sound: { ...toggle(), setting: ['look', 7] },
  /** How many decimals the time has. A running clock shows none. */
  timePrecision: { ...between(0, 3, 3), setting: ['look', 3] },
  /** The key that starts a new game: a character, or a name such as `F2`. Empty turns it off. It wins over any other key. */
  restartKey: { ...checkedText('r', checkKey), setting: ['controls', 5] },
  /** This many presses of unused keys, each within a second of the last, fire `boss-key`. 0 turns it off. */
  bossPresses: { ...between(0, 10, 2), setting: ['boss', 1] },
  /** Shows a game, takes no input and stops the clock. Methods still work. */
  readOnly: { ...toggle(), attribute: 'readonly' },
  /** Texts to use in place of the board's own. */
  strings: data((_, value) => value as object),
} satisfies OptionTable;

export type SharedValues = Values<typeof SHARED_OPTIONS> & { controls: string | undefined };
