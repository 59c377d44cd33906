import { formatTime } from '../../../core/clock.js';
import { dailyStreak, winsTheDay } from '../../../storage/dailies.js';
import type { AnyRecord } from '../../../storage/records.js';
import { standingsOf } from '../../../storage/standing.js';
import { groupOf, statisticsOf } from '../../../storage/statistics.js';
import { listGames } from '../../data/library.js';
import { askToKeepGames } from '../../data/persistence.js';
import { today } from '../../local-time.js';
import { strings } from '../../locales/index.js';
import { notify } from '../../ui/notices.js';

/** What there is to celebrate in a win, if anything. */
async function praiseFor({ id, kind, elapsedMs, timeToBeatMs = 0 }: AnyRecord): Promise<string> {
  const { games } = await listGames();
  const game = games.find(other => other.id === id);
  if (!game) return '';
  const standings = standingsOf(games);
  const standing = standings.get(game)!;
  const dayWins = games.filter(other => other.kind === kind && other.daily === game.daily && winsTheDay(other));
  const streak = dayWins.length === 1 && dayWins[0] === game && dailyStreak(games, kind, today());
  return [
    statisticsOf(games, standings).get(groupOf(game))?.best === game && strings.newBest,
    standing.timed && elapsedMs < timeToBeatMs && strings.beat(formatTime(timeToBeatMs - elapsedMs, 3)),
    streak && strings.dailyStreak(streak),
  ]
    .filter(Boolean)
    .join(' ');
}

export async function afterGame(record: AnyRecord, won: boolean): Promise<void> {
  const text = won && (await praiseFor(record));
  if (text) notify({ text, festive: true }, 'praise');
  await askToKeepGames();
}
