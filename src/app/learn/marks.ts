import { coordinatesOf, type Size } from '../../mines/rules/size.js';
import type { Annotation } from '../../page/mine-board/annotation.js';
import { learnStrings } from './strings.js';

export type Mark = Omit<Annotation, 'x' | 'y'>;

type MarkName = { [Name in keyof Names]: Names[Name] extends string ? Name : never }[keyof Names];
type Names = typeof learnStrings.marks;

const named = (name: MarkName, look: Mark): Mark => ({
  ...look,
  get label() {
    return learnStrings.marks[name];
  },
});

/** What Learn draws on cells. They look as a hint's marks do, so that the player meets one set of signs. */
export const MARKS = {
  safe: named('safe', { part: 'safe', mark: 'tick' }),
  mine: named('mine', { part: 'mined', mark: 'mine' }),
  striped: named('striped', { part: 'area' }),
  ringed: named('ringed', { part: 'clue' }),
  chosen: named('chosen', { part: 'asked' }),
  played: named('played', { part: 'next' }),
  target: named('target', { part: 'start', mark: 'target' }),
  supposed: named('supposed', { part: 'supposed latest', mark: 'mine' }),
  supposedSafe: named('supposedSafe', { part: 'supposed latest', mark: 'tick' }),
  possible: named('possible', { part: 'consequence', mark: 'mine' }),
  possiblySafe: named('possiblySafe', { part: 'consequence', mark: 'tick' }),
  best: named('best', { part: 'guess' }),
  dimmed: { part: 'dimmed' },
} satisfies Record<string, Mark>;

export const riskMark = (percent: number): Mark => ({
  part: 'odds',
  mark: `${percent}`,
  label: learnStrings.marks.risk(percent / 100),
});

export const marksOn = (cells: readonly number[], size: Size, mark: Mark): Annotation[] =>
  cells.map(cell => ({ ...coordinatesOf(cell, size), ...mark }));
