export const en = {
  howToTry: 'A tap tries a mine, then a safe cell. Nothing opens.',
  numberBreaks: ({ tooMany }: { tooMany: boolean }) =>
    `The number on red would have too ${tooMany ? 'many' : 'few'} mines.`,
  numbersBreak: 'The numbers on red could not be met.',
  countBreaks: ({ tooMany }: { tooMany: boolean }) => `The board would have too ${tooMany ? 'many' : 'few'} mines.`,
  isTried: ({ mine }: { mine: boolean }): string => (mine ? 'tried as a mine' : 'tried as safe'),
  wouldBreak: ({ tooMany }: { tooMany: boolean }) => `would have too ${tooMany ? 'many' : 'few'} mines`,
  undoTry: 'Undo the last try',
  rubOut: 'Rub out the tries',
  rubbedOut: 'Tries rubbed out',
};

export type WhatIfTexts = typeof en;
