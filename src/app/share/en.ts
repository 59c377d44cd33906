import type { DayMark } from '../../storage/dailies.js';
import { datesFor } from '../locales/dates.js';
import { withEnglish } from '../locales/index.js';
import { en as shared } from '../widgets/en.js';

const { mediumDate } = datesFor('en');

export const en = {
  dailyOutcome: (won: boolean, time: string, mark: DayMark, late: boolean) =>
    won
      ? `Won ${late ? 'later ' : ''}in ${time}${{ perfect: ' ★', helped: ', with help', won: ', not at the first attempt', tried: '' }[mark]}`
      : `Lost after ${time}`,
  dailyShared: (kind: 'mines' | 'pegs', date: string, grade: string, outcome: string) =>
    [`Flagstone daily ${kind === 'pegs' ? 'pegs' : 'mines'}`, mediumDate(date), grade, outcome]
      .filter(Boolean)
      .join(' · '),
  invitation: (time: string) => (time ? `Can you beat ${time} on this board?` : 'Try this board.'),
  dailyCopied: 'The text and its link are copied.',
  linkCopied: 'The link is copied.',
  nothingDealt: 'Make a first move: until then there is no board to share.',
};

export const strings = withEnglish({ ...shared, ...en });
