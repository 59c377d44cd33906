// What EVF and RMV have in common.
import { refuse } from '../../../core/checks.js';
import { because } from './refusals.js';

/** The events of `Mouse`, by their codes. 1 is a move, which it does not need. */
export const BUTTON_CODES = [undefined, undefined, 'lc', 'lr', 'rc', 'rr', 'mc', 'mr'];

/** `known` is what players call UPK: the player knew something of the board, so the game is not official. */
export const MODES = { standard: 0, known: 1, noGuess: 5, forgiving: 8 };
const CHEAT_MODE = 2;
/** From here on, chords or flags set off others. */
const FIRST_CASCADING_MODE = 11;

export function checkMode(mode: number): void {
  if (mode === CHEAT_MODE) refuse(because('foreignRules', { option: 'Mode: Cheat' }));
  if (mode >= FIRST_CASCADING_MODE) refuse(because('foreignRules', { option: `Mode: ${mode}` }));
}
