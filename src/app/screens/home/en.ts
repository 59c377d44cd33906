import { counted } from '../../locales/en.js';

export const en = {
  inProgress: 'In progress',
  continue: (name: string) => `Continue ${name}`,
  pegsLeft: (count: number) => `${counted(count, 'peg')} to flip`,
  best: (time: string) => `Best ${time}`,
  lastWeek: (days: number, wins: number, clean: number) =>
    `Last week: ${days} of 7 days, ${counted(wins, 'daily', 'dailies')} won, ${clean} clean.`,
  bestOfWeek: (figure: string) => `Best: ${figure}.`,
  moreBoards: 'More boards',
  aboutMoreBoards: 'Any size',
  theCross: 'The cross',
  pureLogic: 'Pure logic, no clock',
};
