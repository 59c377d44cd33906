import type { Neighbourhood } from '../../../mines/rules/neighbourhoods.js';
import type { PuzzleLevel } from '../../../mines/rules/puzzle-choice.js';
import { sentence } from '../locales/en.js';

const RULES: Record<Neighbourhood, string> = {
  square: 'A number counts the mines around it.',
  hex: 'A number counts the mines in the six cells around it.',
  cross: 'A number counts two cells each way: up, down, left and right.',
  knight: 'A number counts the mines a knight’s move away.',
};

export const en = {
  rule: ({ neighbourhood }: { neighbourhood: Neighbourhood }) => RULES[neighbourhood],
  seeItsCells: 'Touch a number to see its cells.',
  aboutHidden: 'A ? is safe, and tells nothing.',
  countIsClue: 'The count of mines left is a clue too.',
  compareTwo: 'When stuck, compare two that share cells.',
  rowsAreStaggered: 'The cells are hexagons, and each even row lies half a cell to the right.',
  puzzleLevel: ({ level }: { level: PuzzleLevel }) => sentence(level),
  hidden: 'safe, no number',
  stars: ({ count }: { count: number }) => `${count} of 3 stars.`,
  counts: ({ cells }: { cells: string[] }) => `It counts: ${cells.join('; ')}.`,
  notDealt: 'The puzzle was not made.',
  tryAgain: 'Try again',
};

export type PuzzleTexts = typeof en;
