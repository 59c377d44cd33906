import type { Pause } from '../../../mines/review/pauses.js';
import { formatsFor } from '../../../page/language.js';
import { span, THINGS_TO_FIND } from '../../locales/en.js';
import { withEnglish } from '../../locales/index.js';
import { en as shared } from '../../widgets/en.js';

const { time } = formatsFor('en');

/** A pattern of digits is its own name. */
const THINGS_TO_PRACTISE: Partial<typeof THINGS_TO_FIND> = {
  single: 'numbers',
  hole: 'holes',
  pair: 'pairs',
  chain: 'chains',
  count: 'counting',
  guess: 'guessing',
};

export const en = {
  practiseIt: (technique: NonNullable<Pause['toFind']>) => `Practise ${THINGS_TO_PRACTISE[technique] ?? technique}`,

  youWon: 'You won',
  firstWin: 'First win on this kind of board',
  firstTime: 'First timed win on this kind of board',
  newBest: (marginMs: number) => `New best, by ${span(marginMs)}`,
  equalsBest: 'Level with your best',
  offBest: (marginMs: number, bestMs: number) => `${span(marginMs)} off your best of ${time(bestMs, 1)}`,
  untimed: {
    assisted: 'Won with help, so it sets no time',
    afterHelp: 'You had help before, so it sets no time',
    seen: 'Seen before, so it sets no time',
    practice: 'Practice, so it sets no time',
    imported: 'An imported board sets no time',
    copy: 'A copy of this game counted first',
  },
  againstTheirs: (aheadMs: number) =>
    aheadMs > 0
      ? `You beat their time by ${span(aheadMs)}.`
      : aheadMs
        ? `${span(-aheadMs)} behind their time.`
        : 'Level with their time.',
  longestPause: 'Your longest pause',
  showPause: 'Show what there was to find',
  lastGame: 'Last game',
  noBest: 'Win without help to set one.',
};

export const strings = withEnglish({ ...shared, ...en });
