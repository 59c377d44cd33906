import type { PositionData } from '../rules/position.js';
import { neighbours } from '../rules/size.js';
import type { Step } from '../solver/prover.js';

/** Supposing the opposite of a conclusion about `cell`, and following single clues, breaks the clue `broken`. */
interface Supposition {
  cell: number;
  mine: boolean;
  broken: number;
  tooMany: boolean;
}

/** Why a step holds. `shared` are the undecided cells that the reasoning is about. */
export type Reason = { shared: number[] } & (
  | { kind: 'single'; clue: number; need: number }
  /** `lesser` allows `limit` mines in the shared cells, and `greater` needs `need`. */
  | { kind: 'pair'; lesser: number; greater: number; limit: number; need: number }
  | { kind: 'chain'; supposition?: Supposition }
  /** `usesAll`: the clues need every one of the mines that are `left`. */
  | { kind: 'count'; left: number; usesAll: boolean }
);

export interface ReasonedStep extends Step {
  reason: Reason;
}

/** A position, and for some of its covered cells whether they are mines. */
class Findings {
  #position: PositionData;
  #isMine: Map<number, boolean>;

  constructor(position: PositionData, isMine = new Map<number, boolean>()) {
    this.#position = position;
    this.#isMine = isMine;
  }

  get minesLeft(): number {
    return this.#position.mines - [...this.#isMine.values()].filter(Boolean).length;
  }

  copy(): Findings {
    return new Findings(this.#position, new Map(this.#isMine));
  }

  mark(cells: number[], mine: boolean): void {
    for (const cell of cells) this.#isMine.set(cell, mine);
  }

  undecidedAround(...clues: number[]): number[] {
    const around = new Set(clues.flatMap(clue => neighbours(clue, this.#position)));
    return [...around].filter(cell => this.#position.codes[cell] < 0 && !this.#isMine.has(cell));
  }

  needOf(clue: number): number {
    return this.#position.codes[clue] - neighbours(clue, this.#position).filter(cell => this.#isMine.get(cell)).length;
  }
}

function pairReason(clues: number[], known: Findings): Reason {
  const [lesser, greater] = [...clues].sort(
    (a, b) => known.needOf(a) - known.needOf(b) || known.undecidedAround(a).length - known.undecidedAround(b).length,
  );
  const shared = known.undecidedAround(lesser).filter(cell => known.undecidedAround(greater).includes(cell));
  return { kind: 'pair', shared, lesser, greater, limit: known.needOf(lesser), need: known.needOf(greater) };
}

function suppose(cell: number, mine: boolean, clues: number[], known: Findings): Supposition | undefined {
  const supposed = known.copy();
  supposed.mark([cell], mine);
  for (let goesOn = true; goesOn;) {
    goesOn = false;
    for (const clue of clues) {
      const [need, room] = [supposed.needOf(clue), supposed.undecidedAround(clue)];
      if (need < 0 || need > room.length) return { cell, mine, broken: clue, tooMany: need < 0 };
      if (!room.length || (need > 0 && need < room.length)) continue;
      supposed.mark(room, need > 0);
      goesOn = true;
    }
  }
  return undefined;
}

function reasonFor({ clues, usesMineCount, safe, mined }: Step, known: Findings): Reason {
  const shared = known.undecidedAround(...clues);
  if (usesMineCount)
    return { kind: 'count', shared, left: known.minesLeft, usesAll: safe.some(cell => !shared.includes(cell)) };
  if (clues.length === 1) return { kind: 'single', shared: [], clue: clues[0], need: known.needOf(clues[0]) };
  if (clues.length === 2) return pairReason(clues, known);
  for (const cell of [...safe, ...mined]) {
    const supposition = suppose(cell, safe.includes(cell), clues, known);
    if (supposition) return { kind: 'chain', shared, supposition };
  }
  return { kind: 'chain', shared };
}

/** The steps of a proof, each with its reason in the light of the steps before it. */
export function withReasons(position: PositionData, steps: Step[]): ReasonedStep[] {
  const known = new Findings(position);
  return steps.map(step => {
    const reason = reasonFor(step, known);
    known.mark(step.safe, false);
    known.mark(step.mined, true);
    return { ...step, reason };
  });
}
