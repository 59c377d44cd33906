import { rightAmong, type LessonProgress } from '../../../storage/learning.js';
import { levelAfter } from '../../learn/progress.js';
import { TOP_LEVEL } from '../../learn/puzzles.js';
import { learning } from '../../learn/store.js';
import { learnStrings } from '../../learn/strings.js';

/** Undefined until a drill of it has been answered. */
export const describeLesson = (progress?: LessonProgress): string | undefined =>
  progress?.answers.length ? learnStrings.score(rightAmong(progress), progress.answers.length) : undefined;

export const describeLevel = (level = levelAfter(learning().puzzleSteps)): string =>
  learnStrings.levelOf(level, TOP_LEVEL);
