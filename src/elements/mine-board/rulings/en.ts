export const en = {
  notProved: 'That cell is not proved safe.',
  chordNotProved: 'The gold cell is not proved safe.',
  couldBeMine: 'It could be a mine: the board shows one way to meet every number.',
  costsStar: 'That costs a star.',
  costsTime: 'The game now counts as played with help.',
  isDoubted: ({ mine }: { mine: boolean }): string => (mine ? 'could be a mine' : 'could be safe'),
};

export type RulingTexts = typeof en;
