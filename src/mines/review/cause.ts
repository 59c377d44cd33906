import type { PositionData } from '../rules/position.js';
import { chooseGuess } from '../solver/guess.js';
import { unlessTooComplex } from '../solver/limits.js';
import type { Judgement } from './judge.js';

export type Cause = 'bad-luck' | 'long-odds' | 'needless-guess' | 'provable-mine' | 'wrong-flag';

/** A guess is much worse than another if it is less than this share as likely to be safe. */
const NEARLY_AS_SAFE = 0.9;
/** So it is if its risk is double the other's and this much more. */
const NOTICEABLE_RISK = 0.05;

/** Why a move that was judged so in `position` hit a mine. */
export function causeOf(position: PositionData, type: string, judgement: Judgement): Cause {
  const cause = causeOfOpening(position, judgement);
  // A flag and a chord are also a way to take a guess that had to be taken.
  return type === 'chord' && cause !== 'bad-luck' ? 'wrong-flag' : cause;
}

function causeOfOpening(position: PositionData, { verdict, odds, bestOdds, coinToss }: Judgement): Cause {
  if (verdict === 'provable-mine' || verdict === 'needless-guess') return verdict;
  const isNearlyAsSafe = (other: number): boolean =>
    1 - odds >= NEARLY_AS_SAFE * (1 - other) && odds - other < Math.max(other, NOTICEABLE_RISK);
  if (coinToss || isNearlyAsSafe(bestOdds)) return 'bad-luck';
  // The best guess is not always the safest, and a player who took the hint's risk is not to blame.
  return isNearlyAsSafe(unlessTooComplex(() => chooseGuess(position).odds) ?? 0) ? 'bad-luck' : 'long-odds';
}
