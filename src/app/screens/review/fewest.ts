import { fixedSettings, newMineRecord, type MineRecord } from '../../../mines/rules/record.js';
import { solveOnce } from '../../data/solve-once.js';

/** Slow enough to follow. */
const CLICK_MS = 400;

/** A game on the same board, played in the fewest clicks that were found. */
export async function fewestOf({ layout, id, startedAt }: MineRecord): Promise<MineRecord> {
  const { width, height, mined } = layout!;
  const board = { width, height, mined };
  const moves = (await solveOnce('fewestClicks', board)).moves.map(({ type, cell }, index): MineRecord['moves'][0] => [
    index * CLICK_MS,
    type,
    cell,
  ]);
  return {
    ...newMineRecord(fixedSettings(board), board, { id, startedAt }),
    moves,
    elapsedMs: moves.at(-1)![0],
    origin: 'practice',
  };
}
