import { checkKey, DEFAULT_RESTART_KEY, type KeyChoices } from './key-bindings.js';
import { anyText, between, checkedText, choice, data, toggle, type OptionTable, type Values } from './options.js';
import { THEMES } from './palette.js';

/** The options of both elements. */
export const SHARED_OPTIONS = {
  /** A title above the board, which is also its accessible name. */
  heading: anyText(),
  /** `auto` follows the page's `color-scheme`, or the system's where the page sets none. `classic` has grey bevelled cells, and `plain` is a retro look with low contrast. */
  theme: { ...choice(THEMES), setting: true },
  /** Plays quiet sounds. */
  sound: { ...toggle(), setting: true },
  /** How many decimals the time has. A running clock shows none. */
  timePrecision: { ...between(0, 3, 3), setting: true },
  /** Hides the time until the game ends. */
  hideClock: { ...toggle(), setting: true },
  /** The key that starts a new game: a character, or a name such as `F2`. Empty turns it off. It wins over any other key. */
  restartKey: checkedText(DEFAULT_RESTART_KEY, checkKey),
  /** This many presses of unused keys, each within a second of the last, fire `boss-key`. 0 turns it off. */
  bossPresses: { ...between(0, 10, 2), setting: true },
  /** Shows a game, takes no input and stops the clock. Methods still work. */
  readOnly: { ...toggle(), attribute: 'readonly' },
  /** Texts to use in place of the board's own. */
  strings: data((_, value) => value as object),
} satisfies OptionTable;

export type SharedValues = Values<typeof SHARED_OPTIONS> & {
  controls: string | undefined;
  keys: KeyChoices | undefined;
};
