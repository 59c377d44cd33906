import { MineBoard } from '../../elements/mine-board/index.js';
import type { PegBoard } from '../../elements/peg-board/index.js';
import { settings } from '../settings/store.js';

/** The settings that are properties of the same name. */
const SHARED = ['theme', 'timePrecision', 'restartKey', 'bossPresses', 'sound'] as const;
const MINES_ONLY = ['tap', 'holdMs', 'questionMarks', 'digitChars', 'mineChar', 'flagChar'] as const;

/** Gives a board the player's settings for how it looks and is controlled. */
export function dressBoard(board: MineBoard | PegBoard): void {
  const isMines = board instanceof MineBoard;
  for (const name of isMines ? [...SHARED, ...MINES_ONLY] : SHARED) Object.assign(board, { [name]: settings[name] });
  if (isMines) Object.assign(board, { revealButton: settings.buttons.reveal, flagButton: settings.buttons.flag });
}
