import { formatsFor } from '../../../page/language.js';
import { span } from '../../locales/en.js';

const { number, time } = formatsFor('en');

export const en = {
  youWon: 'You won',
  newBest: (marginMs: number) => `New best, by ${span(marginMs)}`,
  equalsBest: 'Level with your best',
  offBest: (marginMs: number, bestMs: number) => `${span(marginMs)} off your best of ${time(bestMs, 1)}`,
  untimed: {
    assisted: 'Won with help, so it sets no time',
    afterHelp: 'You had help before, so it sets no time',
    seen: 'Seen before, so it sets no time',
    practice: 'Practice, so it sets no time',
    imported: 'An imported board sets no time',
    copy: 'A copy of this game counted first',
  },
  par: (time: string) => `Par ${time}`,
  newBestDaily: 'Your best daily yet, against par',
  newRank: (rank: string) => `Your form has risen to ${rank}`,
  tomorrow: (when: string) => `That is all for today. New dailies come ${when}.`,
  solved: 'Solved',
  flawless: 'Solved with no mistake and no hint',
  mistakes: (count: number) => `Mistakes: ${number(count)}`,
  longestPause: 'Your longest pause',
  showPause: 'Show what there was to find',
  lastGame: 'Last game',
  noBest: 'Win without help to set one.',
};
