import { formatsFor } from '../../../page/language.js';

const { number } = formatsFor('en');

export const en = {
  aboutChapters: {
    square: 'The usual eight neighbours, but some cells keep their numbers to themselves.',
    hex: 'Hexagons: a number counts the six cells around it.',
    cross: 'A number counts two cells in each straight direction.',
    knight: 'A number counts the cells a knight’s move away.',
  },
  learnTheRule: 'Learn the rule',
  puzzleState: (level: number, stars: number, state: 'begun' | 'next' | 'new') =>
    `Puzzle ${number(level)}, ${stars ? `${number(stars)} of 3 stars` : { begun: 'begun', next: 'up next', new: 'not solved' }[state]}`,
  playPuzzle: (level: number) => `Play puzzle ${number(level)}`,
  noSuchPuzzle: 'There is no such puzzle.',
  nextPuzzle: 'Next puzzle',
  nextChapter: 'Next chapter',
};
