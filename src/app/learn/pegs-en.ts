// The words of the peg lessons: for each board, its task and what the coach says of it.
import type { PegLessonId } from './peg-lessons.js';

const lessons: Record<PegLessonId, { name: string; about: string; boards: [task: string, text: string][] }> = {
  classic: {
    name: 'Classic tutorial',
    about: 'Flip every peg to white',
    boards: [
      ['Flip both black pegs', 'A black peg flips when a white one is beside it. Choose the peg with the gold ring.'],
      ['Flip them all', 'Beside means above, below, left or right, and never across a corner. Any order wins.'],
    ],
  },
  trail: {
    name: 'Trail tutorial',
    about: 'One path through every peg',
    boards: [
      [
        'Flip every peg in one trail',
        'Each flip must be next to the last one. Choose a ringed peg, or drag from peg to peg.',
      ],
      ['End on the star', 'The star must be flipped last. A trail cannot cross itself, so leave no peg behind.'],
    ],
  },
  'dead-end': {
    name: 'Dead ends',
    about: 'Leave every peg a way out',
    boards: [
      [
        'Leave no dead end',
        'Every peg but the last needs a way in and a way out. One flip here leaves a peg with only one.',
      ],
      ['Now a longer one', 'Before each flip, look at the pegs that you are about to pass by.'],
    ],
  },
  'two-ways': {
    name: 'Two ways',
    about: 'A corner uses both',
    boards: [
      [
        'Start from the corners',
        'A peg with only two ways must use both. So the trail is known at every corner before you move.',
      ],
      [
        'Follow it on',
        'A peg that has two links takes no more, which may leave its neighbour only two ways. In a game, Pencil keeps track of them.',
      ],
    ],
  },
  split: {
    name: 'Cut in two',
    about: 'Keep the black pegs together',
    boards: [
      [
        'Keep the pegs together',
        'The trail can never cross itself. A flip that parts the black pegs into two groups loses.',
      ],
      ['Once more', 'Which flip would leave a peg on the wrong side of the trail?'],
    ],
  },
  loop: {
    name: 'No loops',
    about: 'A link that would close one is out',
    boards: [
      [
        'Close no loop',
        'The corners give you some links. One more that joined them into a loop would shut the trail out, so it cannot be used.',
      ],
      ['Find the loop', 'Work out the links in each narrow part first.'],
    ],
  },
  'early-end': {
    name: 'Not too soon',
    about: 'Keep the star for last',
    boards: [
      [
        'Do not reach the star too soon',
        'Work backward from the star too. A link that joins that part to your trail must wait until every peg is in.',
      ],
      ['Once more', 'Find which peg must come just before the star.'],
    ],
  },
  doors: {
    name: 'Doors',
    about: 'A room with two uses both',
    boards: [
      [
        'Count the doors',
        'A group of pegs is like one big peg. If only two ways lead to it, the trail goes in by one and out by the other.',
      ],
      ['Four rooms', 'Each corner is a room. Keep both of its doors free until you visit it.'],
    ],
  },
  colours: {
    name: 'The chequerboard',
    about: 'The colours must add up',
    boards: [
      [
        'Choose the right start',
        'You may start beside either white peg. Think of a chequerboard: each flip changes colour. Five pegs here have one colour and four the other, so start on one of the five.',
      ],
      ['Which start wins?', 'Count the pegs of each colour. The corners all have the same one.'],
    ],
  },
  tally: {
    name: 'Tally tutorial',
    about: 'Numbers need white neighbours',
    boards: [
      [
        'Give the 2 two white neighbours',
        'A plain peg flips beside any white one. A number flips only when exactly that many of its neighbours are white.',
      ],
      ['Flip the 1 in time', 'With two white neighbours the 1 could never flip. So flip it as soon as it has one.'],
      ['Flip them all', 'A gold ring shows each peg that can flip now. Numbers first is a good habit.'],
    ],
  },
  spoiled: {
    name: 'Spoiling',
    about: 'One white neighbour too many',
    boards: [
      ['Spoil no number', 'The 1 is ready. If another of its neighbours turns white first, it is spoiled for good.'],
      ['Ready numbers first', 'Flipping a number that is ready never costs anything.'],
    ],
  },
  'has-enough': {
    name: 'Has enough',
    about: 'A ready number comes first',
    boards: [
      [
        'Follow the numbers',
        'A number that has enough must come before its other neighbours, and counts for each of them. One flip here sets off a chain that spoils a 1.',
      ],
      [
        'Look down the chain',
        'Before you flip a plain peg, see which numbers it makes ready, and what they do to the next.',
      ],
    ],
  },
  'needs-all': {
    name: 'Needs them all',
    about: 'Some numbers come last',
    boards: [
      ['See who comes last', 'The 3 has only three neighbours, so all of them come before it. They are safe to flip.'],
      ['A plain peg needs one', 'A plain peg also needs a white neighbour. If only one can be that, it comes first.'],
    ],
  },
  'each-first': {
    name: 'Each one first',
    about: 'Two numbers that clash',
    boards: [
      ['Avoid the clash', 'If two numbers side by side are both ready, whichever you flip spoils the other.'],
      ['Once more', 'Never make a number ready while the one beside it is ready too.'],
    ],
  },
  'what-if': {
    name: 'What if',
    about: 'Try an order in your head',
    boards: [
      [
        'Try each flip in your head',
        'When no number is ready, suppose you flipped a plain peg, and follow the numbers. If that spoils one, the peg must wait.',
      ],
      ['Look for a circle', 'A flip also loses if it leaves pegs waiting for each other in a circle.'],
    ],
  },
};

export const pegs = {
  lessons,
  groups: { classic: 'Peg Reversal', trail: 'Trail', tally: 'Tally' },
  boardOf: (board: number, boards: number) => `Board ${board} of ${boards}`,
  solved: 'Solved',
  lost: 'That flip loses',
  undoIt: 'Take it back, and try another.',
  onward: 'That is all there is to it.',
  play: 'Play',
};

export type PegLessonStrings = typeof pegs;
