import { sharedStrings } from '../shared/strings.js';

export const pegStrings = {
  ...sharedStrings,
  name: 'Peg Reversal',
  keys: 'Arrows move. Enter flips, U undoes, Y redoes, M lists the moves, P pauses.',
  toFlip: 'to flip',
  stuck: 'Stuck',
  won: 'Solved',
  undo: 'Undo',
  redo: 'Redo',
  moves: 'Moves',
  black: 'black',
  white: 'white',
  legal: 'can be flipped',
};
