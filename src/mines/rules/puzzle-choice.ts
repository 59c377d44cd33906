import { numeric, oneOf, wholeNumber } from '../../core/checks.js';
import type { Neighbourhood } from './neighbourhoods.js';

export const PUZZLE_LEVELS = ['easy', 'medium', 'hard', 'expert'] as const;
export type PuzzleLevel = (typeof PUZZLE_LEVELS)[number];

export const CHAPTER_LENGTH = 30;

/** A chapter's puzzle by its number, or an endless one by its level. */
export interface PuzzleChoice {
  neighbourhood: Neighbourhood;
  level: number | PuzzleLevel;
}

export const checkPuzzleLevel = (name: string, value: unknown): PuzzleChoice['level'] =>
  typeof numeric(value) === 'number'
    ? wholeNumber(name, numeric(value), 1, CHAPTER_LENGTH)
    : oneOf(`${name}, unless a number,`, value, PUZZLE_LEVELS);

export const MOST_STARS = 3;

/** Each mistake costs a star, and so does help. Solving a puzzle is worth one, however it went. */
export const starsOf = ({ refused = [], assisted }: { refused?: readonly unknown[]; assisted: boolean }): number =>
  Math.max(1, MOST_STARS - refused.length - Number(assisted));
