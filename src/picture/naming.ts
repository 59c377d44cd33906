// Gives every cell its name: by its shape first, then its look and its colour, and last by what the numbers allow.
import { neighbours, type Size } from '../mines/rules/size.js';
import { sortBlanks } from './blanks.js';
import type { Cell, Mark } from './cell.js';
import { distance, medianOf, quantile, sum } from './figures.js';
import { groupsOf, MOST_GROUPS, type Group } from './groups.js';
import { misfitsOf } from './shapes.js';
import type { GoesOn } from '../mines/rules/part.js';
import { ALL_GO_ON, conflictOf, edgesNeeded, faultsIn, isCovered, NONE_GO_ON } from './fit.js';

/** A flag has no one shape. It is whatever fits no digit better than this. */
const FLAG_MISFIT = 0.2;
const MOTLEY_FLAG_MISFIT = 0.08;
const LOOK_WEIGHT = 0.22;
const COLOR_WEIGHT = 0.02;
/** A second name that costs less than this much more, and that also fits, leaves a doubt. */
const MARGIN = 0.035;
const CLEAR_FIT = 0.1;
const POOR_FIT = 0.17;
/** What one number that cannot be met costs, beside a misfit for each cell. */
const FAULT_COST = 0.15;

/** The channel that is strongest in a digit's usual colour. */
const USUAL_CHANNELS: Record<string, number> = { 1: 2, 2: 1, 3: 0 };

export interface Naming {
  names: string[];
  doubtful: number[];
  /** The numbers that can be met only if the board goes on, and the edges that it must then go on past. */
  unmet: number[];
  goesOn: GoesOn;
  /** Cells that look alike have the same. */
  kinds: number[];
  /** The more of a board it reads without trouble, the higher. */
  sense: number;
  /** The share of the marks that make no sense. */
  nonsense: number;
}

type Costs = [name: string, cost: number][];

const cheapestFirst = (costs: Costs): Costs => costs.sort((a, b) => a[1] - b[1]);

function shapeCosts({ marks }: Group): Costs {
  const misfits = marks.map(misfitsOf);
  const { color } = marks[0];
  const hasUsualColor = (name: string): boolean => color[USUAL_CHANNELS[name]] > quantile(color) + 20;
  const costs = Object.keys(misfits[0]).map((name): Costs[0] => [
    name,
    sum(misfits.map(each => each[name])) / marks.length - (hasUsualColor(name) ? COLOR_WEIGHT : 0),
  ]);
  return cheapestFirst([...costs, ['F', marks[0].isMotley ? MOTLEY_FLAG_MISFIT : FLAG_MISFIT]]);
}

/** JPEG leaves specks on a blank cell. A digit that a skin has dimmed is as faint, but has a digit's size, place and shape. */
function markedGroups(cells: Cell[]): (Group & { shapes: Costs })[] {
  const marks = cells.flatMap(({ mark }) => mark ?? []);
  const faint =
    0.3 *
    quantile(
      marks.map(({ peak }) => peak),
      0.95,
    );
  const height = quantile(marks.flatMap(mark => (mark.peak < faint ? [] : mark.height)));
  const isStray = (mark: Mark): boolean =>
    mark.peak < faint && (Math.abs(mark.height / height - 1) > 0.25 || Math.hypot(...mark.offset) > 0.12);
  return groupsOf(cells.map(cell => (cell.mark && isStray(cell.mark) ? undefined : cell)))
    .map(group => ({ ...group, shapes: shapeCosts(group) }))
    .filter(({ marks, shapes }) => marks[0].peak >= faint || (shapes[0][1] < 0.15 && shapes[0][0] !== 'F'));
}

/** Where a colour belongs to one clear digit, an unclear mark of that colour is likely to be the same. */
function favourByColor(groups: (Group & { shapes: Costs })[]): void {
  const clear = groups.filter(({ shapes: [[name, cost]] }) => Number(name) && cost < CLEAR_FIT);
  for (const { marks, shapes } of groups.filter(group => !clear.includes(group))) {
    const alike = clear.filter(other => distance(other.marks[0].color, marks[0].color) < 15);
    const [name, ...others] = new Set(alike.map(other => other.shapes[0][0]));
    if (name && !others.length) shapes.find(([each]) => each === name)![1] -= 2 * COLOR_WEIGHT;
    cheapestFirst(shapes);
  }
}

