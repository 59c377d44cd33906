import { are } from '../locales/en.js';

export const en = {
  guessIsRinged: 'The best guess is ringed in gold',
  isConflicting: 'in conflict',
  cluesConflict: ({ count }: { count: number }) => `No layout fits the ringed ${are(count, 'number', 'numbers')}`,
  countConflicts: ({ count }: { count: number }) =>
    count
      ? `The ringed ${are(count, 'number rules', 'numbers rule')} out this many mines`
      : 'More mines than covered cells',
};

export type AnalysisTexts = typeof en;
