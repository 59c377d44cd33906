import { NEIGHBOURHOODS, type Neighbourhood } from '../rules/neighbourhoods.js';
import { HIDDEN, type PositionData } from '../rules/position.js';
import type { Shape } from '../rules/size.js';

/** What is known of a spot. Only `UNKNOWN` is odd, so that unknown neighbours can be counted by adding. */
/** Off the board; or open with no number, which tells as little. */
export const WALL = 0;
export const UNKNOWN = 1;
export const MINED = 2;
/** Proved clear, but its number has not been seen. */
export const SAFE = 4;
export const OPEN = 6;

/** Where a clue can be that shares two neighbours or more with another. Read backward, the lists give the opposite steps. */
interface Pairs {
  offsets: Int32Array;
  /** Which of the first clue's neighbours they share, as a bit for each side. */
  shared: Uint8Array;
}

function pairsOf(around: Int32Array): Pairs {
  const masks = new Map<number, number>();
  around.forEach((mine, side) =>
    around.forEach(theirs => masks.set(mine - theirs, (masks.get(mine - theirs) ?? 0) | (1 << side))),
  );
  const found = [...masks].filter(([offset, mask]) => offset && mask & (mask - 1)).sort(([a], [b]) => a - b);
  return { offsets: Int32Array.from(found, ([offset]) => offset), shared: Uint8Array.from(found, ([, mask]) => mask) };
}

/** A stack of spots that holds each at most once. */
export class SpotStack {
  size = 0;
  #spots: Int32Array;
  #held: Uint8Array;

  constructor(spots: number) {
    this.#spots = new Int32Array(spots);
    this.#held = new Uint8Array(spots);
  }

  push(spot: number): void {
    if (this.#held[spot]) return;
    this.#held[spot] = 1;
    this.#spots[this.size++] = spot;
  }

  get last(): number {
    return this.#spots[this.size - 1];
  }

  pop(): number {
    const spot = this.#spots[--this.size];
    this.#held[spot] = 0;
    return spot;
  }

  clear(): void {
    while (this.size) this.pop();
  }
}

/**
 * What logic has established about a board. It works on spots: the cells with a border of walls around them,
 * so that every cell has its neighbours at fixed offsets. Where rows are staggered, each second row starts one spot earlier.
 */
export class Knowledge implements Shape {
  readonly width: number;
  readonly height: number;
  readonly neighbourhood?: Neighbourhood;
  readonly stride: number;
  readonly pairs: Pairs;
  /** The spots of the first cell, and of the one after the last. */
  readonly first: number;
  readonly end: number;
  /** The offsets of a spot's neighbours. */
  readonly around: Int32Array;
  readonly state: Uint8Array;
  /** The mines that an open spot still needs among its unknown neighbours. Elsewhere, minus its known mines. */
  readonly need: Int8Array;
  /** How many neighbours of a spot are unknown. */
  readonly room: Int8Array;
  /** Spots that were proved safe. */
  readonly proved: SpotStack;
  /** Clues whose surroundings changed, yet which decide nothing alone. */
  readonly undecided: SpotStack;
  minesLeft = 0;
  unknown = 0;
  #pending: SpotStack;
  /** 1 where rows are staggered, or else 0. */
  #stagger: number;
  /** Of `state` and `room`. */
  #views: DataView[];

