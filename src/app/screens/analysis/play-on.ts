import { readPosition } from '../../../mines/formats/mine-position.js';
import { FLAGGED } from '../../../mines/rules/position.js';
import { beginMines, type MineRecord } from '../../../mines/rules/record.js';
import { randomId } from '../../../page/stamp.js';
import { recordOfLayout } from '../../given/given-records.js';
import { liveGame } from '../../games/live-games.js';
import { practiceOf } from '../../games/practice.js';
import { solveOnce } from '../../data/solve-once.js';
import { go } from '../../base/navigation.js';
import { strings } from '../../locales/index.js';

/** Starts a practice game from a position, on a layout that is drawn from all those that fit it. */
export async function playOn(text: string): Promise<void> {
  const position = readPosition(text);
  if (Number.isNaN(position.mines)) throw new Error(strings.analysis.needsMines);
  const record = recordOfLayout(await solveOnce('sample', { position, seed: randomId() }));
  const field = beginMines(record);
  const moves: MineRecord['moves'] = [];
  const play = (type: 'reveal' | 'flag', cell: number): unknown =>
    field.apply(type, cell).length && moves.push([0, type, cell]);
  // Flags come last, or one might hold back a flood.
  position.codes.forEach((code, cell) => code >= 0 && play('reveal', cell));
  position.codes.forEach((code, cell) => code === FLAGGED && play('flag', cell));
  if (field.status === 'won') throw new Error(strings.analysis.nothingLeft);
  (await liveGame('mines')).open(practiceOf({ ...record, moves }, moves.length));
  await go('mines');
}
