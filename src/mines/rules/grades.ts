export const GRADES = ['easy', 'medium', 'hard', 'fiendish'] as const;
export type Grade = (typeof GRADES)[number];

export interface Grading {
  /** Null if the board needs a guess. */
  grade: Grade | null;
  /** How often single clues and pairs both ran out. */
  stalls: number;
}

export const gradeOf = (usedPairs: boolean, stalls: number): Grade =>
  stalls > 2 ? 'fiendish' : stalls ? 'hard' : usedPairs ? 'medium' : 'easy';
