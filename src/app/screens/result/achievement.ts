import type { RuleName } from '../../../pegs/board.js';
import { DAILY_BEST } from '../../../storage/carried.js';
import { FEWEST_FORM_WINS, formOf, RANKS, ratedWinOf } from '../../../storage/form.js';
import { levelMarks, type LevelMark } from '../../../storage/ranks.js';
import { isOwnAttempt } from '../../../storage/standing.js';
import { groupOf, keepsTimes } from '../../../storage/statistics.js';
import type { Summary } from '../../../storage/summary.js';
import type { Progress } from '../../data/progress.js';
import { strings } from '../../locales/index.js';

export interface Achievement {
  /** What it comes to beside the player's other games, if anything. */
  note: string;
  isRecord: boolean;
  /** The timed wins of its kind, up to this game. */
  wins: Summary[];
  /** It was the last of a rule set's levels, or the last to be solved. */
  finale?: { rules: RuleName; marks: LevelMark[] };
}

type Note = Pick<Achievement, 'note' | 'isRecord'>;

const plain = (note = ''): Note => ({ note, isRecord: false });
const record = (note: string): Note => ({ note, isRecord: true });

function whyUntimed(game: Summary, { standings }: Progress): string {
  const { untimed } = strings;
  const { counts, afterHelp } = standings.get(game)!;
  if (!isOwnAttempt(game)) return game.origin === 'practice' ? untimed.practice : untimed.imported;
  return !counts ? untimed.copy : game.assisted ? untimed.assisted : afterHelp ? untimed.afterHelp : untimed.seen;
}

/** A first win is no record, since there was nothing to beat. */
function againstBest(game: Summary, earlier: Summary[], { carried }: Progress): Note | undefined {
  const bestMs = earlier.reduce(
    (least, { timeMs }) => Math.min(least, timeMs),
    carried.bests[groupOf(game)] ?? Infinity,
  );
  if (bestMs === Infinity) return undefined;
  if (game.timeMs < bestMs) return record(strings.newBest(bestMs - game.timeMs));
  return plain(game.timeMs > bestMs ? strings.offBest(game.timeMs - bestMs, bestMs) : strings.equalsBest);
}

function againstBestDaily(game: Summary, earlier: Summary[], { carried }: Progress): Note | undefined {
  const percents = earlier.map(each => (each.origin === 'daily' && ratedWinOf(each)?.[1]) || Infinity);
  const [best, win] = [Math.min(carried.bests[DAILY_BEST] ?? Infinity, ...percents), ratedWinOf(game)];
  if (best === Infinity || !win) return undefined;
  return win[1] < best ? record(strings.newBestDaily) : undefined;
}

/** The form that a win leads to. A first rank, or a higher one, is an occasion. */
function formAfter(game: Summary, { wins }: Progress): Note | undefined {
  const count = wins.findIndex(win => String(win) === String(ratedWinOf(game))) + 1;
  const [before, after] = [count - 1, count].map(end => formOf(wins.slice(0, Math.max(0, end))));
  if (!after) return count ? plain(strings.form.toBegin(FEWEST_FORM_WINS - count)) : undefined;
  const rank = strings.ranks[after.rank];
  if (!before) return record(strings.form.is(rank));
  if (RANKS[after.rank] < RANKS[before.rank]) return record(strings.newRank(rank));
  return plain(`${strings.form.is(rank)} · ${strings.againstPar(after.percent)}`);
}

function finaleOf(game: Summary, { achievements }: Progress, isFirstWin: boolean): Pick<Achievement, 'finale'> {
  if (game.kind !== 'pegs' || typeof game.level !== 'number' || game.origin !== 'played') return {};
  const marks = levelMarks(achievements, game.rules);
  return game.level === marks.length || (isFirstWin && marks.every(Boolean))
    ? { finale: { rules: game.rules, marks } }
    : {};
}

/** What a win comes to, beside the games that ended before it. */
export function achievementOf(game: Summary, progress: Progress): Achievement {
  const { standings } = progress;
  const inOrder = [...standings.keys()];
  const won = inOrder
    .slice(0, inOrder.indexOf(game))
    .filter(each => each.result === 'won' && standings.get(each)!.counts);
  const isTimed = (each: Summary): boolean => standings.get(each)!.timed;
  const alike = won.filter(each => keepsTimes(each) && groupOf(each) === groupOf(game));
  const earlier = alike.filter(isTimed);
  const finale = finaleOf(game, progress, !alike.length);
  if (!isTimed(game)) return { ...finale, ...plain(whyUntimed(game, progress)), wins: earlier };
  // Until every win has been rated, a word about par might have to be taken back.
  const isRated = !progress.rating;
  const notes =
    game.origin === 'daily'
      ? [isRated && formAfter(game, progress), isRated && againstBestDaily(game, won.filter(isTimed), progress)]
      : [againstBest(game, earlier, progress), isRated && formAfter(game, progress)];
  const note = notes.find(each => each && each.isRecord) || notes.find(Boolean) || plain();
  return { ...finale, ...note, wins: game.origin === 'daily' ? [] : [...earlier, game] };
}
