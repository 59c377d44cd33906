import { wholeNumber } from '../../core/checks.js';
import type { Puzzle } from '../rules/layout.js';
import type { Neighbourhood } from '../rules/neighbourhoods.js';
import { CHAPTER_LENGTH } from '../rules/puzzle-choice.js';
import { checkNeighbourhood } from '../rules/size.js';
import { PICTURES } from './levels.js';
import { puzzleOfPicture } from './picture.js';

/** Puzzle 1 to 30 of a chapter. */
export function puzzleLevel(neighbourhood: Neighbourhood, number: number): Puzzle {
  const pictures = PICTURES[checkNeighbourhood(neighbourhood)];
  return puzzleOfPicture(pictures[wholeNumber('number', number, 1, CHAPTER_LENGTH) - 1], neighbourhood);
}
