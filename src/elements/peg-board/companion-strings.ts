import { sharedCompanionStrings } from '../shared/companion-strings.js';
import { counted } from '../shared/numbers.js';

export const pegCompanionStrings = {
  ...sharedCompanionStrings,
  goal: 'to be flipped last',
  last: 'end of the trail',
  hopeless: 'cannot be won from here',
  needs: ({ count }: { count: number }) => `needs ${counted(count, 'white neighbour')}`,
  flipped: ({ count }: { count: number }) => `Flipped, ${count} to go`,
  undone: ({ count }: { count: number }) => `Undone, ${count} to go`,
  choose: 'Choose the peg that starts white.',
  classic: 'Flip every peg to white. A peg flips when a white one is beside it.',
  trail: 'Flip every peg in one trail: each next to the last.',
  tally: 'Flip every peg. A number flips only with exactly that many white neighbours.',
  hopelessStart: 'No trail from a struck-out peg can cover the board.',
  noMoves: 'No peg can be flipped.',
  undoLast: 'Undo',
  startOver: 'Start over',
  nextBoards: 'Next boards',
  noPeg: 'There is no peg there.',
  spoiled: 'spoiled',
  alreadyWhite: 'That peg is already white.',
  noWhiteNeighbour: 'That peg has no white peg above, below, left or right of it.',
  offTrail: 'That peg is not next to the one flipped last.',
  goalTooSoon: 'The starred peg must be flipped last.',
  tooFew: 'That peg has fewer white neighbours than its number.',
  tooMany: 'That peg has more white neighbours than its number. Undo to save it.',
};
