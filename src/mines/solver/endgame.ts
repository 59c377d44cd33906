import { seededRandom } from '../../core/random.js';
import { OPEN, type Knowledge } from './knowledge.js';
import { tooComplex } from './limits.js';

const MINE = 9;

/** Lists every way to put `mines` on `spots` that meets the clues around them, as a flag for each spot. */
function listLayouts(
  knowledge: Knowledge,
  spots: number[],
  mines: number,
  spend: (work: number) => void,
): Uint8Array[] {
  const { around, state } = knowledge;
  const [need, room] = [knowledge.need.slice(), knowledge.room.slice()];
  const cluesOf = spots.map(spot => Array.from(around, offset => spot + offset).filter(other => state[other] === OPEN));
  const layout = new Uint8Array(spots.length);
  const layouts: Uint8Array[] = [];
  const fill = (index: number, left: number): void => {
    spend(16);
    if (left < 0 || left > spots.length - index) return;
    if (index === spots.length) return void layouts.push(layout.slice());
    for (let mine = 0; mine <= 1; mine++) {
      let fits = true;
      for (const clue of cluesOf[index]) if ((need[clue] -= mine) > --room[clue] || need[clue] < 0) fits = false;
      layout[index] = mine;
      if (fits) fill(index + 1, left - mine);
      for (const clue of cluesOf[index]) {
        need[clue] += mine;
        room[clue]++;
      }
    }
  };
  fill(0, mines);
  return layouts;
}

/** Perfect play over a small set of layouts: the number of them that the best strategy wins. */
class Search {
  /** By cell, then layout: what opening the cell shows. */
  #shows: Uint8Array[];
  /** A random number for each layout. Their sum names a set. */
  #tags: Float64Array;
  #known = new Map<number, number>();
  #spend: (work: number) => void;
  /** The first move of the strategy that was worked out last. */
  move = 0;

  constructor(shows: Uint8Array[], spend: (work: number) => void) {
    const random = seededRandom('endgame');
    this.#shows = shows;
    this.#spend = spend;
    this.#tags = Float64Array.from(shows[0], () => random(1 << 19) * 2 ** 19 + random(1 << 19));
  }

  wins(layouts: number[], cells: number[]): number {
    if (layouts.length === 1) return 1;
    let tag = 0;
    for (const layout of layouts) tag += this.#tags[layout];
    let wins = this.#known.get(tag);
    if (wins === undefined) this.#known.set(tag, (wins = this.#solve(layouts, cells)));
    return wins;
  }

  #solve(layouts: number[], cells: number[]): number {
    this.#spend(layouts.length * cells.length + 200);
    const telling: number[] = [];
    const clearIn: number[] = [];
    let free = -1;
    let fallback = -1;
    for (const cell of cells) {
      const shows = this.#shows[cell];
      let seen = 0;
      let clear = 0;
      for (const layout of layouts) {
        seen |= 1 << shows[layout];
        if (shows[layout] !== MINE) clear++;
      }
      const numbers = seen & ~(1 << MINE);
      if (clear > 0 && clear < layouts.length) fallback = cell;
      // A cell that can show only one number teaches nothing, so it can wait.
      if (!(numbers & (numbers - 1))) continue;
      telling.push(cell);
      clearIn[cell] = clear;
      if (clear === layouts.length) free = cell;
    }
    let best = 1;
    let move = fallback;
    for (const cell of free < 0 ? [...telling].sort((a, b) => clearIn[b] - clearIn[a]) : [free]) {
      let bound = clearIn[cell];
      if (bound <= best) break;
      for (const part of this.#split(layouts, cell)) {
        bound -= part.length - this.wins(part, telling);
        if (bound <= best) break;
      }
      if (bound > best) [best, move] = [bound, cell];
    }
    this.move = move;
    return best;
  }

  #split(layouts: number[], cell: number): number[][] {
    const parts: number[][] = [];
    for (const layout of layouts)
      if (this.#shows[cell][layout] !== MINE) (parts[this.#shows[cell][layout]] ??= []).push(layout);
    return parts.filter(Boolean);
  }
}

/** The spot that wins most often, among `spots` that hold `mines` and border no other unknown spot. */
export function solveEndgame(knowledge: Knowledge, spots: number[], mines: number, maxWork: number): number {
  let work = 0;
  const spend = (more: number): void => {
    if ((work += more) > maxWork) throw tooComplex();
  };
  const layouts = listLayouts(knowledge, spots, mines, spend);
  spend(8 * layouts.length * spots.length);
  const indexOf = new Map(spots.map((spot, index) => [spot, index]));
  const shows = spots.map((spot, index) => {
    const others = Array.from(knowledge.around).flatMap(offset => indexOf.get(spot + offset) ?? []);
    const numbers = new Uint8Array(layouts.length);
    layouts.forEach((layout, at) => {
      if (layout[index]) numbers[at] = MINE;
      else for (const other of others) numbers[at] += layout[other];
    });
    return numbers;
  });
  const search = new Search(shows, spend);
  search.wins([...layouts.keys()], [...spots.keys()]);
  return spots[search.move];
}
