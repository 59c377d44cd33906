import { sharedCompanionStrings } from '../shared/companion-strings.js';
import { counted } from '../shared/numbers.js';

export const mineCompanionStrings = {
  ...sharedCompanionStrings,
  opened: ({ count }: { count: number }) => `${counted(count, 'cell')} opened`,
  openedOne: ({ cell }: { cell: string }) => `Opened: ${cell}`,
  marked: ({ cell, count }: { cell: string; count: number }) => `Now ${cell}, ${counted(count, 'mine')} left`,
  unchanged: 'Nothing changed',
  hitMine: 'You hit a mine.',
  neighbours: ({ cells }: { cells: (string | undefined)[] }) =>
    ['above left', 'above', 'above right', 'left', 'here', 'right', 'below left', 'below', 'below right']
      .flatMap((side, index) => (cells[index] ? `${side}: ${cells[index]}` : []))
      .join(', '),
  noUnfinished: 'No number has a covered neighbour',
  playClassic: 'Play a classic board',
};
