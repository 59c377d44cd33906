// A way to clear a known board is settled by the numbers that it chords. It costs a click for each of them, one for each mine
// beside any, one to enter each group of them, and one for each unit of 3BV that none opens.
import { unitsOf } from '../review/measures.js';
import { clueNumbers, MINE, type Layout } from '../rules/layout.js';
import { neighbours } from '../rules/size.js';

/** A search that has gone this far without meeting another takes them for apart. Only a vast board comes to that. */
const LONGEST_SEARCH = 300;

/** Numbers to chord, with what they cost. Its nodes are the cells, and after them the openings, which join the numbers on their shores. */
export class ChordSet {
  /** The cells that can be chorded. */
  readonly numbers: number[] = [];
  /** By node: whether it is chorded. An opening always lets a way through. */
  readonly has: Uint8Array;
  cost: number;
  work = 0;
  /** By cell: the mines beside it, and the units that are open once it is chorded. */
  #mines: number[][] = [];
  #units: number[][] = [];
  #links: number[][];
  /** How many chords need each mine, and open each unit. */
  #needs: Uint8Array;
  #openers: Int32Array;
  #marks: Int32Array;
  #mark = 0;

  constructor(layout: Layout) {
    const [clues, units] = [clueNumbers(layout), unitsOf(layout)];
    const unitOf = new Map(units.flatMap((cells, unit) => cells.map(cell => [cell, unit])));
    const isNumber = (cell: number): boolean => clues[cell] > 0 && clues[cell] !== MINE;
    this.#links = Array.from({ length: clues.length + units.length }, () => []);
    for (const cell of clues.keys()) {
      const around = isNumber(cell) ? neighbours(cell, layout) : [];
      if (around.length) this.numbers.push(cell);
      this.#mines.push(around.filter(other => clues[other] === MINE));
      this.#units.push([...new Set([cell, ...around].flatMap(other => unitOf.get(other) ?? []))]);
      const openings = new Set(around.flatMap(other => (clues[other] ? [] : clues.length + unitOf.get(other)!)));
      this.#links[cell] = [...around.filter(isNumber), ...openings];
      for (const opening of openings) this.#links[opening].push(cell);
    }
    this.has = new Uint8Array(this.#links.length).fill(1, clues.length);
    this.#needs = new Uint8Array(clues.length);
    this.#openers = new Int32Array(units.length);
    this.#marks = new Int32Array(this.#links.length);
    this.cost = units.length;
  }

  /** Puts a number in or takes it out, unless that adds more than `allowed` to the cost. */
  toggle(cell: number, allowed: number): void {
    const held = this.has[cell];
    const sign = held ? -1 : 1;
    // What it costs to have it, as if it joined no group.
    let price = 2;
    for (const mine of this.#mines[cell]) if (this.#needs[mine] === held) price++;
    for (const unit of this.#units[cell]) if (this.#openers[unit] === held) price--;
    const touched = this.#links[cell].filter(
      node => this.has[node] && (node < this.#needs.length || this.#openers[node - this.#needs.length] > held),
    );
    this.work += 8;
    // It joins at least one group if it touches any, and at most as many as it touches.
    if (sign * (price - (held ? Math.min(1, touched.length) : touched.length)) > allowed) return;
    this.has[cell] = 0;
    const change = sign * (price - this.#groupsAmong(touched));
    this.has[cell] = change > allowed ? held : 1 - held;
    if (change > allowed) return;
    this.cost += change;
    for (const mine of this.#mines[cell]) this.#needs[mine] += sign;
    for (const unit of this.#units[cell]) this.#openers[unit] += sign;
  }

  /** Searches from all of them at once, so that it stops when they have met, or all but one have run out. */
  #groupsAmong(nodes: number[]): number {
    if (nodes.length < 2) return nodes.length;
    const [marks, first] = [this.#marks, this.#mark + 1];
    this.#mark += nodes.length;
    const [queue, leaders, waiting] = [[...nodes], nodes.map((_, at) => at), nodes.map(() => 1)];
    nodes.forEach((node, at) => (marks[node] = first + at));
    let [groups, growing] = [nodes.length, nodes.length];
    for (let next = 0; growing > 1 && next < LONGEST_SEARCH; next++) {
      const own = leaders[marks[queue[next]] - first];
      for (const other of this.#links[queue[next]]) {
        this.work++;
        if (!this.has[other]) continue;
        if (marks[other] < first) {
          marks[other] = first + own;
          waiting[own]++;
          queue.push(other);
        }
        const met = leaders[marks[other] - first];
        if (met === own) continue;
        for (let at = 0; at < leaders.length; at++) if (leaders[at] === met) leaders[at] = own;
        waiting[own] += waiting[met];
        groups--;
        growing--;
      }
      if (!--waiting[own]) growing--;
    }
    return groups;
  }
}
