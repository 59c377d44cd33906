import { fields, refuse } from '../../core/checks.js';
import { hash } from '../../core/random.js';
import { copyJson } from '../../core/record.js';
import { isOver } from '../../core/session.js';
import { Minefield, sizeOf, type MineMoveType, type MineStatus } from './field.js';
import { checkCell, checkMineCount, checkSize, MAX_SIDE, type BoardSize } from './size.js';
import { checkAnyLayout, checkLayout, isPuzzle, type Layout, type Puzzle } from './layout.js';
import { CodedPosition, type Position, type PuzzlePosition } from './position.js';
import { fixedSettings, newMineRecord, type MineRecord } from './record.js';

const UNKNOWN_SIZE: BoardSize = { width: 0, height: 0, mines: 0 };

/** A game of Minesweeper. Each move returns the cells that it changed. */
export class MineGame<Board extends Layout = Layout> {
  #field?: Minefield;
  #deal: (first: number) => Layout;
  /** Flags set while the size is still unknown. */
  #earlyFlags = new Set<number>();
  #layout?: Layout;
  #isGiven: boolean;
  #moves: MineRecord['moves'] = [];

  /**
   * Plays `layout`, or the layout that a function makes for the first cell opened. A game given a function
   * learns its size from that layout, unless `size` tells it sooner.
   */
  constructor(layout: Board | ((first: number) => Layout), size?: BoardSize) {
    this.#isGiven = typeof layout !== 'function';
    if (typeof layout !== 'function') {
      const copy = (this.#layout = copyJson(checkAnyLayout(layout)));
      this.#deal = () => copy;
      size = sizeOf(copy);
    } else {
      this.#deal = first => (this.#layout = copyJson(checkLayout(layout(first))));
      if (size !== undefined) checkMineCount(fields('size', size).mines, checkSize(size.width, size.height));
    }
    if (isPuzzle(this.#layout)) this.#field = Minefield.of(this.#layout);
    else if (size)
      this.#field = new Minefield({ width: size.width, height: size.height, mines: size.mines }, this.#deal);
  }

  get status(): MineStatus {
    return this.#field?.status ?? 'ready';
  }

  /** Mines less flags; it may be negative. */
  get minesLeft(): number {
    return this.#field ? this.#field.mines - this.#field.flags : 0 - this.#earlyFlags.size;
  }

  /** What the player sees now. Later moves do not change it. */
  get position(): Board extends Puzzle ? PuzzlePosition : Position {
    return new CodedPosition(this.#field ?? UNKNOWN_SIZE, this.#field?.codes.slice() ?? new Int8Array()) as never;
  }

  /** The game so far, for `reviewGame` or a board's `load()`. There is no clock, so every time in it is 0. */
  get record(): MineRecord {
    const { width, height, mines, status } = this.#field ?? refuse('A game has no record until its size is known.');
    const layout = this.#isGiven || status !== 'ready' ? this.#layout! : null;
    // No deal gives a board without mines.
    const isFixed = layout && (this.#isGiven || !mines);
    const settings = isFixed
      ? fixedSettings(layout)
      : { width, height, mines, firstMove: 'safe' as const, noGuess: false };
    const id = `script-${hash(JSON.stringify([layout, this.#moves]), 0).toString(36)}`;
    return copyJson({ ...newMineRecord(settings, layout, { id, startedAt: 0 }), moves: this.#moves });
  }

  reveal(cell: number): number[];
  reveal(cell: number, ...more: unknown[]): number[] {
    refuseCoordinates('reveal', cell, more);
    if (this.#field) return this.#play('reveal', cell);
    if (this.#earlyFlags.has(checkEarlyCell(cell))) return [];
    const layout = this.#deal(cell);
    const field = new Minefield(sizeOf(layout), () => layout);
    checkCell('The cell', cell, field);
    this.#field = field;
    for (const flagged of this.#earlyFlags) if (flagged < field.codes.length) this.#play('flag', flagged);
    return this.#play('reveal', cell);
  }

  /** Sets a flag, or takes it away. */
  flag(cell: number): number[];
  flag(cell: number, ...more: unknown[]): number[] {
    refuseCoordinates('flag', cell, more);
    if (this.#field) return this.#play('flag', cell);
    if (!this.#earlyFlags.delete(checkEarlyCell(cell))) this.#earlyFlags.add(cell);
    return [cell];
  }

  /** Opens the other neighbours of a number whose flags match it. */
  chord(cell: number): number[];
  chord(cell: number, ...more: unknown[]): number[] {
    refuseCoordinates('chord', cell, more);
    return this.#field ? this.#play('chord', cell) : [];
  }

  #play(type: MineMoveType, cell: number): number[] {
    const wasOver = isOver(this.status);
    const changed = this.#field!.apply(type, cell);
    if (!wasOver) this.#moves.push([0, type, cell]);
    return changed;
  }
}

const checkEarlyCell = (cell: number): number => checkCell('The cell', cell, { width: MAX_SIDE, height: MAX_SIDE });

/** An element takes x and y, so that is an easy mistake. `forEach` gives three arguments, and passes. */
function refuseCoordinates(move: MineMoveType, x: unknown, [y, ...others]: unknown[]): void {
  if (typeof x === 'number' && typeof y === 'number' && !others.length)
    refuse(`${move} takes one cell, not x and y. For column ${x} of row ${y}, call ${move}(${y} * width + ${x}).`);
}
