import { refuse } from '../../core/checks.js';
import { isOver, type Playable } from '../../core/session.js';
import type { Neighbourhood } from './neighbourhoods.js';
import { checkCell, neighbours, type BoardSize, type Shape } from './size.js';
import { clueNumbers, MINE, type Layout, type Puzzle } from './layout.js';
import { COVERED, FLAGGED, HIDDEN, QUESTIONED, type PositionData } from './position.js';

export type MineStatus = 'ready' | 'playing' | 'won' | 'lost';
export const MOVE_TYPES = ['reveal', 'flag', 'question', 'chord'] as const;
export type MineMoveType = (typeof MOVE_TYPES)[number];
/** How a cell is drawn: its number, or its state. */
export type CellFace = number | 'hidden' | 'covered' | 'flagged' | 'question' | 'mine' | 'hit' | 'wrong';

/** The rules of Minesweeper. Every interface of the package plays through this class. */
export class Minefield implements Playable, PositionData {
  readonly width: number;
  readonly height: number;
  readonly mines: number;
  declare readonly neighbourhood?: Neighbourhood;
  /** What the player sees, by cell. */
  readonly codes: Int8Array;
  status: MineStatus = 'ready';
  flags = 0;
  hit = -1;
  #deal: (first: number) => Layout;
  #clues?: Uint8Array;
  #clearLeft: number;

  /** `deal` is called once, with the first cell opened. */
  constructor({ width, height, mines, neighbourhood }: BoardSize & Shape, deal: (first: number) => Layout) {
    this.width = width;
    this.height = height;
    this.mines = mines;
    if (neighbourhood) this.neighbourhood = neighbourhood;
    this.codes = new Int8Array(width * height).fill(COVERED);
    this.#deal = deal;
    this.#clearLeft = width * height - mines;
  }

  /** A field with a puzzle's given cells open. */
  static of(puzzle: Puzzle): Minefield {
    const field = new Minefield({ ...puzzle, ...sizeOf(puzzle) }, () => puzzle);
    field.#clues = clueNumbers(puzzle);
    for (const cell of puzzle.given) field.codes[cell] = field.#clues[cell];
    field.#clearLeft -= puzzle.given.length;
    return field;
  }

  /** A field that shows `position`, as if it had been played so far. */
  static showing(position: PositionData, deal: (first: number) => Layout): Minefield {
    const field = new Minefield(position, deal);
    field.codes.set(position.codes);
    field.flags = position.codes.filter(code => code === FLAGGED).length;
    return field;
  }

  /** Nothing is open yet, so there is nothing to reason from. */
  get isBlank(): boolean {
    return this.status === 'ready' && !this.neighbourhood;
  }

  apply(type: string, cell: number): number[] {
    checkCell('The cell', cell, this);
    if (isOver(this.status)) return [];
    if (type === 'reveal' || type === 'chord') return this.#open(this.cellsOpenedBy(type, cell));
    return this.#mark(cell, type === 'question' ? QUESTIONED : this.codes[cell] === COVERED ? FLAGGED : COVERED);
  }

  canOpen(cell: number): boolean {
    return this.codes[cell] < 0 && this.codes[cell] !== FLAGGED;
  }

  /** The covered cells that a move would open itself, before any flood. */
  cellsOpenedBy(type: string, cell: number): number[] {
    return type === 'chord' ? this.chordCells(cell) : type === 'reveal' && this.canOpen(cell) ? [cell] : [];
  }

  /** The cells that a chord on `cell` opens: none unless its flags match its number. */
  chordCells(cell: number): number[] {
    const around = neighbours(cell, this);
    const flags = around.filter(other => this.codes[other] === FLAGGED).length;
    return flags === this.codes[cell] ? around.filter(other => this.canOpen(other)) : [];
  }

  /** Mines show only once the game is over. */
  face(cell: number): CellFace {
    const code = this.codes[cell];
    if (code >= 0) return code === HIDDEN ? 'hidden' : code;
    if (this.status === 'won') return 'flagged';
    if (this.status === 'lost') {
      const mined = this.#clues![cell] === MINE;
      if (code === FLAGGED) return mined ? 'flagged' : 'wrong';
      if (mined) return cell === this.hit ? 'hit' : 'mine';
    }
    return code === FLAGGED ? 'flagged' : code <= QUESTIONED ? 'question' : 'covered';
  }

  #mark(cell: number, mark: number): number[] {
    const code = this.codes[cell];
    if (code >= 0 || code === mark) return [];
    this.flags += Number(mark === FLAGGED) - Number(code === FLAGGED);
    this.codes[cell] = mark;
    // In a puzzle there is something to go on from the start, so a mark begins the game.
    if (this.neighbourhood) this.status = 'playing';
    return [cell];
  }

  #open(targets: number[]): number[] {
    if (!targets.length) return [];
    const clues = (this.#clues ??= this.#dealFrom(targets[0]));
    const { width, codes } = this;
    const opened: number[] = [];
    const open = (cell: number): void => {
      if (!this.canOpen(cell) || clues[cell] === MINE) return;
      codes[cell] = clues[cell];
      opened.push(cell);
    };
    targets.forEach(open);

    // The list is its own queue: cells pushed here are visited by the same loop.
    for (const cell of opened) {
      if (clues[cell] > 0) continue;
      if (this.neighbourhood) {
        neighbours(cell, this).forEach(open);
        continue;
      }
      // Not through `neighbours`, whose list for each of 65,025 cells would be most of the cost.
      const x = cell % width;
      const before = x ? 1 : 0;
      const after = x + 1 < width ? 1 : 0;
      const last = Math.min(cell + width, codes.length - 1);
      for (let middle = cell < width ? cell : cell - width; middle <= last; middle += width)
        for (let other = middle - before; other <= middle + after; other++) if (codes[other] < 0) open(other);
    }

    this.#clearLeft -= opened.length;
    this.hit = targets.find(cell => clues[cell] === MINE) ?? -1;
    this.status = this.hit >= 0 ? 'lost' : this.#clearLeft ? 'playing' : 'won';
    if (this.hit >= 0) opened.push(this.hit);
    return opened;
  }

  #dealFrom(first: number): Uint8Array {
    const layout = this.#deal(first);
    checkLayoutFits(layout, this);
    return clueNumbers(layout);
  }
}

export function sizeOf({ width, height, mined }: Layout): BoardSize {
  return { width, height, mines: mined.length };
}

export function checkLayoutFits(layout: Layout, size: BoardSize): void {
  const [found, wanted] = [sizeOf(layout), size].map(({ width, height, mines }) => `${width}×${height}/${mines}`);
  if (found !== wanted) refuse(`The layout is ${found}, but the game is ${wanted}.`);
}
