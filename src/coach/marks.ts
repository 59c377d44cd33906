import { coordinatesOf, type Size } from '../mines/rules/size.js';
import type { Annotation } from '../page/mine-board/annotation.js';
import type { CoachWords } from './en.js';

export type Mark = Omit<Annotation, 'x' | 'y'>;

/** What the coach draws on cells. They look as a hint's marks do, so that the player meets one set of signs. */
const LOOKS = {
  safe: { part: 'safe', mark: 'tick' },
  mine: { part: 'mined', mark: 'mine' },
  striped: { part: 'area' },
  ringed: { part: 'clue' },
  chosen: { part: 'asked' },
  played: { part: 'next' },
  target: { part: 'start', mark: 'target' },
  supposed: { part: 'supposed latest', mark: 'mine' },
  supposedSafe: { part: 'supposed latest', mark: 'tick' },
  possible: { part: 'consequence', mark: 'mine' },
  possiblySafe: { part: 'consequence', mark: 'tick' },
  best: { part: 'guess' },
} satisfies Record<string, Mark>;

export type MarkName = keyof typeof LOOKS;

export const markNamed = (words: CoachWords, name: MarkName): Mark => ({ ...LOOKS[name], label: words.marks[name] });

export const riskMark = (words: CoachWords, percent: number): Mark => ({
  part: 'odds',
  mark: `${percent}`,
  label: words.marks.risk(percent / 100),
});

export const marksOn = (cells: readonly number[], size: Size, mark: Mark): Annotation[] =>
  cells.map(cell => ({ ...coordinatesOf(cell, size), ...mark }));

/** More marks than this are left for the player to come upon. */
const MOST_SPOKEN = 10;

/** For a screen reader. */
export const describeMarks = (words: CoachWords, annotations: Annotation[]): string =>
  annotations
    .filter(({ label }) => label)
    .slice(0, MOST_SPOKEN)
    .map(({ x, y, label }) => words.markAt(label!, y + 1, x + 1))
    .join(' ');
