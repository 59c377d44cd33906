import { plural } from '../shared/numbers.js';
import { sharedStrings } from '../shared/strings.js';

export const mineStrings = {
  ...sharedStrings,
  name: 'Minesweeper',
  keys: 'Arrows move. Enter opens, F flags, A reads the neighbours, N finds the next number, P pauses.',
  alive: 'Alive',
  won: 'Bingo',
  lost: 'Dead',
  minesLeft: ({ count }: { count: number }) => `${plural(count, 'mine')} left`,
  dig: 'Dig',
  flag: 'Flag',
  odds: 'Odds',
  zoomIn: 'In',
  zoomOut: 'Out',
  fit: 'Fit',
  covered: 'covered',
  flagged: 'flagged',
  question: 'question mark',
  blank: 'blank',
  mine: 'mine',
  hit: 'mine, hit',
  wrong: 'wrong flag',
  start: 'start here',
};
