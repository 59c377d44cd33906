import type { PositionData } from '../rules/position.js';
import { chooseGuess } from './guess.js';
import { unlessTooComplex } from './limits.js';
import { knownOdds } from './odds.js';
import { Prover } from './prover.js';
import { withWorkbench, type Workbench } from './workbench.js';

/** Past this much work, a conflict is given with whatever spare clues it still has. */
const SHRINKING_WORK = 50_000_000;

/** Clues that no layout can meet, by themselves or with the number of mines. */
export interface Conflict {
  clues: number[];
  usesMineCount: boolean;
}

/** `guess` is the best one, where no cell is safe. */
export type Analysis = { odds: Float64Array; guess?: number } | { conflict: Conflict };

function findConflict({ knowledge, census }: Workbench, position: PositionData): Conflict {
  knowledge.load(position);
  const greedy = [...position.codes.keys()].filter(
    cell => position.codes[cell] > knowledge.room[knowledge.spotOf(cell)],
  );
  if (greedy.length) return { clues: greedy, usesMineCount: false };
  let clues = new Prover(knowledge, census).allClues();
  const usesMineCount = census.take(knowledge, clues, false);
  // Runs of clues are dropped for as long as the rest still conflict, in ever shorter runs.
  for (let run = Math.ceil(clues.length / 2), work = 0; run >= 1; run >>= 1) {
    for (let end = clues.length; end > 0 && work < SHRINKING_WORK; end -= run) {
      const fewer = clues.toSpliced(Math.max(0, end - run), Math.min(run, end));
      if (!census.take(knowledge, fewer, usesMineCount)) clues = fewer;
      work += census.work;
    }
  }
  return { clues: clues.map(spot => knowledge.cellOf(spot)), usesMineCount };
}

/** All that can be said of a position that someone has set up, which may be one that no layout fits. */
export function analyse(position: PositionData): Analysis {
  const found = withWorkbench(position, (bench): Analysis => {
    bench.knowledge.load(position);
    const fits = bench.knowledge.settle() && bench.census.take(bench.knowledge);
    return fits ? { odds: knownOdds(bench) } : { conflict: findConflict(bench, position) };
  });
  if ('conflict' in found || Number.isNaN(position.mines)) return found;
  const risks = found.odds.filter((_, cell) => position.codes[cell] < 0);
  return risks.includes(0) || risks.every(odds => odds === 1) ? found : { ...found, guess: chooseGuess(position).cell };
}

/** Numbers that no layout can meet. Undefined if one does, or that is too tangled to tell. */
export const conflictIn = (position: PositionData): number[] | undefined =>
  unlessTooComplex(() =>
    withWorkbench(position, bench => {
      bench.knowledge.load(position);
      if (bench.knowledge.settle() && bench.census.take(bench.knowledge, undefined, true, 1_000_000)) return undefined;
      return findConflict(bench, position).clues;
    }),
  );
