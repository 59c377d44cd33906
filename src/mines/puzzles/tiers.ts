import { PUZZLE_LEVELS, type PuzzleChoice, type PuzzleLevel } from '../rules/puzzle-choice.js';

/** A chapter begins with this many puzzles that teach its rule. */
export const TEACHING = 3;

/** The last number of each level. */
const LAST_NUMBERS = [10, 17, 24, 30];

/** How hard a puzzle is. Those that teach go with the easy ones. */
export const levelOfChoice = (level: PuzzleChoice['level']): PuzzleLevel =>
  typeof level === 'string' ? level : PUZZLE_LEVELS[LAST_NUMBERS.findIndex(last => level <= last)];
