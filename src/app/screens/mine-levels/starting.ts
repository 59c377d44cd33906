import { MAX_SIDE } from '../../../mines/rules/size.js';
import { liveGame, playChosen } from '../../games/live-games.js';
import { go, isAt } from '../../base/navigation.js';
import type { Settings } from '../../settings/schema.js';

const COMFORTABLE_PITCH = 36;
/** The board keeps this much free at its two sides. */
const MARGINS = 16;
/** As on an Intermediate board. */
const DENSITY = 40 / 256;
const FEWEST_CELLS = 5;

/** Plays Minesweeper with these choices, from any screen. */
export async function playMines(chosen: Partial<Settings>): Promise<void> {
  await playChosen('mines', chosen);
  if (!isAt('mines')) await go('mines');
}

/** Plays a board that fills this screen. Its room can be measured only once the board is on the screen. */
export async function playFitted(): Promise<void> {
  const { board } = await liveGame('mines');
  if (!isAt('mines')) await go('mines');
  do await new Promise(requestAnimationFrame);
  while (isAt('mines') && !board.room.height);
  if (!isAt('mines')) return;
  const [width, height] = [board.room.width - MARGINS, board.room.height].map(pixels =>
    Math.min(MAX_SIDE, Math.max(FEWEST_CELLS, Math.floor(pixels / COMFORTABLE_PITCH))),
  );
  await playChosen('mines', { board: { width, height, mines: Math.round(width * height * DENSITY) } });
}
