import { MineBoard } from '../../elements/mine-board/index.js';
import type { PegBoard } from '../../elements/peg-board/index.js';
import { settings } from '../settings/store.js';

/** Gives a board the player's settings for how it looks and is controlled. */
export function dressBoard(board: MineBoard | PegBoard): void {
  const {
    theme,
    timePrecision,
    restartKey,
    bossPresses,
    sound,
    buttons,
    tap,
    holdMs,
    questionMarks,
    digitChars,
    mineChar,
    flagChar,
  } = settings;
  Object.assign(board, { theme, timePrecision, restartKey, bossPresses, sound });
  if (!(board instanceof MineBoard)) return;
  Object.assign(board, {
    revealButton: buttons.reveal,
    flagButton: buttons.flag,
    tap,
    holdMs,
    questionMarks,
    digitChars,
    mineChar,
    flagChar,
  });
}
