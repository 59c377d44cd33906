import { Minefield, sizeOf } from '../rules/field.js';
import { checkLayout, clueNumbers, MINE, type Layout } from '../rules/layout.js';
import { COVERED } from '../rules/position.js';
import { neighbours } from '../rules/size.js';
import { unitsOf } from './measures.js';

/** A player who knows the mines, and always makes the chord that saves the most clicks. */
class GreedyPlayer {
  clicks = 0;
  chords: number[] = [];
  #layout: Layout;
  #field: Minefield;
  #numbers: Uint8Array;
  /** By cell, the unit of 3BV that opening it solves, or −1. */
  #unitOf: Int32Array;
  /** By column and row, the clicks that a chord there would save. Ties go to the first by columns. */
  #premiums: Int8Array[];
  #bestInColumn: Int8Array;

  constructor(layout: Layout) {
    const { width, height } = (this.#layout = layout);
    this.#field = new Minefield(sizeOf(layout), () => layout);
    this.#numbers = clueNumbers(layout);
    this.#unitOf = new Int32Array(width * height).fill(-1);
    unitsOf(layout).forEach((cells, unit) => cells.forEach(cell => (this.#unitOf[cell] = unit)));
    this.#premiums = Array.from({ length: width }, () => new Int8Array(height));
    this.#bestInColumn = new Int8Array(width);
    this.#reassess([...this.#numbers.keys()]);
  }

  play(): void {
    const [field, { width, height }] = [this.#field, this.#layout];
    const cellAt = (place: number): number => (place % height) * width + Math.floor(place / height);
    for (let place = 0; field.status !== 'won';) {
      const best = Math.max(...this.#bestInColumn);
      const column = this.#bestInColumn.indexOf(best);
      if (best >= 0) this.#chordOn(this.#premiums[column].indexOf(best) * width + column);
      else {
        while (this.#unitOf[cellAt(place)] < 0 || field.codes[cellAt(place)] >= 0) place++;
        this.#click([['reveal', cellAt(place)]]);
      }
    }
  }

  #unflaggedMinesAround(cell: number): number[] {
    return neighbours(cell, this.#layout).filter(
      other => this.#numbers[other] === MINE && this.#field.codes[other] === COVERED,
    );
  }

  #chordOn(cell: number): void {
    this.chords.push(cell);
    const flags = this.#unflaggedMinesAround(cell).map(mine => ['flag', mine] as const);
    this.#click([...(this.#field.codes[cell] < 0 ? [['reveal', cell] as const] : []), ...flags, ['chord', cell]]);
  }

  #click(moves: (readonly [type: string, cell: number])[]): void {
    const changed = moves.flatMap(move => this.#field.apply(...move));
    this.clicks += moves.length;
    this.#reassess([...new Set(changed.flatMap(cell => [cell, ...neighbours(cell, this.#layout)]))]);
  }

  #premiumOf(cell: number): number {
    const { codes } = this.#field;
    if (this.#numbers[cell] === MINE) return -1;
    const unsolved = [cell, ...neighbours(cell, this.#layout)].filter(
      other => this.#unitOf[other] >= 0 && codes[other] < 0,
    );
    const clicks = this.#unflaggedMinesAround(cell).length + (codes[cell] < 0 ? 2 : 1);
    return new Set(unsolved.map(other => this.#unitOf[other])).size - clicks;
  }

  #reassess(cells: number[]): void {
    const { width } = this.#layout;
    for (const cell of cells) this.#premiums[cell % width][Math.floor(cell / width)] = this.#premiumOf(cell);
    for (const column of new Set(cells.map(cell => cell % width)))
      this.#bestInColumn[column] = Math.max(...this.#premiums[column]);
  }
}

export function playGreedily(layout: Layout): { clicks: number; chords: number[] } {
  const player = new GreedyPlayer(layout);
  player.play();
  return player;
}

/** Greedy ZiNi: an estimate of the fewest clicks that clear a layout, with flags and chords. */
export function zini(layout: Layout): number {
  return playGreedily(checkLayout(layout)).clicks;
}
