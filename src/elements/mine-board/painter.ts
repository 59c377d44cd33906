import type { Geometry } from './geometry.js';
import type { Point } from './viewport.js';

const STRIDE = 4;

/** How cells look. `key` must differ whenever `draw` would. */
export interface CellArtist {
  key(cell: number): string;
  draw(element: HTMLElement, cell: number): void;
}

interface Mounted {
  element: HTMLElement;
  /** What it was last filled with. */
  key?: string;
}
interface MountedCell extends Mounted {
  gap?: number;
}
interface MountedRow extends Mounted {
  cells: Map<number, MountedCell>;
}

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

function indexes([first, last]: Point, extra: number[]): number[] {
  const all = Array.from({ length: Math.max(0, last - first + 1) }, (_, offset) => first + offset);
  const outside = extra.filter(index => index < first || index > last);
  return outside.length ? [...new Set(outside), ...all].sort((a, b) => a - b) : all;
}

/**
 * A row's columns change `STRIDE` at a time, and each row at another point of a pan. Were all rows to take a column
 * in the same frame, that frame would repaint the whole screen.
 */
function staggered([first, last]: Point, row: number, count: number): Point {
  const lead = (first + row) % STRIDE;
  return [Math.max(first - lead, 0), Math.min(last - lead + STRIDE - 1, count - 1)];
}

/** Keeps the grid's DOM to the cells near the viewport. By hand, since a pan must cost only the cells it brings in. */
export class Painter {
  #grid: HTMLElement;
  #artist: CellArtist;
  #rows = new Map<number, MountedRow>();
  #cells = new WeakMap<EventTarget, number>();
  #geometry?: Geometry;
  #mountKey = '';
  #tabStop?: HTMLElement;

  constructor(grid: HTMLElement, artist: CellArtist) {
    this.#grid = grid;
    this.#artist = artist;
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

  /** `cursor` and `pinned` stay mounted wherever the viewport is. After a mere pan only new cells are drawn. */
  paint(geometry: Geometry, ranges: Point[], cursor: number, pinned: Iterable<number>, panned: boolean): void {
    const hadFocus = this.#grid.matches(':focus-within');
    const reshaped = geometry !== this.#geometry;
    if (reshaped) {
      this.#geometry = geometry;
      this.#grid.replaceChildren();
      this.#rows.clear();
    }
    const kept = [cursor, ...pinned].filter(cell => cell < geometry.columns * geometry.rows);
    const mountKey = [ranges, kept].join();
    if (reshaped || mountKey !== this.#mountKey) this.#mount(geometry, ranges, kept);
    else if (panned) return;
    this.#mountKey = mountKey;
    for (const [row, { cells }] of this.#rows) {
      for (const [column, mounted] of cells) {
        if (panned && mounted.key) continue;
        const cell = geometry.cellAt(column, row);
        const key = this.#artist.key(cell);
        if (key !== mounted.key) this.#artist.draw(mounted.element, cell);
        mounted.key = key;
      }
    }
    const tabStop = this.elementOf(cursor)!;
    if (tabStop === this.#tabStop) return;
    if (this.#tabStop) this.#tabStop.tabIndex = -1;
    (this.#tabStop = tabStop).tabIndex = 0;
    if (hadFocus) tabStop.focus({ preventScroll: true });
  }

  #mount(geometry: Geometry, [columns, rows]: Point[], kept: number[]): void {
    const places = kept.map(cell => geometry.placeOf(cell));
    mount(
      this.#grid,
      this.#rows,
      indexes(
        rows,
        places.map(place => place[1]),
      ),
      row => {
        const element = createPart('row', 'aria-rowindex', row);
        element.style.top = `${(row / geometry.rows) * 100}%`;
        return { element, cells: new Map() };
      },
    );
    for (const [row, mounted] of this.#rows) {
      const range: Point = row >= rows[0] && row <= rows[1] ? staggered(columns, row, geometry.columns) : [0, -1];
      const extra = places.filter(place => place[1] === row).map(place => place[0]);
      const key = `${range[0]} ${range[1]} ${extra}`;
      if (key !== mounted.key) this.#mountCells(geometry, row, mounted, indexes(range, extra));
      mounted.key = key;
    }
  }

  #mountCells(geometry: Geometry, row: number, { element, cells }: MountedRow, wanted: number[]): void {
    mount(element, cells, wanted, column => {
      const cell = createPart('gridcell', 'aria-colindex', column);
      cell.tabIndex = -1;
      this.#cells.set(cell, geometry.cellAt(column, row));
      return { element: cell };
    });
    // Cells follow each other, and a margin stands for those that are not mounted.
    wanted.forEach((column, index) => {
      const cell = cells.get(column)!;
      const gap = column - (index ? wanted[index - 1] + 1 : 0);
      if (gap !== (cell.gap ?? 0)) cell.element.style.marginLeft = `${(gap / geometry.columns) * 100}%`;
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
