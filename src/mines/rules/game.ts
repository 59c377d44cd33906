import { fields } from '../../core/checks.js';
import { Minefield, sizeOf, type MineStatus } from './field.js';
import { checkCell, checkMineCount, checkSize, MAX_SIDE, type BoardSize } from './size.js';
import { checkLayout, type Layout } from './layout.js';
import { CodedPosition, type Position } from './position.js';

const UNKNOWN_SIZE: BoardSize = { width: 0, height: 0, mines: 0 };

/** A game of Minesweeper. Each move returns the cells that it changed. */
export class MineGame {
  #field?: Minefield;
  #deal: (first: number) => Layout;
  /** Flags set while the size is still unknown. */
  #earlyFlags = new Set<number>();

  /**
   * Plays `layout`, or the layout that a function makes for the first cell opened. A game given a function
   * learns its size from that layout, unless `size` tells it sooner.
   */
  constructor(layout: Layout | ((first: number) => Layout), size?: BoardSize) {
    if (typeof layout !== 'function') {
      const copy = { ...checkLayout(layout), mined: [...layout.mined] };
      this.#deal = () => copy;
      size = sizeOf(copy);
    } else {
      this.#deal = first => checkLayout(layout(first));
      if (size !== undefined) checkMineCount(fields('size', size).mines, checkSize(size.width, size.height));
    }
    if (size) this.#field = new Minefield(size, this.#deal);
  }

  get status(): MineStatus {
    return this.#field?.status ?? 'ready';
  }

  /** Mines less flags; it may be negative. */
  get minesLeft(): number {
    return this.#field ? this.#field.mines - this.#field.flags : 0 - this.#earlyFlags.size;
  }

  /** What the player sees now. Later moves do not change it. */
  get position(): Position {
    return new CodedPosition(this.#field ?? UNKNOWN_SIZE, this.#field?.codes.slice() ?? new Int8Array());
  }

  reveal(cell: number): number[] {
    if (this.#field) return this.#field.apply('reveal', cell);
    if (this.#earlyFlags.has(checkEarlyCell(cell))) return [];
    const layout = this.#deal(cell);
    const field = new Minefield(sizeOf(layout), () => layout);
    for (const flagged of this.#earlyFlags) if (flagged < field.codes.length) field.apply('flag', flagged);
    const opened = field.apply('reveal', cell);
    this.#field = field;
    return opened;
  }

  /** Sets a flag, or takes it away. */
  flag(cell: number): number[] {
    if (this.#field) return this.#field.apply('flag', cell);
    if (!this.#earlyFlags.delete(checkEarlyCell(cell))) this.#earlyFlags.add(cell);
    return [cell];
  }

  /** Opens the other neighbours of a number whose flags match it. */
  chord(cell: number): number[] {
    return this.#field?.apply('chord', cell) ?? [];
  }
}

const checkEarlyCell = (cell: number): number => checkCell('The cell', cell, { width: MAX_SIDE, height: MAX_SIDE });
