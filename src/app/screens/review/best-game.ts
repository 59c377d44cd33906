import type { MineRecord } from '../../../mines/rules/record.js';
import { groupOf } from '../../../storage/statistics.js';
import { summarize, type Summary } from '../../../storage/summary.js';
import { findGame } from '../../data/library.js';
import { readProgress } from '../../data/progress.js';

/** The player's fastest other win of the same kind, or else of the same size, which may be an imported one. */
export async function findBest(record: MineRecord): Promise<MineRecord | undefined> {
  const { games, standings, statistics } = await readProgress();
  const { width, height, mines } = record.settings;
  const own =
    record.origin === 'imported' && !record.own ? undefined : statistics.get(groupOf(summarize(record, 'ready')));
  const isRival = (game: Summary): boolean =>
    game.kind === 'mines' &&
    [game.width, game.height, game.mines, game.result].join() === [width, height, mines, 'won'].join() &&
    (standings.get(game)!.timed || (game.origin === 'imported' && !game.assisted));
  const [best] = (own?.timed.length ? own.timed : games.filter(isRival))
    .filter(({ id }) => id !== record.id)
    .sort((a, b) => a.timeMs - b.timeMs);
  // A damaged record is History's to report.
  return best && ((await findGame(best.id).catch(() => undefined)) as MineRecord | undefined);
}