  constructor({ width, height, neighbourhood }: Shape) {
    this.width = width;
    this.height = height;
    this.neighbourhood = neighbourhood;
    const { steps, staggered } = NEIGHBOURHOODS[neighbourhood ?? 'square'];
    this.#stagger = staggered ? 1 : 0;
    // The wall is as thick as two clues that share a cell can be apart.
    const wall = 2 * Math.max(...steps.flat());
    const stride = (this.stride = width + wall + this.#stagger);
    const spots = stride * (height + 2 * wall) + wall;
    this.first = wall * stride + wall;
    this.end = this.startOfRow(height - 1) + width;
    this.around = Int32Array.from(steps, ([x, y]) => y * stride + x);
    this.pairs = pairsOf(this.around);
    this.state = new Uint8Array(spots);
    this.need = new Int8Array(spots);
    this.room = new Int8Array(spots);
    this.#views = [this.state, this.room].map(bytes => new DataView(bytes.buffer));
    this.proved = new SpotStack(spots);
    this.undecided = new SpotStack(spots);
    this.#pending = new SpotStack(spots);
  }

  startOfRow(row: number): number {
    return this.first + row * this.stride - (row >> 1) * this.#stagger;
  }

  spotOf(cell: number): number {
    return this.startOfRow(Math.floor(cell / this.width)) + (cell % this.width);
  }

  cellOf(spot: number): number {
    const row = Math.floor((2 * (spot - this.first)) / (2 * this.stride - this.#stagger));
    return row * this.width + spot - this.startOfRow(row);
  }

  /** Starts from what a player sees, with nothing deduced. */
  load({ codes, mines }: PositionData): void {
    const { state, need, around, width, height } = this;
    this.#restart(mines, 0);
    let unknown = 0;
    for (let y = 0, cell = 0; y < height; y++) {
      for (let spot = this.startOfRow(y), last = spot + width; spot < last; spot++, cell++) {
        const code = codes[cell];
        const covered = code >>> 31;
        state[spot] = code === HIDDEN ? WALL : OPEN - covered * (OPEN - UNKNOWN);
        need[spot] = code & (covered - 1);
        unknown += covered;
      }
    }
    this.unknown = unknown;

    // Four spots at a time, as the bytes of one number, since this is a large share of a count.
    const [states, rooms] = this.#views;
    for (let spot = this.first; spot < this.end; spot += 4) {
      let sum = 0;
      for (let side = 0; side < around.length; side++) sum += states.getInt32(spot + around[side], true) & 0x01010101;
      rooms.setInt32(spot, sum, true);
    }
    for (let spot = this.first; spot < this.end; spot++) this.recheck(spot);
  }

  /** Takes over what another knows of a board of this size, once that is settled. */
  copy(other: Knowledge): void {
    this.#restart(other.minesLeft, other.unknown);
    this.state.set(other.state);
    this.need.set(other.need);
    this.room.set(other.room);
  }

  /** Whether a spot is an open number with unknown neighbours. */
  isClue(spot: number): boolean {
    return this.state[spot] === OPEN && this.room[spot] > 0;
  }

  /** Records an unknown spot as `MINED` or `SAFE`. */
  mark(spot: number, state: number): void {
    this.state[spot] = state;
    if (state === SAFE) this.proved.push(spot);
    this.#account(spot, state === MINED ? 1 : 0, 1);
  }

  /** Undoes `mark`. */
  forget(spot: number): void {
    this.#account(spot, this.state[spot] === MINED ? -1 : 0, -1);
    this.state[spot] = UNKNOWN;
  }

  /** Records the number on a safe spot. */
  open(spot: number, number: number): void {
    this.state[spot] = number === HIDDEN ? WALL : OPEN;
    this.need[spot] += number;
    this.recheck(spot);
  }

  /** Has `settle` look at a spot, if it is a clue with anything left to say. */
  recheck(spot: number): void {
    if (this.state[spot] === OPEN && (this.need[spot] | this.room[spot]) !== 0) this.#pending.push(spot);
  }

  /** Marks the unknown neighbours of `clue` that `mask` picks, a bit for each offset. */
  markAround(clue: number, mask: number, state: number): void {
    for (let side = 0; side < this.around.length; side++) {
      const spot = clue + this.around[side];
      if ((mask >> side) & 1 && this.state[spot] === UNKNOWN) this.mark(spot, state);
    }
  }

  /** Draws every conclusion that a single clue allows. False if a clue cannot be met. */
  settle(): boolean {
    const pending = this.#pending;
    while (pending.size) {
      const clue = pending.pop();
      const need = this.need[clue];
      const room = this.room[clue];
      if (need < 0 || need > room) return false;
      if (need > 0 && need < room) this.undecided.push(clue);
      else if (room > 0) this.markAround(clue, 0xff, need ? MINED : SAFE);
    }
    return true;
  }

  #account(spot: number, mines: number, cells: number): void {
    const { around, need, room } = this;
    this.minesLeft -= mines;
    this.unknown -= cells;
    for (let side = 0; side < around.length; side++) {
      const other = spot + around[side];
      need[other] -= mines;
      room[other] -= cells;
      this.recheck(other);
    }
  }

  #restart(minesLeft: number, unknown: number): void {
    this.minesLeft = minesLeft;
    this.unknown = unknown;
    this.proved.clear();
    this.undecided.clear();
    this.#pending.clear();
  }
}
