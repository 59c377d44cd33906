import { formatsFor } from '../../../page/language.js';
import { datesFor } from '../../locales/dates.js';
import { counted } from '../../locales/en.js';

const { number } = formatsFor('en');

const { dayAndTime } = datesFor('en');

export const en = {
  historyHeading: 'History',
  unfinished: 'Unfinished',
  trendHeading: 'Trend',
  streaks: 'Streaks',
  streakOn: (board: string) => `The wins are on ${board}.`,
  wonOf: (won: number, played: number) => `${number(won)} of ${number(played)}`,
  allBoards: 'All boards',
  figures: {
    board: 'Board',
    won: 'Won',
    winRate: 'Games won',
    streak: 'Wins in a row',
    longestStreak: 'Most in a row',
    best: 'Best',
    median: 'Median',
  },
  whatCounts:
    'Wins with help, or on a board you had seen, set no time and add to no streak of wins. A daily won on its day adds to the days in a row, however it was won.',
  abandonedGames: 'A game that you leave unfinished is not counted, so it lowers no win rate and ends no streak.',
  removeBest: (board: string) => `Remove this best: ${board}`,
  gamesHeading: 'Games',
  show: 'Show',
  filters: {
    all: 'All games',
    won: 'Won',
    lost: 'Lost',
    daily: 'Daily',
    shared: 'Shared',
    imported: 'Imported',
    practice: 'Practice',
  },
  order: 'Order',
  orders: {
    newest: 'Newest first',
    time: 'Shortest time',
    speed: 'Highest 3BV/s',
    efficiency: 'Highest efficiency',
    correctness: 'Highest correctness',
    throughput: 'Highest throughput',
    stnb: 'Highest STNB',
    clicks: 'Fewest clicks',
    zini: 'Lowest ZiNi',
    onCourse: 'Losses, by their pace',
  },
  across: {
    today: (played: number, won: number) => `Today: ${number(won)} won of ${number(played)}.`,
    times: (best: string, median: string) => `Best ${best}, median ${median}.`,
    costliest: (cost: string, games: number) =>
      `In your last ${counted(games, 'game')}, this pattern cost you most: ${cost} in each, on average.`,
    medianOf: (name: string, run: number) => `${name}, the median of every ${number(run)}`,
  },
  racingBests: 'More bests',
  withoutFlags: 'Time without flags',
  measuring: (count: number) => `Measuring ${counted(count, 'more game')}…`,
  assisted: 'Assisted',
  afterHelp: 'After help',
  seen: 'Seen before',
  notCounted: 'Not counted',
  noGames: 'Every game that you win or lose will be kept here.',
  noMatch: 'No game matches.',
  showMore: 'Show more',
  deleteGame: (name: string, ms: number) => `Delete ${name} of ${dayAndTime(ms)}`,
  deleted: (count: number) => `${counted(count, 'game was', 'games were')} deleted.`,
  undoDeletion: 'Undo',
  onABoard: 'That game is on a board, here or in another tab. Start a new game there to leave it.',
};
