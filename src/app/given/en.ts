import { datesFor } from '../locales/dates.js';

const { fullDate } = datesFor('en');

export const en = {
  notADate: (text: string) =>
    `“${text}” is not a date. A daily board’s link ends in the year, month and day, as in 2026-03-31.`,
  notYet: (date: string) =>
    `The daily for ${fullDate(date)} is not out yet. Each opens at midnight, by your own clock.`,
  noPuzzleYet: (first: string) => `The first daily Puzzle is that of ${fullDate(first)}.`,
  needsGuess: 'That link’s puzzle cannot be solved by logic, so it was not opened.',
  seenBefore: 'You have seen this board before, so it sets no record.',
};
