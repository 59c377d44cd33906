import type { CellView } from './cell-view.js';
import type { Geometry, Point } from './geometry.js';

interface Mounted {
  element: HTMLElement;
  /** What it was last filled with. */
  key?: string | number;
}
interface MountedCell extends Mounted {
  gap?: number;
}
interface MountedRow extends Mounted {
  cells: Map<number, MountedCell>;
}
type Outdated = [item: Mounted, cell: number, key: string | number];

/** Makes `parent` hold one child per wanted index, in order, without touching those it has already. */
function mount<Item extends Mounted>(
  parent: HTMLElement,
  items: Map<number, Item>,
  wanted: number[],
  create: (index: number) => Item,
): void {
  const kept = new Set(wanted);
  for (const [index, item] of items) {
    if (kept.has(index)) continue;
    item.element.remove();
    items.delete(index);
  }
  let next = parent.firstElementChild;
  for (const index of wanted) {
    if (items.has(index)) next = next!.nextElementSibling;
    else parent.insertBefore(items.set(index, create(index)).get(index)!.element, next);
  }
}

const outside = ([first, last]: Point, extra: number[]): number[] =>
  extra.filter(index => index < first || index > last);

function indexes(range: Point, extra: number[]): number[] {
  const all = [...new Set(outside(range, extra))];
  for (let index = range[0]; index <= range[1]; index++) all.push(index);
  return all.sort((a, b) => a - b);
}

const pitches = (count: number): string => `calc(var(--pitch)*${count})`;

/** Keeps the grid's DOM to the cells near the viewport. By hand, so that a change costs only the cells it touches. */
export class CellPool {
  #grid: HTMLElement;
  #cellView: Pick<CellView, 'key' | 'draw'>;
  #rows = new Map<number, MountedRow>();
  #cells = new WeakMap<EventTarget, number>();
  #geometry?: Geometry;
  #tabStop?: HTMLElement;

  constructor(grid: HTMLElement, cellView: Pick<CellView, 'key' | 'draw'>) {
    this.#grid = grid;
    this.#cellView = cellView;
  }

  cellOf(target: EventTarget | null): number | undefined {
    return target ? this.#cells.get(target) : undefined;
  }

  elementOf(cell: number): HTMLElement | undefined {
    const [column, row] = this.#geometry?.placeOf(cell) ?? [];
    return this.#rows.get(row!)?.cells.get(column!)?.element;
  }

  /** Has every cell drawn afresh by the next `paint`. */
  invalidate(): void {
    for (const row of this.#rows.values()) for (const cell of row.cells.values()) cell.key = undefined;
  }

  /**
   * Brings rows up to date until `budget` cells are drawn, and says whether that was all of them.
   * The cells of `kept` stay mounted wherever the viewport is, and the first is the tab stop.
   */
  paint(geometry: Geometry, [columns, rows]: Point[], kept: number[], budget: number): boolean {
    const hadFocus = this.#grid.matches(':focus-within');
    if (geometry !== this.#geometry) {
      this.#geometry = geometry;
      this.#grid.replaceChildren();
      this.#rows.clear();
    }
    const places = kept.map(cell => geometry.placeOf(cell));
    const keptRows = places.map(place => place[1]);
    mount(this.#grid, this.#rows, indexes(rows, keptRows), row => ({
      element: createPart('row', 'aria-rowindex', row),
      cells: new Map(),
    }));
    let finished = true;
    for (const [row, mounted] of this.#rows) {
      const range: Point = row >= rows[0] && row <= rows[1] ? columns : [0, -1];
      const extra = places.filter(place => place[1] === row).map(place => place[0]);
      const key = `${range[0]} ${range[1]} ${outside(range, extra)}`;
      if (budget <= 0 && !extra.length) {
        finished &&= key === mounted.key && !this.#outdated(geometry, row, mounted).length;
        continue;
      }
      if (key !== mounted.key) this.#mountCells(geometry, row, mounted, indexes(range, extra));
      mounted.key = key;
      for (const [item, cell, look] of this.#outdated(geometry, row, mounted)) {
        this.#cellView.draw(item.element, cell);
        item.key = look;
        budget--;
      }
    }
    this.#moveTabStop(this.elementOf(kept[0])!, hadFocus);
    return finished;
  }

  #outdated(geometry: Geometry, row: number, { cells }: MountedRow): Outdated[] {
    const outdated: Outdated[] = [];
    cells.forEach((item, column) => {
      const cell = geometry.cellAt(column, row);
      const key = this.#cellView.key(cell);
      if (key !== item.key) outdated.push([item, cell, key]);
    });
    return outdated;
  }

  #moveTabStop(tabStop: HTMLElement, focus: boolean): void {
    if (tabStop === this.#tabStop) return;
    if (this.#tabStop) this.#tabStop.tabIndex = -1;
    (this.#tabStop = tabStop).tabIndex = 0;
    if (focus) tabStop.focus({ preventScroll: true });
  }

  #mountCells(geometry: Geometry, row: number, { element, cells }: MountedRow, wanted: number[]): void {
    mount(element, cells, wanted, column => {
      const cell = createPart('gridcell', 'aria-colindex', column);
      cell.tabIndex = -1;
      this.#cells.set(cell, geometry.cellAt(column, row));
      return { element: cell };
    });
    // A row as wide as the board would be painted again every few hundred pixels of a pan.
    const [first] = wanted;
    const [left, top] = geometry.cornerOf([first, row]);
    element.style.cssText = `top:${pitches(top)};left:${pitches(left)};width:${pitches(wanted.at(-1)! - first + 1)}`;
    // Cells follow each other, and a margin stands for those that are not mounted.
    wanted.forEach((column, index) => {
      const cell = cells.get(column)!;
      const gap = index && column - wanted[index - 1] - 1;
      if (gap !== (cell.gap ?? 0)) cell.element.style.marginLeft = pitches(gap);
      cell.gap = gap;
    });
  }
}

function createPart(role: string, indexAttribute: string, index: number): HTMLElement {
  const element = document.createElement('div');
  element.setAttribute('role', role);
  element.setAttribute(indexAttribute, String(index + 1));
  return element;
}
