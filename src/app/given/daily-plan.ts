// What each date's daily boards are. A date that has come must give the same boards in every release.
import { seededRandom } from '../../core/random.js';
import type { NoGuessOptions } from '../../mines/generate/no-guess.js';
import type { Grade } from '../../mines/rules/grades.js';
import { LEVELS, type Level } from '../../mines/rules/size.js';
import type { PuzzleRules } from '../../pegs/board.js';
import type { Difficulty } from '../../pegs/record.js';

type Day = [level: Level, grade: Grade | undefined, pegs: Difficulty];

/** A Monday. */
const WEEK_BEGAN = '2026-12-28';
const EVERY_EARLIER_DAY: Day = ['intermediate', undefined, 'medium'];
const WEEK: Day[] = [
  ['beginner', 'easy', 'easy'],
  ['intermediate', 'easy', 'easy'],
  ['intermediate', 'medium', 'medium'],
  ['intermediate', 'hard', 'medium'],
  ['expert', 'hard', 'medium'],
  ['expert', 'fiendish', 'hard'],
  ['master', 'fiendish', 'hard'],
];

const dayNumberOf = (date: string): number => Date.parse(date) / 86_400_000;

/** `date` is YYYY-MM-DD. */
export function dailyPlan(date: string): {
  mines: NoGuessOptions;
  pegs: { rules: PuzzleRules; level: Difficulty; seed: string };
} {
  const day = dayNumberOf(date);
  const [level, grade, difficulty] = date < WEEK_BEGAN ? EVERY_EARLIER_DAY : WEEK[(day - dayNumberOf(WEEK_BEGAN)) % 7];
  const [size, seed] = [LEVELS[level], `daily ${date}`];
  const start = seededRandom(`${seed} start`)(size.width * size.height);
  return {
    mines: { ...size, start, seed, grade },
    pegs: { rules: day % 2 ? 'trail' : 'tally', level: difficulty, seed },
  };
}
