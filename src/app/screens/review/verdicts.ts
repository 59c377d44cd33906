import type { Review, ReviewedMove } from '../../../mines/review/review.js';
import { keepsItsLayout } from '../../../mines/rules/deals.js';
import type { MineRecord } from '../../../mines/rules/record.js';
import { wholePercent } from '../../../page/percent.js';
import { formats, strings } from '../../locales/index.js';

/** A chance in words that never rounds to a certainty. */
const chance = (odds = 0): string => formats.percent(wholePercent(odds) / 100);

export const isGuess = (move?: ReviewedMove): boolean => move?.verdict !== undefined && move.verdict !== 'certain';

const wasSafest = ({ odds = 0, bestOdds = 0 }: ReviewedMove): boolean => odds - bestOdds < 1e-9;

/** The best odds on offer, told from the odds taken even when both round alike. */
const bestChance = ({ odds, bestOdds }: ReviewedMove): string =>
  chance(odds) === chance(bestOdds) ? strings.slightlyLess : chance(bestOdds);

export function describeMove(move: ReviewedMove, { settings }: MineRecord): string {
  const { verdict, type, odds } = move;
  if (verdict === 'forced-guess' && !keepsItsLayout(settings)) return strings.forgiven(chance(odds));
  if (move.coinToss) return strings.coinToss;
  if (verdict === 'forced-guess')
    return strings.verdicts[verdict](chance(odds), wasSafest(move) ? '' : bestChance(move));
  if (verdict === 'needless-guess') return strings.verdicts[verdict](chance(odds));
  return verdict
    ? strings.verdicts[verdict]
    : type === 'flag' || type === 'question'
      ? strings.marking
      : move.waste === 'nothing'
        ? strings.openedNothing
        : strings.noVerdict;
}

/** The game in one sentence. */
export function sumUp({ won, moves }: Review, lost: boolean): string {
  const last = moves.at(-1);
  const count = (verdict: string): number => moves.filter(move => move.verdict === verdict).length;
  if (won) return strings.wonWith(count('forced-guess'), count('needless-guess'));
  if (!last?.cause) return lost ? strings.lostUnjudged : strings.leftUnfinished;
  if (last.coinToss && last.cause === 'bad-luck') return strings.lostToCoinToss;
  return strings.causes[last.cause](chance(last.odds), chance(last.bestOdds));
}
