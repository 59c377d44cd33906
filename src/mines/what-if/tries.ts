import { FLAGGED, HIDDEN, type PositionData } from '../rules/position.js';
import type { Try } from '../rules/record.js';
import { neighbours } from '../rules/size.js';

export const [UNTRIED, TRIED_MINE, TRIED_SAFE] = [0, 1, 2] as const;

/** The tries on cells that are still covered and have no flag, the earliest first. */
export const standingTries = (tries: readonly Try[], { codes }: PositionData): Try[] =>
  tries.filter(([cell, mark]) => mark && codes[cell] < 0 && codes[cell] !== FLAGGED).sort((a, b) => a[2] - b[2]);

export type Fault = 'many' | 'few';

/** What the tries would break, with each flag taken for a mine: the numbers that count one of them, and the count of mines. */
export function faultsOf(tries: Try[], position: PositionData): { numbers: Map<number, Fault>; count?: Fault } {
  const { codes } = position;
  const marks = new Map(tries.map(([cell, mark]) => [cell, mark]));
  const faultAmong = (cells: number[], wanted: number): Fault | undefined => {
    const mines = cells.filter(cell => codes[cell] === FLAGGED || marks.get(cell) === TRIED_MINE);
    const possible = cells.filter(cell => codes[cell] < 0 && marks.get(cell) !== TRIED_SAFE);
    return mines.length > wanted ? 'many' : possible.length < wanted ? 'few' : undefined;
  };

  const numbers = new Map<number, Fault>();
  for (const cell of tries.flatMap(([tried]) => neighbours(tried, position))) {
    const fault = codes[cell] >= 0 && codes[cell] !== HIDDEN && faultAmong(neighbours(cell, position), codes[cell]);
    if (fault) numbers.set(cell, fault);
  }
  return { numbers, count: tries.length ? faultAmong([...codes.keys()], position.mines) : undefined };
}
