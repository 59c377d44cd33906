// What an answer does to the player's progress.
import {
  mergeTimed,
  type Learning,
  type LearningChange,
  type MistakeProgress,
  type TimedAnswer,
} from '../../storage/learning.js';
import { TOP_LEVEL } from './puzzles.js';

const ANSWERS_KEPT = 10;
const RUN_TO_PASS = 3;

/** A right answer is a step up and a wrong one a level down, so the level settles where two answers in three are right. */
const STEPS_TO_A_LEVEL = 2;

const HOUR_MS = 3_600_000;
/** A mistake comes back after these many days, less a few hours so that it is there at the same time of day. */
const DAYS_AWAY = [1, 3, 7, 21];
const HOURS_EARLY = 4;
const AGAIN_AFTER_MS = HOUR_MS / 6;

/** How many of the last answers in a row were right. */
const runOf = (answers: boolean[]): number => answers.length - 1 - answers.lastIndexOf(false);

export const answerInLesson =
  (id: string, isRight: boolean): LearningChange =>
  learning => {
    const before = learning.lessons[id];
    const answers = [...(before?.answers ?? []), isRight].slice(-ANSWERS_KEPT);
    const passed = before?.passed || runOf(answers) >= RUN_TO_PASS;
    return { ...learning, lessons: { ...learning.lessons, [id]: { ...before, answers, passed } } };
  };

/** For a lesson that is played through, and has no drills. */
export const finishLesson =
  (id: string): LearningChange =>
  learning => ({ ...learning, lessons: { ...learning.lessons, [id]: { answers: [], passed: true } } });

export const levelAfter = (steps: number): number => Math.min(TOP_LEVEL, 1 + Math.floor(steps / STEPS_TO_A_LEVEL));

export const answerInPuzzles =
  (isRight: boolean): LearningChange =>
  learning => {
    const steps = learning.puzzleSteps + (isRight ? 1 : -STEPS_TO_A_LEVEL);
    return { ...learning, puzzleSteps: Math.max(0, Math.min(steps, TOP_LEVEL * STEPS_TO_A_LEVEL - 1)) };
  };

export const scoreInRun =
  (solved: number): LearningChange =>
  learning => ({ ...learning, bestRun: Math.max(learning.bestRun, solved) });

export const UNTRIED: MistakeProgress = { solved: 0, dueAt: 0, done: false };

function changeMistake(
  learning: Learning,
  key: string,
  now: number,
  change: (before: MistakeProgress) => Partial<MistakeProgress>,
): Learning {
  const before = learning.mistakes[key] ?? UNTRIED;
  const at = Math.max(now, (before.at ?? 0) + 1);
  return { ...learning, mistakes: { ...learning.mistakes, [key]: { ...before, ...change(before), at } } };
}

/** A slip has nothing to teach, so one right answer ends it. */
export const answerInMistake =
  ({ key, slip }: { key: string; slip?: boolean }, isRight: boolean, now: number): LearningChange =>
  learning =>
    changeMistake(learning, key, now, ({ solved }) => {
      if (!isRight) return { solved: 0, dueAt: now + AGAIN_AFTER_MS, done: false };
      if (slip || solved >= DAYS_AWAY.length) return { solved: solved + 1, done: true };
      return { solved: solved + 1, dueAt: now + (24 * DAYS_AWAY[solved] - HOURS_EARLY) * HOUR_MS, done: false };
    });

export const setDismissed =
  (key: string, done: boolean, now: number): LearningChange =>
  learning =>
    changeMistake(learning, key, now, () => ({ done }));

export const answerInTime =
  (technique: string, answer: TimedAnswer): LearningChange =>
  before => ({
    ...before,
    timed: { ...before.timed, [technique]: mergeTimed(before.timed?.[technique] ?? [], [answer]) },
  });
