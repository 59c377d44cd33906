import { formatsFor } from '../../../page/language.js';

const { number } = formatsFor('en');

export const en = {
  showOdds: 'Show odds',
  hideOdds: 'Hide odds',
  whatIf: 'What if',
  stopWhatIf: 'End What if',
  watch: 'Watch it play',
  stopWatching: 'Stop watching',
  howToPlay: 'How to play',
  howTo: {
    mines: [
      'Open every cell that has no mine. A number tells how many of the eight cells around it are mines.',
      'Tap or click to dig. Hold or right-click to flag a mine. Tap a number that has all its flags to open the rest of its neighbours.',
      'A No guess board can always be cleared by logic, and Hint shows how. A game with hints or odds sets no best time.',
    ],
    puzzles: [
      'Open every cell that has no mine. Touch a number to see the cells that it counts. A ? is safe, and counts nothing.',
      'There is no luck and no loss. A cell that is not proved safe does not open, and costs a star. Help costs one too.',
      'In What if, a tap tries a mine, then a safe cell. A number that your tries would break turns red. Tries are free.',
    ],
    pegs: [
      'Flip every peg to white. A black peg flips only when the peg above, below, left or right of it is white.',
      'Trail: each flip must also be next to the last, and a starred peg comes last. Drag to draw the trail, and drag back to undo.',
      'Tally: a numbered peg flips only when exactly that many of its four neighbours are white.',
      'Pencil lets you reason before you flip. Drag from a peg to the next, or tap the two. The right mouse button is always a pencil. Marks are not help.',
    ],
  },
  keysAtPointer:
    'Open, Flag and Chord act on the cell under the mouse if you moved that last, and otherwise at the cursor.',
  aboutBossKey: (presses: number, closes: boolean) =>
    presses
      ? `${presses > 1 ? `${number(presses)} quick presses of keys` : 'A press of any key'} that the game does not use will pause it and ${closes ? 'close the window, or where the browser refuses, ' : ''}show a dull document in its place. Escape, or a tap on the document’s heading, brings the game back.`
      : 'It is turned off in Settings.',
  shareBoard: 'Share this board',
};
