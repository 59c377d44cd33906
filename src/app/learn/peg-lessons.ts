// The tutorials and lessons of Peg Reversal. A lesson's words are in the locale, under its id, with a text for each board.
import type { Board, RuleName } from '../../pegs/board.js';
import { boardOfPicture } from '../../pegs/picture.js';

export interface PegLesson {
  rules: RuleName;
  /** As `boardOfPicture` reads them. */
  boards: string[];
  /** For a lesson on a way to lose: the flip that does so on its first board, as a column and a row from 0. */
  trap?: [column: number, row: number];
}

/** In order. A tutorial has the name of its rules as its id, and a lesson that of its reason. */
export const PEG_LESSONS = {
  classic: { rules: 'classic', boards: ['Woo', '.o./oWo/ooo'] },
  trail: { rules: 'trail', boards: ['Woo/ooo/o..', 'ooo/oWo/.*o'] },
  'dead-end': { rules: 'trail', boards: ['.oo/ooo/*Wo', 'o*ooo/ooooo/...oW'], trap: [1, 1] },
  'two-ways': { rules: 'trail', boards: ['ooWo/oooo/*.oo', '.Woo/oooo/*oo.'] },
  split: { rules: 'trail', boards: ['oooo/ooWo/oo.*', 'o*../oooo/.Woo'], trap: [3, 1] },
  loop: { rules: 'trail', boards: ['.oo/*oo/ooW', 'Woo.*/ooooo/oo.oo'] },
  'early-end': { rules: 'trail', boards: ['o*oo/oooo/Wooo', 'Woooo/ooooo/o*oo.'] },
  doors: { rules: 'trail', boards: ['oo.oo/ooWoo/*oooo', 'oo.oo/o*Woo/ooooo/oo.oo'] },
  colours: { rules: 'trail', boards: ['Wooo./.oooW/.ooo.', '.ooooo./Wooooo./.oooooW'], trap: [3, 1] },
  tally: { rules: 'tally', boards: ['Wo/o2', 'W1/oo', '.21/ooW/ooo'] },
  spoiled: { rules: 'tally', boards: ['oWW/o1o', '1Wo/14o/1oo'], trap: [2, 1] },
  'has-enough': { rules: 'tally', boards: ['11o/1oW', '112/1oo/oW1'], trap: [1, 1] },
  'needs-all': { rules: 'tally', boards: ['Woo/o3o', 'o2o/2oW'] },
  'each-first': { rules: 'tally', boards: ['Woo/11o', '122/W1o/o12'], trap: [1, 0] },
  'what-if': { rules: 'tally', boards: ['Wo22/o111/11oo/21o2', '2211/2oo1/ooWo/o2W2'] },
} satisfies Record<string, PegLesson>;

export type PegLessonId = keyof typeof PEG_LESSONS;
export const PEG_LESSON_IDS = Object.keys(PEG_LESSONS) as PegLessonId[];

/** A trail with two white pegs may begin at either. */
export function boardOfLesson({ rules, boards }: PegLesson, index: number): Board {
  const board = boardOfPicture(boards[index], rules);
  return /W.*W/.test(boards[index]) ? { ...board, last: undefined } : board;
}

export function trapOf(lesson: PegLesson): { x: number; y: number } | undefined {
  const { pegs } = boardOfLesson(lesson, 0);
  const [left, top] = [pegs.map(peg => peg.x), pegs.map(peg => peg.y)].map(all => Math.min(...all));
  return lesson.trap && { x: left + lesson.trap[0], y: top + lesson.trap[1] };
}
