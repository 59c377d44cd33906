export const en = {
  newToPegs: (rules: string) => `New to ${rules}?`,

  choosePuzzle: 'Choose a puzzle',
  aboutRules: {
    classic: 'A black peg flips beside a white one. Any order wins, so this is the place to learn.',
    trail: 'Each flip must be next to the last.',
    tally: 'A number flips only with exactly that many white neighbours.',
  },
  plainCross: 'The plain cross',
  youChoose: 'You choose the start',
  levelState: (level: number, state: 'unaided' | 'solved' | 'begun' | 'next' | 'new', best: string) =>
    `Level ${level}, ${{ unaided: `solved unaided${best && `, best ${best}`}`, solved: 'solved with help', begun: 'begun', next: 'up next', new: 'not solved' }[state]}`,
  levelMarks: { unaided: 'Unaided', solved: 'With help', begun: 'Begun', next: 'Next' },
  levelGroups: ['Find a way', 'Reason it out'],
  nextLevel: 'Next level',
};
