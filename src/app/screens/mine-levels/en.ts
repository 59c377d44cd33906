export const en = {
  aboutDeals: {
    'no-guess': 'Logic alone clears the board. Choose how hard the thinking is.',
    forgiving: 'When you have to guess, you never hit a mine.',
    classic: 'Any board at all, so luck plays a part.',
  },
  withGuesses: 'With guesses',
  aboutGrades: {
    starter: 'Easy on a Beginner board, and any grade on the others.',
    any: 'Whatever the shuffle gives.',
    easy: 'One number at a time is always enough.',
    medium: 'Now and then you must compare two numbers.',
    hard: 'Once or twice it takes a chain of numbers, or counting the mines.',
    fiendish: 'It takes a chain or a count three times or more.',
  },

  chooseBoard: 'Choose a board',
};
