// The few lines that go with a link. They tell how a game went, and nothing of its board.
import { MOST_STARS } from '../../mines/rules/puzzle-choice.js';
import type { MineRecord } from '../../mines/rules/record.js';
import { percentOfPar } from '../../storage/form.js';
import { pastimeOf, type AnyRecord } from '../../storage/kinds.js';
import { dailyStreak } from '../../storage/ranks.js';
import type { Standing } from '../../storage/standing.js';
import type { Summary } from '../../storage/summary.js';
import { isDate, today } from '../base/local-time.js';
import type { Progress } from '../data/progress.js';
import { solveOnce } from '../data/solve-once.js';
import { dailyPlan } from '../given/daily-plan.js';
import { dates, formats, strings } from '../locales/index.js';
import { settings } from '../settings/store.js';
import { gameName } from '../ui/names.js';
import { describeCleanness } from '../widgets/verdicts.js';

function titleOf(record: AnyRecord): string {
  const { daily = '' } = record;
  if (!isDate(daily)) return gameName({ ...record, origin: 'played' });
  const [kind, plan] = [pastimeOf(record), dailyPlan(daily)];
  const level = {
    mines: plan.mines.grade && strings.grades[plan.mines.grade],
    puzzles: plan.puzzles && strings.chapters[plan.puzzles.neighbourhood],
    pegs: strings.difficulties[plan.pegs.level],
  }[kind];
  return [strings.daily[kind], dates.mediumDate(daily), level].filter(Boolean).join(' · ');
}

async function outcomeOf(record: AnyRecord, game: Summary, { seen }: Standing): Promise<string> {
  const time = formats.time(game.timeMs, Math.min(1, settings.timePrecision));
  if (game.result !== 'won') return strings.lostAfter(time);
  const stars = game.kind !== 'mines' && game.stars;
  const rating =
    game.kind === 'mines' ? (game.rating ?? (await solveOnce('ratings', [record as MineRecord]))[0]) : undefined;
  return [
    stars && '★'.repeat(stars).padEnd(MOST_STARS, '☆'),
    game.kind !== 'puzzles' && time,
    rating && strings.againstPar(percentOfPar(game.timeMs, rating)),
    seen ? strings.notFirstAttempt : describeCleanness(game.assisted, rating),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** `game` is the record's, if it has ended. `closing` is the last line. */
export async function messageOf(
  record: AnyRecord,
  game: Summary | undefined,
  progress: Progress,
  closing: string,
): Promise<string> {
  const [{ daily }, standing] = [record, game && progress.standings.get(game)];
  const streak = daily === today() && game?.result === 'won' ? dailyStreak(progress.achievements, daily) : 0;
  return [
    `${strings.name} · ${titleOf(record)}`,
    standing && (await outcomeOf(record, game!, standing)),
    streak > 1 && strings.dailyStreak(streak),
    closing,
  ]
    .filter(Boolean)
    .join('\n');
}
