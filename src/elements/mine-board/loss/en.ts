import { are } from '../locales/en.js';

export const en = {
  safeExisted: ({ count, percent }: { count: number; place: string; percent: string }) =>
    `It was a guess, at a risk of ${percent}, while the ticked ${are(count, 'cell was', 'cells were')} safe.`,
  flagWasSafe: ({ percent }: { place: string; percent: string }) =>
    `It was a guess, at a risk of ${percent}, while a cell that you had flagged was safe.`,
  noSafeExisted: ({ percent }: { percent: string }) => `Bad luck: no cell was safe, and your risk was ${percent}.`,
  lostToCoinToss: 'Bad luck: it was a 50/50 that nothing could have settled.',
  lostToLongOdds: ({ percent, best }: { percent: string; best: string }) =>
    `You had to guess, but took a risk of ${percent} where ${best} was on offer.`,
  lostToShownMine: 'The numbers showed that it was a mine.',
  lostToWrongFlag: 'You chorded on a number with a wrong flag beside it.',
  showSafe: 'Show why',
};

export type LossTexts = typeof en;
