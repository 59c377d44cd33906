import { phrasesOf } from '../core/phrases.js';

/** Why the value of an option is refused. */
export const OPTION_REFUSALS = {
  notAKey: ({ name, value }: { name: string; value: string }) =>
    `${name} must be one character, a key name such as F2, or empty, not ${value}.`,
  notEightMarks: ({ name, value }: { name: string; value: string }) =>
    `${name} must be eight characters, or eight words parted by spaces, not ${value}.`,
};

export const because = phrasesOf(OPTION_REFUSALS);
