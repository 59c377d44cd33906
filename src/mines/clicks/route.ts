import { unitsOf } from '../review/measures.js';
import { Minefield, sizeOf } from '../rules/field.js';
import { clueNumbers, MINE, type Layout } from '../rules/layout.js';
import { COVERED } from '../rules/position.js';
import { distanceBetween, neighbours } from '../rules/size.js';

export interface Click {
  type: 'reveal' | 'flag' | 'chord';
  cell: number;
}

/** The clicks that clear a board by chording these numbers. It always goes on with the nearest thing to do, as a player would. */
export function routeOf(layout: Layout, chords: number[]): Click[] {
  const [field, clues, clicks] = [new Minefield(sizeOf(layout), () => layout), clueNumbers(layout), [] as Click[]];
  const [left, ready] = [new Set(chords), new Set<number>()];
  const click = (type: Click['type'], cell: number): void => {
    clicks.push({ type, cell });
    for (const changed of field.apply(type, cell)) if (left.delete(changed)) ready.add(changed);
  };
  const isCovered = (cell: number): boolean => field.codes[cell] === COVERED;
  const chordAll = (): void => {
    while (ready.size) {
      const from = clicks.at(-1)!.cell;
      const cell = [...ready].reduce((a, b) =>
        distanceBetween(b, from, layout) < distanceBetween(a, from, layout) ? b : a,
      );
      const covered = neighbours(cell, layout).filter(isCovered);
      const mines = covered.filter(other => clues[other] === MINE);
      ready.delete(cell);
      if (mines.length === covered.length) continue;
      for (const mine of mines) click('flag', mine);
      click('chord', cell);
    }
  };
  // Its opening, if it has one, opens a number too.
  const entryOf = (cell: number): number =>
    neighbours(cell, layout).find(other => !clues[other] && isCovered(other)) ?? cell;
  for (const cell of left) {
    click('reveal', entryOf(cell));
    chordAll();
  }
  for (const [cell] of unitsOf(layout)) if (isCovered(cell)) click('reveal', cell);
  return clicks;
}
