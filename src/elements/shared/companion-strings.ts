import type { Place } from './strings.js';

export const sharedCompanionStrings = {
  newGame: 'New game',
  paused: 'Paused',
  resumeGame: 'Resume game',
  resumed: 'Resumed',
  close: 'Close',
  place: ({ row, column }: Place) => `row ${row}, column ${column}`,
  wonIn: ({ time }: { time: string }) => `You won in ${time}.`,
  withHelp: 'Played with help.',
};
