import { span } from '../locales/en.js';

export const en = {
  lostAfter: (time: string) => `Lost after ${time}`,
  notFirstAttempt: 'Not my first attempt',
  raceAFriend: 'Race a friend',
  raceMe: 'Race me on the same board:',
  tryThis: 'Try this board:',
  iWonBy: (marginMs: number) => `I won the race by ${span(marginMs)}.`,
  textCopied: 'The text and its link are copied.',
  linkCopied: 'The link is copied.',
  nothingDealt: 'Make a first move: until then there is no board to share.',
};
