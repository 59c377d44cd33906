export const en = {
  notProved: 'That cell is not proved safe.',
  chordNotProved: 'The gold cell is not proved safe.',
  couldBeMine: 'It could be a mine: the board shows one way to meet every number.',
  costsStar: 'That costs a star.',
  costsTime: 'The game now counts as played with help.',
  tooTangledToForgive:
    'This position is too tangled to tell whether that guess is forced. If you open the cell, it may be a mine.',
  openAnyway: 'Open it anyway',
  isDoubted: ({ mine }: { mine: boolean }): string => (mine ? 'could be a mine' : 'could be safe'),
};

export type RulingTexts = typeof en;
