// What each date's daily boards are. A date that has come must give the same boards in every release.
import { seededRandom } from '../../core/random.js';
import type { NoGuessOptions } from '../../mines/generate/no-guess.js';
import type { Grade } from '../../mines/rules/grades.js';
import type { Neighbourhood } from '../../mines/rules/neighbourhoods.js';
import type { PuzzleLevel } from '../../mines/rules/puzzle-choice.js';
import { LEVELS, type BoardSize } from '../../mines/rules/size.js';
import type { PuzzleRules } from '../../pegs/board.js';
import type { Difficulty } from '../../pegs/record.js';
import { DAILIES, DAY_MS } from '../../storage/dailies.js';
import type { Pastime } from '../../storage/kinds.js';

type Day = [size: BoardSize, grade: Grade | undefined, pegs: Difficulty, puzzle?: PuzzleLevel];

const sized = (width: number, height: number, mines: number): BoardSize => ({ width, height, mines });

/** Each week holds from its Monday on, the latest first. The mine boards of the latest keep large cells on a small phone. */
const WEEKS: [from: string, days: Day[]][] = [
  [
    '2027-01-04',
    [
      [sized(10, 12, 18), 'easy', 'easy', 'easy'],
      [sized(10, 12, 20), 'medium', 'easy', 'easy'],
      [sized(11, 13, 25), 'medium', 'medium', 'medium'],
      [sized(11, 13, 25), 'hard', 'medium', 'medium'],
      [sized(12, 14, 31), 'hard', 'medium', 'hard'],
      [sized(12, 14, 33), 'fiendish', 'hard', 'hard'],
      [sized(12, 15, 37), 'fiendish', 'hard', 'expert'],
    ],
  ],
  [
    '2026-12-28',
    [
      [LEVELS.beginner, 'easy', 'easy'],
      [LEVELS.intermediate, 'easy', 'easy'],
      [LEVELS.intermediate, 'medium', 'medium'],
      [LEVELS.intermediate, 'hard', 'medium'],
      [LEVELS.expert, 'hard', 'medium'],
      [LEVELS.expert, 'fiendish', 'hard'],
      [LEVELS.master, 'fiendish', 'hard'],
    ],
  ],
];
const EVERY_EARLIER_DAY: Day = [LEVELS.intermediate, undefined, 'medium'];

const CHAPTERS = ['square', 'hex', 'cross', 'knight'] as const;

export const FIRST_PUZZLE_DAY = WEEKS[0][0];

export interface DailyPlan {
  mines: NoGuessOptions;
  puzzles?: { neighbourhood: Neighbourhood; level: PuzzleLevel; seed: string };
  pegs: { rules: PuzzleRules; level: Difficulty; seed: string };
}

const dayNumberOf = (date: string): number => Date.parse(date) / DAY_MS;

/** `date` is YYYY-MM-DD. */
export function dailyPlan(date: string): DailyPlan {
  const [day, seed] = [dayNumberOf(date), `daily ${date}`];
  const [from, week] = WEEKS.find(([monday]) => date >= monday) ?? [date, [EVERY_EARLIER_DAY]];
  const days = day - dayNumberOf(from);
  const [size, grade, difficulty, level] = week[days % 7];
  const start = seededRandom(`${seed} start`)(size.width * size.height);
  return {
    mines: { ...size, start, seed, grade },
    ...(level && { puzzles: { neighbourhood: CHAPTERS[days % CHAPTERS.length], level, seed } }),
    pegs: { rules: day % 2 ? 'trail' : 'tally', level: difficulty, seed },
  };
}

/** The kinds of daily that a date has. */
export const dailiesOf = (date: string): Pastime[] => DAILIES.filter(kind => kind in dailyPlan(date));
