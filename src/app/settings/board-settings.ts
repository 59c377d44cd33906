import type { MineBoard } from '../../elements/mine-board/index.js';
import type { PegBoard } from '../../elements/peg-board/index.js';
import { MINE_OPTIONS } from '../../page/mine-board/options.js';
import { PEG_OPTIONS } from '../../page/peg-board/options.js';
import { settingsIn, type Settings } from './schema.js';
import { settings } from './store.js';

const pick = (rows: object): object =>
  Object.fromEntries(Object.keys(rows).map(name => [name, settings[name as keyof Settings]]));

/** Gives a board the player's settings for how it looks and is controlled. */
export function applySettings(board: MineBoard | PegBoard): void {
  if (board.localName === 'peg-board') return void Object.assign(board, pick(settingsIn(PEG_OPTIONS)));
  const { reveal: revealButton, flag: flagButton } = settings.buttons;
  Object.assign(board, pick(settingsIn(MINE_OPTIONS)), { revealButton, flagButton });
}
