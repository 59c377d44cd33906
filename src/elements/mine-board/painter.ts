import type { Geometry } from './geometry.js';
import type { Point } from './viewport.js';

/** How cells look. `key` must differ whenever `draw` would. */
export interface CellArtist {
  key(cell: number): string;
  draw(element: HTMLElement, cell: number): void;
}

interface Mounted {
  element: HTMLElement;
}
interface MountedCell extends Mounted {
  key?: string;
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

  /** `cursor` and `pinned` stay mounted wherever the viewport is. */
  paint(geometry: Geometry, ranges: Point[], cursor: number, pinned: Iterable<number>): void {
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
    this.#mountKey = mountKey;
    for (const [row, { cells }] of this.#rows) {
      for (const [column, mounted] of cells) {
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
      row => ({
        element: createPart('row', 'aria-rowindex', row, `top:${(row / geometry.rows) * 100}%`),
        cells: new Map(),
      }),
    );
    for (const [row, { element, cells }] of this.#rows) {
      const inView = row >= rows[0] && row <= rows[1];
      const keptHere = places.filter(place => place[1] === row).map(place => place[0]);
      mount(element, cells, indexes(inView ? columns : [0, -1], keptHere), column => {
        const cell = createPart('gridcell', 'aria-colindex', column, `left:${(column / geometry.columns) * 100}%`);
        cell.tabIndex = -1;
        this.#cells.set(cell, geometry.cellAt(column, row));
        return { element: cell };
      });
    }
  }
}

function createPart(role: string, indexAttribute: string, index: number, style: string): HTMLElement {
  const element = document.createElement('div');
  element.setAttribute('role', role);
  element.setAttribute(indexAttribute, String(index + 1));
  element.style.cssText = style;
  return element;
}
