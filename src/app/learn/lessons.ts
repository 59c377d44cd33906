// The course. A lesson's words are in the locale, under its id, with one text for each picture of its example.
import type { DrillMove } from '../../mines/drills/drill.js';
import type { DrillName } from '../../coach/recipes.js';

export interface Lesson {
  group: 'first' | 'patterns' | 'deeper' | 'play';
  /** Its small picture in the list, and the pictures of its worked example, as `sketch.ts` reads them. */
  icon: string;
  example: string[];
  /** By page of the example: the move that its text says how to make, which turns the page. */
  moves?: DrillMove[];
  /** How many mines the example's board has. */
  mines: number;
}

/** In order. The lesson for a technique has the technique's name as its id, and so does `guess`. */
export const LESSONS = {
  single: {
    group: 'first',
    icon: '0 0 0 / 0 1 1 / 0 1 #',
    mines: 2,
    example: [
      '0 0 0 0 / 0 1 1A 1 / 0 1 = = / 0 1 # #',
      '0 0 0 0 / 0 1B 1 1 / 0 1 * # / 0 1 # #',
      '0 0 0 0 / 0 1 1A 1 / 0 1 F + / 0 1 # #',
    ],
  },
  flags: {
    group: 'first',
    icon: '0 1 # / 0 1 F / 0 1 #',
    mines: 2,
    example: [
      '0 0 0 1 # / 0 1A 1 2 # / 0 1 * 1 # / 0 1 # # #',
      '0 0 0 1 # / 0 1 1 2 + / 0 1 F 1B + / 0 1 + + +',
      '0 0 0 1 # / 0 1 1 2 1 / 0 1 F 1 0 / 0 1 1 1 0',
    ],
    moves: [
      ['flag', 12],
      ['chord', 13],
    ],
  },
  '1-1': {
    group: 'patterns',
    icon: '0 0 0 / 1 1 1 / # # #',
    mines: 3,
    example: [
      '0 0 0 0 0 / 1A 1 1 1 1 / = = # # # / # # # # #',
      '0 0 0 0 0 / 1A 1B 1 1 1 / = = + # # / # # # # #',
      '0 1 # # / 0 1 # # / 0 1 + # / 0 1B = # / 0 1A = #',
    ],
  },
  '1-2': {
    group: 'patterns',
    icon: '0 0 0 / 1 2 2 / # # #',
    mines: 4,
    example: [
      '0 0 0 0 0 / 1 1A 2B 2 2 / # = = # # / # # # # #',
      '0 0 0 0 0 / 1 1A 2B 2 2 / # = = * # / # # # # #',
      '0 0 0 0 0 / 1 1A 2B 2 2 / + = = * # / # # # # #',
    ],
  },
  '1-2-1': {
    group: 'patterns',
    icon: '0 0 0 / 1 2 1 / # # #',
    mines: 3,
    example: [
      '0 0 0 0 0 / 1 1A 2B 1 1 / + = = * # / # # # # #',
      '0 0 0 0 0 / 1 1 2B 1C 1 / # * = = + / # # # # #',
      '0 0 0 0 0 / 1 1A 2B 1C 1 / + * + * + / # # # # #',
    ],
  },
  '1-2-2-1': {
    group: 'patterns',
    icon: '0 0 0 0 / 1 2 2 1 / # # # # / # # # #',
    mines: 5,
    example: [
      '0 0 0 0 0 0 0 0 / 1 1 1A 2B 2 1 1 1 / # + = = * # # # / # # # # # # # #',
      '0 0 0 0 0 0 0 0 / 1 1 1 2 2C 1D 1 1 / # # # * = = + # / # # # # # # # #',
      '0 0 0 0 0 0 0 0 / 1 1 1A 2B 2C 1D 1 1 / # + + * * + + # / # # # # # # # #',
    ],
  },
  reduction: {
    group: 'patterns',
    icon: '1 F 1 / 2 3 2 / # # #',
    mines: 4,
    example: [
      '0 1 F 1 0 / 1 2A 3B 2C 1 / # # # # # / # # # # #',
      '0 1 F 1 0 / 1 2A1 3B2 2C1 1 / # # # # # / # # # # #',
      '0 1 F 1 0 / 1 2A1 3B2 2C1 1 / + * + * + / # # # # #',
    ],
  },
  hole: {
    group: 'patterns',
    icon: '1 1 1 / # 1 # / # # #',
    mines: 3,
    example: [
      '0 0 0 0 0 / 1 1 1A 1 1 / # = 1 = # / # # # # # / # # # # #',
      '0 0 0 0 0 / 1 1 1A 1 1 / # = 1B = # / # + + + # / # # # # #',
    ],
  },
  pair: {
    group: 'deeper',
    icon: '# # # / 1 4 # / 0 2 #',
    mines: 6,
    example: [
      '# # # # # / # = = # # / 1 1A 4B # # / 0 0 2 # #',
      '# # # # # / # = = * # / 1 1A 4B * # / 0 0 2 * #',
      '# # # # # / + = = * # / 1 1A 4B * # / 0 0 2 * #',
    ],
  },
  chain: {
    group: 'deeper',
    icon: '# # # / 1 2 # / 0 1 #',
    mines: 4,
    example: [
      '# # # # / a a # # / 1A 2 c # / 0 1C c #',
      '# # # # / a a + # / 1A 2B c # / 0 1C c #',
      '# # # # / a a ? # / 1A 2B c # / 0 1C c #',
    ],
  },
  count: {
    group: 'deeper',
    icon: 'F 2 1 / 2 # # / 1 # #',
    mines: 2,
    example: [
      '1 1 1 0 / 1 F 2 1 / 1 2 # ? / 0 1 ? #',
      '1 1 1 0 / 1 F 2 1A / 1 2 a a / 0 1 # #',
      '1 1 1 0 / 1 F 2 1A / 1 2 a a / 0 1 + +',
    ],
  },
  guess: {
    group: 'play',
    icon: '1 # # / # # # / # # #',
    mines: 3,
    example: [
      '1A 33% # # # / 33% 33% # # # / # # # # # / # # # # #',
      '1 33% 13% 13% 13% / 33% 33% 13% 13% 13% / 13% 13% 13% 13% 13% / 13% 13% 13% 13% 13%',
    ],
  },
  '50-50': {
    group: 'play',
    icon: '# # F / 1 3 F / 0 1 1',
    mines: 3,
    example: [
      '= = F 2 0 / 1A 3B F 2 0 / 0 1 1 1 0',
      '= = F 2 0 / 1 3 F 2 0 / 0 1 1 1 0',
      '50% 50% F 2 0 / 1 3 F 2 0 / 0 1 1 1 0',
    ],
  },
  clicking: {
    group: 'play',
    icon: '1 2 # / F 1 # / # # #',
    mines: 2,
    example: [
      '0 1 1 1 + # / 0 1 # 1 + # / 0 1 + + + #',
      '0 1 1 1 + # / 0 1 F 1A + # / 0 1 + + + #',
      '0 0 0 0 0 / 1 1 2A 1 1 / # * + * #',
    ],
  },
} satisfies Record<DrillName, Lesson>;

export type LessonId = keyof typeof LESSONS;
export const LESSON_IDS = Object.keys(LESSONS) as LessonId[];