export function nameCells(seen: Cell[], size: Size): Naming {
  const groups = markedGroups(seen).map(group => ({
    ...group,
    costs: group.shapes,
    look: medianOf(group.cells.map(cell => seen[cell].look)),
  }));
  favourByColor(groups);
  const marked = new Set(groups.flatMap(group => group.cells));
  const cells = seen.map((cell, at) => (marked.has(at) ? cell : { ...cell, mark: undefined }));
  const around = cells.map((_, cell) => neighbours(cell, size));
  const names = cells.map(() => 'H');
  const give = (some: number[], name: string): void => some.forEach(cell => (names[cell] = name));
  for (const group of groups) give(group.cells, group.costs[0][0]);

  // The blanks show how a covered cell looks. That unmasks flags that passed for digits, which in turn sorts the blanks better.
  const first = sortBlanks(cells, around, names);
  for (const group of groups) {
    const lean = LOOK_WEIGHT * Math.max(-0.3, first.coveredness(group.look));
    group.costs = cheapestFirst(group.shapes.map(([name, cost]) => [name, isCovered(name) ? cost - lean : cost]));
    give(group.cells, group.costs[0][0]);
  }
  const { patches, coveredness, isOdd } = sortBlanks(cells, around, names);
  for (const patch of patches) give(patch.cells, patch.isCovered ? 'H' : '0');
  // Some skins flag a cell by its colour alone. One such cell is more likely under the cursor.
  const coloured = patches
    .flatMap(patch => (patch.isCovered ? patch.cells : []))
    .filter(cell => isOdd(cells[cell].look));
  if (coloured.length > 1) give(coloured, 'F');

  // Each group in turn takes the name that is cheapest with its faults.
  for (const group of [...groups, ...groups]) {
    const near = new Set(group.cells.flatMap(cell => [cell, ...around[cell]]));
    const withFaults = group.costs.map(([name, cost]): Costs[0] => {
      give(group.cells, name);
      return [name, cost + (FAULT_COST * faultsIn(names, around, near).length) / group.cells.length];
    });
    give(group.cells, cheapestFirst(withFaults)[0][0]);
  }

  const conflictWith = (some: number[], name: string): number[] | undefined => {
    const tried = [...names];
    for (const cell of some) tried[cell] = name;
    const faults = faultsIn(tried, around);
    return faults.length ? faults : conflictOf(tried, size, ALL_GO_ON);
  };
  // The solver has the last word, among names that are nearly as good.
  const costOf = ({ cells, costs }: (typeof groups)[0]): number => costs.find(([name]) => name === names[cells[0]])![1];
  const rivals = groups
    .flatMap(group => group.costs.map(([name, cost]) => ({ group, name, extra: cost - costOf(group) })))
    .filter(({ group, name }) => name !== names[group.cells[0]])
    .sort((a, b) => a.extra - b.extra)
    .slice(0, 40);
  const mend =
    conflictWith([], '') && rivals.find(({ group, name, extra }) => extra < 0.1 && !conflictWith(group.cells, name));
  if (mend) give(mend.group.cells, mend.name);

  const conflict = conflictWith([], '');
  const doubts = [
    conflict,
    groups[MOST_GROUPS - 1]?.cells,
    mend && mend.extra > MARGIN && mend.group.cells,
    ...rivals.map(
      ({ group, name, extra }) =>
        extra < MARGIN &&
        name !== names[group.cells[0]] &&
        (conflict || !conflictWith(group.cells, name)) &&
        group.cells,
    ),
    ...groups.map(group => costOf(group) > (names[group.cells[0]] === 'F' ? FLAG_MISFIT : POOR_FIT) && group.cells),
    ...patches.map(patch =>
      patch.cells.filter(cell => !patch.isSure || coveredness(cells[cell].look) * (patch.isCovered ? 1 : -1) < -0.2),
    ),
  ];
  const digits = names.filter(Number).length;
  const doubtful = [...new Set(doubts.flatMap(each => each || []))].sort((a, b) => a - b);
  const unmet = (!conflict && conflictOf(names, size, NONE_GO_ON)) || [];
  // A calendar or a keypad has many marks that are unclear, and no layout fits.
  const strange = conflict ? doubtful.filter(cell => marked.has(cell)).length / 2 : 0;
  const sureDigits = digits - doubtful.filter(cell => Number(names[cell])).length;
  const kinds = names.map(() => 0);
  [...groups, ...patches, { cells: coloured }].forEach((alike, kind) =>
    alike.cells.forEach(cell => (kinds[cell] = kind)),
  );
  return {
    ...{ names, doubtful, unmet, kinds },
    goesOn: unmet.length ? edgesNeeded(names, size) : NONE_GO_ON,
    sense: (digits || -Infinity) - doubtful.length - 2 * (conflict ?? unmet).length,
    nonsense:
      sureDigits > digits / 4
        ? (faultsIn(names, around).length + Math.max(0, marked.size - 3 * digits) + strange) / marked.size
        : 1,
  };
}
