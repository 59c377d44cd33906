import { fields, flag, list, wholeNumber } from '../core/checks.js';
import { blaming } from '../core/errors.js';
import { FORMAT, MAX_MS } from '../core/record.js';
import { ask } from './database.js';
import { unwrap } from './records.js';
import { because } from './refusals.js';

const KEY = 'learning';

export interface LessonProgress {
  /** Whether each of the last answers was right, the latest last. */
  answers: boolean[];
  passed: boolean;
}

export interface MistakeProgress {
  /** How many times in a row it has been solved. */
  solved: number;
  dueAt: number;
  /** It is learnt or dismissed, and does not come back. */
  done: boolean;
  /** When it was last answered, dismissed or brought back, if that is known. */
  at?: number;
}

export type TimedAnswer = [at: number, ms: number];

const FIRST_TIMED = 5;
const LAST_TIMED = 25;

/** Each once. It keeps the first few, to show how far the player has come, and the latest. */
export const mergeTimed = (a: TimedAnswer[], b: TimedAnswer[]): TimedAnswer[] =>
  [...new Map([...a, ...b].map(answer => [String(answer), answer])).values()]
    .sort((one, other) => one[0] - other[0] || one[1] - other[1])
    .filter((_, index, all) => index < FIRST_TIMED || index >= all.length - LAST_TIMED);

/** The player's progress in Learn. */
export interface Learning {
  /** By a lesson's id. */
  lessons: Record<string, LessonProgress>;
  /** By a game's id, `#`, and the number of moves before the mistake. One that has not been tried has no entry. */
  mistakes: Record<string, MistakeProgress>;
  /** How far up the puzzles the player is, from 0. */
  puzzleSteps: number;
  bestRun: number;
  /** By technique, the right answers of its timed drills, oldest first. */
  timed?: Record<string, TimedAnswer[]>;
}

export const NO_LEARNING: Learning = { lessons: {}, mistakes: {}, puzzleSteps: 0, bestRun: 0 };

const count = (name: string, value: unknown): number => wholeNumber(name, value, 0, MAX_MS);

function checkEach<T>(name: string, value: unknown, check: (item: Record<string, unknown>) => T): Record<string, T> {
  const entries = Object.entries(fields(name, value)).map(([key, item]) => [key, fields(key, item)] as const);
  return Object.fromEntries(entries.map(([key, item]) => [key, { ...item, ...check(item) }]));
}

const checkTimed = (value: unknown): Learning['timed'] =>
  Object.fromEntries(
    Object.entries(fields('timed', value)).map(([key, answers]) => [
      key,
      list(key, answers).map((answer): TimedAnswer => [
        count('at', list(key, answer)[0]),
        count('ms', list(key, answer)[1]),
      ]),
    ]),
  );

/** It keeps the fields that it does not know. */
export function checkLearning(value: unknown): Learning {
  const given = fields('learning', value);
  return {
    ...given,
    lessons: checkEach('lessons', given.lessons, ({ answers, passed }) => ({
      answers: list('answers', answers).map(answer => flag('An answer', answer)),
      passed: flag('passed', passed),
    })),
    mistakes: checkEach('mistakes', given.mistakes, ({ solved, dueAt, done, at }) => ({
      ...(at !== undefined && { at: count('at', at) }),
      solved: count('solved', solved),
      dueAt: count('dueAt', dueAt),
      done: flag('done', done),
    })),
    puzzleSteps: count('puzzleSteps', given.puzzleSteps),
    bestRun: count('bestRun', given.bestRun),
    ...(given.timed !== undefined && { timed: checkTimed(given.timed) }),
  };
}

function mergeEach<T>(here: Record<string, T>, other: Record<string, T>, merge: (a: T, b: T) => T): Record<string, T> {
  const merged = new Map(Object.entries(here));
  for (const [key, item] of Object.entries(other))
    merged.set(key, merged.has(key) ? merge(merged.get(key)!, item) : item);
  return Object.fromEntries(merged);
}

export const rightAmong = ({ answers }: LessonProgress): number => answers.filter(Boolean).length;

/** The one that is greater in the first measure in which they differ. */
function furtherOn<T>(a: T, b: T, measure: (item: T) => (number | string)[]): T {
  const [ofA, ofB] = [measure(a), measure(b)];
  const index = ofA.findIndex((value, at) => value !== ofB[at]);
  return ofB[index] > ofA[index] ? b : a;
}

/** A dismissal can be undone, so the later word on a mistake counts. */
function mergeMistake(a: MistakeProgress, b: MistakeProgress): MistakeProgress {
  const later = furtherOn(a, b, ({ at = 0, solved, dueAt }) => [at, solved, dueAt]);
  return a.at === b.at ? { ...later, done: a.done || b.done } : later;
}

/** Of each lesson and figure, whichever is further on. */
export function mergeLearning(here: Learning, other: Learning): Learning {
  return {
    ...other,
    ...here,
    lessons: mergeEach(here.lessons, other.lessons, (a, b) => ({
      ...furtherOn(a, b, lesson => [rightAmong(lesson), lesson.answers.length, lesson.answers.toReversed().join()]),
      passed: a.passed || b.passed,
    })),
    mistakes: mergeEach(here.mistakes, other.mistakes, mergeMistake),
    puzzleSteps: Math.max(here.puzzleSteps, other.puzzleSteps),
    bestRun: Math.max(here.bestRun, other.bestRun),
    ...((here.timed || other.timed) && { timed: mergeEach(here.timed ?? {}, other.timed ?? {}, mergeTimed) }),
  };
}

/** Undefined if nothing has been learnt; throws if it is unreadable. */
export async function getLearning(store: IDBObjectStore): Promise<Learning | undefined> {
  const stored: unknown = await ask(store.get(KEY));
  if (stored === undefined) return undefined;
  const what = because('theLearning');
  return blaming('invalid-record', because('damaged', { what }), () => checkLearning(unwrap(what, stored).value));
}

export type LearningChange = (before: Learning) => Learning;

/** Changes what is stored now, which may be another tab's. Throws rather than overwrite what it cannot read. */
export async function changeLearning(store: IDBObjectStore, change: LearningChange): Promise<void> {
  store.put({ format: FORMAT, value: change((await getLearning(store)) ?? NO_LEARNING) }, KEY);
}
