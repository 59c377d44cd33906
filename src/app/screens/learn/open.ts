import { LESSONS, type LessonId } from '../../learn/lessons.js';
import { PEG_LESSONS, type PegLessonId } from '../../learn/peg-lessons.js';
import { loadLearning } from '../../learn/store.js';
import { learnStrings } from '../../learn/strings.js';
import { LearnScreen } from './learn-screen.js';
import { LessonScreen } from './lesson-screen.js';
import { MistakesScreen } from './mistakes-screen.js';
import { PuzzleScreen } from './puzzle-screen.js';
import { RunScreen } from './run-screen.js';
import { TutorialScreen } from './tutorial-screen.js';
import { TECHNIQUES } from '../../../mines/explain/explanation.js';
import { TimedScreen } from './timed-screen.js';

const ACTIVITIES = new Map<string, new () => HTMLElement>([
  ['tutorial', TutorialScreen],
  ['puzzles', PuzzleScreen],
  ['run', RunScreen],
  ['mistakes', MistakesScreen],
]);

let list: LearnScreen | undefined;

/** `id` is a lesson's or an activity's, or empty for the list of them. */
export async function openLearn(id: string): Promise<HTMLElement> {
  await loadLearning();
  if (!id) return (list ??= new LearnScreen());
  if (Object.hasOwn(LESSONS, id)) return new LessonScreen(id as LessonId);
  if (Object.hasOwn(PEG_LESSONS, id))
    return new (await import('./peg-lesson-screen.js')).PegLessonScreen(id as PegLessonId);
  const pattern = TECHNIQUES.find(technique => id === `timed/${technique}`);
  if (pattern) return new TimedScreen(pattern);
  const Activity = ACTIVITIES.get(id);
  if (!Activity) throw new Error(learnStrings.noSuchLesson);
  return new Activity();
}
