import type { RuleName } from '../../../pegs/board.js';
import { winsTheDay } from '../../../storage/dailies.js';
import { dailyStreak, levelMarks, type LevelMark } from '../../../storage/ranks.js';
import { isOwnAttempt } from '../../../storage/standing.js';
import { groupOf } from '../../../storage/statistics.js';
import type { Summary } from '../../../storage/summary.js';
import type { Progress } from '../../data/progress.js';
import { strings } from './en.js';

export interface Achievement {
  headline: string;
  isRecord: boolean;
  /** A friend's time that was beaten or missed, and a streak of days that has grown. */
  notes: string[];
  /** The timed wins of its kind, up to this game. */
  wins: Summary[];
  /** It was the last of a rule set's levels, or the last to be solved. */
  finale?: { rules: RuleName; marks: LevelMark[] };
}

function whyUntimed(game: Summary, { standings }: Progress): string {
  const { untimed } = strings;
  const { counts, afterHelp } = standings.get(game)!;
  if (!isOwnAttempt(game)) return game.origin === 'practice' ? untimed.practice : untimed.imported;
  return !counts ? untimed.copy : game.assisted ? untimed.assisted : afterHelp ? untimed.afterHelp : untimed.seen;
}

function againstBest(
  game: Summary,
  earlier: Summary[],
  isFirstWin: boolean,
): Pick<Achievement, 'headline' | 'isRecord'> {
  if (!earlier.length) return { headline: isFirstWin ? strings.firstWin : strings.firstTime, isRecord: true };
  const bestMs = earlier.reduce((least, { timeMs }) => Math.min(least, timeMs), Infinity);
  if (game.timeMs < bestMs) return { headline: strings.newBest(bestMs - game.timeMs), isRecord: true };
  return {
    headline: game.timeMs > bestMs ? strings.offBest(game.timeMs - bestMs, bestMs) : strings.equalsBest,
    isRecord: false,
  };
}

function finaleOf(game: Summary, { achievements }: Progress, isFirstWin: boolean): Pick<Achievement, 'finale'> {
  if (game.kind !== 'pegs' || typeof game.level !== 'number' || game.origin !== 'played') return {};
  const marks = levelMarks(achievements, game.rules);
  return game.level === marks.length || (isFirstWin && marks.every(Boolean))
    ? { finale: { rules: game.rules, marks } }
    : {};
}

/** What a win comes to, beside the games that ended before it. Undefined if the history does not have it. */
export function achievementOf(
  id: string,
  progress: Progress,
  today: string,
  timeToBeatMs?: number,
): Achievement | undefined {
  const { achievements, standings } = progress;
  const inOrder = [...standings.keys()];
  const game = inOrder.find(each => each.id === id);
  if (!game) return undefined;
  const group = groupOf(game);
  const won = inOrder
    .slice(0, inOrder.indexOf(game))
    .filter(each => each.result === 'won' && standings.get(each)!.counts && groupOf(each) === group);
  const earlier = won.filter(each => standings.get(each)!.timed);
  const { timed } = standings.get(game)!;
  const firstOfItsDay = inOrder.find(each => each.kind === game.kind && each.daily === game.daily && winsTheDay(each));
  const streak = firstOfItsDay === game && game.kind !== 'puzzles' ? dailyStreak(achievements, game.kind, today) : 0;
  return {
    ...finaleOf(game, progress, !won.length),
    ...(timed ? againstBest(game, earlier, !won.length) : { headline: whyUntimed(game, progress), isRecord: false }),
    notes: [
      ...(timed && timeToBeatMs ? [strings.againstTheirs(timeToBeatMs - game.timeMs)] : []),
      ...(streak ? [strings.dailyStreak(streak)] : []),
    ],
    wins: timed ? [...earlier, game] : earlier,
  };
}
