import { counted } from '../../locales/en.js';
import { withEnglish } from '../../locales/index.js';
import { en as shared } from '../../widgets/en.js';

export const en = {
  screenshot: {
    howTo:
      'Take a screenshot of the game. Choose it here, or paste or drop it anywhere. It is read on this device, and never stored or sent.',
    choose: 'Choose a screenshot',
    reading: 'Reading your picture…',
    heading: 'Is this your board?',
    notFound: 'No board with a number on it was found in this picture.',
    howToFrame: 'Drag a frame around the cells, and give the board’s size.',
    reframe: 'Move the frame',
    corner: 'A corner of the frame',
    read: 'Read it',
    fits: (size: string) => `${size}, and the numbers fit.`,
    conflict: 'No layout fits the ringed numbers. A cell may be misread, or the board may go on past an edge.',
    countConflict: 'That number of mines does not fit.',
    doubtful: (count: number) => `${counted(count, 'ringed cell was', 'ringed cells were')} hard to read.`,
    isDoubtful: 'check this cell',
    howToCorrect: 'Tap any cell to correct it.',
    whatIs: 'What is this cell?',
    correctAlike: (count: number) => `Also correct the ${counted(count, 'ringed cell')} like it`,
    notKnown: 'Not known',
    usual: (mines: number) => `The usual ${mines}?`,
    counter: 'Mines left on its counter',
    edges: 'Edges',
    whole: 'Whole board',
    part: 'Part of a board',
    goesOn: ['It goes on to the left', 'It goes on to the right', 'It goes on above', 'It goes on below'],
    cut: 'The picture may cut the board where the question marks are. If not, change Edges.',
    beyond: 'outside the picture',
    ask: 'Is there a safe cell?',
    safe: 'The ringed cell is safe',
    wrongFlag: 'The ringed flag is wrong',
  },
};

export const strings = withEnglish({ ...shared, ...en });
