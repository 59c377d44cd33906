import type { Census } from './census.js';
import { MINED, SAFE, UNKNOWN, type Knowledge } from './knowledge.js';

/** One deduction. Inside the solver its numbers are spots; in a hint, cells. */
export interface Step {
  /** The open cells that it rests on. */
  clues: number[];
  usesMineCount: boolean;
  safe: number[];
  mined: number[];
}

export type Conclusion = Pick<Step, 'safe' | 'mined'>;

export const spotsOf = ({ safe, mined }: Conclusion): number[] => [...safe, ...mined];

/** Answers what a few clues prove, given what is known so far. */
export class Prover {
  /** The cost of all the counts so far. */
  work = 0;

  constructor(
    readonly knowledge: Knowledge,
    readonly census: Census,
  ) {}

  unknownAround(spot: number): number[] {
    const { around, state } = this.knowledge;
    const spots: number[] = [];
    for (const offset of around) if (state[spot + offset] === UNKNOWN) spots.push(spot + offset);
    return spots;
  }

  cluesAround(spot: number): number[] {
    const clues: number[] = [];
    for (const offset of this.knowledge.around) if (this.knowledge.isClue(spot + offset)) clues.push(spot + offset);
    return clues;
  }

  /** The clues that share an unknown spot with `clue`. */
  linkedTo(clue: number): number[] {
    const { knowledge } = this;
    const { around, state } = knowledge;
    const linked: number[] = [];
    for (let side = 0; side < around.length; side++) {
      const spot = clue + around[side];
      if (state[spot] !== UNKNOWN) continue;
      for (let back = 0; back < around.length; back++) {
        const other = spot + around[back];
        if (other !== clue && knowledge.isClue(other) && !linked.includes(other)) linked.push(other);
      }
    }
    return linked;
  }

  spotsWhere(test: (spot: number) => boolean): number[] {
    const spots: number[] = [];
    for (let spot = this.knowledge.first; spot < this.knowledge.end; spot++) if (test(spot)) spots.push(spot);
    return spots;
  }

  allClues(): number[] {
    return this.spotsWhere(spot => this.knowledge.isClue(spot));
  }

  /** All that the clues prove together, or undefined if that is nothing. */
  prove(clues: number[], usesMineCount = false): Step | undefined {
    const { knowledge, census } = this;
    if (clues.length === 1 && !usesMineCount) {
      const [need, room] = [knowledge.need[clues[0]], knowledge.room[clues[0]]];
      if (!room || (need > 0 && need < room)) return undefined;
      const spots = this.unknownAround(clues[0]);
      return { clues, usesMineCount, safe: need ? [] : spots, mined: need ? spots : [] };
    }
    census.take(
      knowledge,
      clues.filter(clue => knowledge.isClue(clue)),
      usesMineCount,
    );
    this.work += census.work;
    const { spots, spotCount } = census.frontier;
    const step: Step = { clues, usesMineCount, safe: [], mined: [] };
    for (const spot of usesMineCount
      ? this.spotsWhere(spot => knowledge.state[spot] === UNKNOWN)
      : spots.subarray(0, spotCount)) {
      const odds = census.oddsOf(knowledge, spot);
      if (odds === 0 || odds === 1) (odds ? step.mined : step.safe).push(spot);
    }
    return step.safe.length || step.mined.length ? step : undefined;
  }

  /** Takes a step's conclusions as known. */
  accept({ safe, mined }: Conclusion): void {
    for (const spot of safe) this.knowledge.mark(spot, SAFE);
    for (const spot of mined) this.knowledge.mark(spot, MINED);
  }

  retract({ safe, mined }: Conclusion): void {
    for (const spot of [...safe, ...mined]) this.knowledge.forget(spot);
  }

  /** A step that decides `target` from some of `clues`, none of which it could do without. Later clues go first. */
  shrink(clues: number[], usesMineCount: boolean, target: number): Step {
    const proves = (some: number[]): boolean => {
      const step = this.prove(some, usesMineCount);
      return step !== undefined && spotsOf(step).includes(target);
    };
    let length = 4;
    while (length < clues.length && !proves(clues.slice(0, length))) length *= 2;
    let kept = clues.slice(0, length);
    for (let run = Math.max(1, kept.length >> 2); run >= 1; run >>= 1) {
      for (let end = kept.length; end > 0; end -= run) {
        const fewer = [...kept.slice(0, Math.max(0, end - run)), ...kept.slice(end)];
        if (proves(fewer)) kept = fewer;
      }
    }
    return this.prove(kept, usesMineCount)!;
  }
}
