import { formatTime } from '../../core/clock.js';
import { readHistory } from '../../storage/history.js';
import type { AnyRecord } from '../../storage/records.js';
import { dailyStreak, groupOf, statisticsOf } from '../../storage/statistics.js';
import { screenStrings as strings } from '../screen-strings.js';
import { database, writesDone } from '../shell/database.js';
import { today } from './today.js';

/** What there is to celebrate in a win, if anything. */
export async function praiseFor({
  id,
  kind,
  origin,
  elapsedMs,
  timeToBeatMs = 0,
  seen,
  assisted,
}: AnyRecord): Promise<string> {
  const games = (await writesDone()) ? (await readHistory(database)).games : [];
  const game = games.find(other => other.id === id);
  const isBest = game && statisticsOf(games).get(groupOf(game))?.best === game;
  const streak = origin === 'daily' ? dailyStreak(games, kind, today()) : 0;
  const beat = !assisted && !seen && origin !== 'practice' && elapsedMs < timeToBeatMs;
  return [
    isBest && strings.newBest,
    beat && strings.beat(formatTime(timeToBeatMs - elapsedMs, 3)),
    streak && strings.dailyStreak(streak),
  ]
    .filter(Boolean)
    .join(' ');
}
