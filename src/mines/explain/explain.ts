import { fields, refuse } from '../../core/checks.js';
import { anyPositionData } from '../rules/position-data.js';
import {
  BEYOND,
  COVERED,
  FLAGGED,
  withCodes,
  type Position,
  type PositionData,
  type PuzzlePosition,
} from '../rules/position.js';
import { checkCell, distanceBetween } from '../rules/size.js';
import { chooseGuess } from '../solver/guess.js';
import { MINED, UNKNOWN, type Knowledge } from '../solver/knowledge.js';
import { tooComplex, unlessTooComplex } from '../solver/limits.js';
import { oddsByCell } from '../solver/odds.js';
import { deduceFromPair } from '../solver/pairs.js';
import { Prover } from '../solver/prover.js';
import { survey, withWorkbench, type Workbench } from '../solver/workbench.js';
import { inCells, type Explanation } from './explanation.js';
import { Search } from './search.js';
import { guessUncounted } from '../solver/uncounted.js';

export interface ExplainOptions {
  /** A covered cell to explain, in place of the simplest safe one. */
  cell?: number;
  /** Among safe cells that are as simple to find, the one closest to this cell is chosen. */
  near?: number;
}

/** What single clues and pairs are sure of, as odds. The rest are not a number. */
function plainOdds(knowledge: Knowledge, position: PositionData): Float64Array {
  knowledge.load(position);
  do knowledge.settle();
  while (deduceFromPair(knowledge));
  return Float64Array.from(position.codes, (_, cell) => {
    const state = knowledge.state[knowledge.spotOf(cell)];
    return state === UNKNOWN ? NaN : Number(state === MINED);
  });
}

/** A position that is too tangled to count as a whole may still have a simple step. */
const oddsOf = (bench: Workbench, position: PositionData): Float64Array =>
  unlessTooComplex(() => (survey(bench, position), oddsByCell(bench))) ?? plainOdds(bench.knowledge, position);

function explainOn(bench: Workbench, position: PositionData, { cell, near }: ExplainOptions): Explanation {
  const { knowledge, census } = bench;
  const odds = oddsOf(bench, position);
  const covered = [...odds.keys()].filter(each => position.codes[each] < 0);
  const flags = covered.filter(each => position.codes[each] === FLAGGED);
  const provedFlags = flags.filter(each => odds[each] === 1);
  const safe = (cells: number[]): number[] => cells.filter(each => odds[each] === 0 && position.codes[each] !== BEYOND);
  const wanted = cell === undefined ? ([safe(flags), safe(covered)].find(cells => cells.length) ?? []) : [cell];
  if (Number.isNaN(odds[wanted[0]]) || (!wanted.length && odds.includes(NaN))) throw tooComplex();
  const isCounted = !Number.isNaN(position.mines);
  if (!wanted.length) {
    const guess = isCounted ? chooseGuess(position) : { ...guessUncounted(bench, position, odds), odds: NaN };
    return { kind: 'guess', ...guess, steps: [], provedFlags };
  }
  const chance = isCounted || !(odds[wanted[0]] % 1) ? odds[wanted[0]] : NaN;
  const kind = chance === 0 ? 'safe' : chance === 1 ? 'mine' : 'guess';
  if (kind === 'guess' || provedFlags.includes(wanted[0]))
    return { kind, cell: wanted[0], steps: [], odds: chance, provedFlags };

  knowledge.load(position);
  for (const flag of provedFlags) knowledge.mark(knowledge.spotOf(flag), MINED);
  const cellOf = (spot: number): number => knowledge.cellOf(spot);
  const { target, steps } = new Search(new Prover(knowledge, census), {
    spots: new Set(wanted.map(each => knowledge.spotOf(each))),
    distanceTo: spot => distanceBetween(cellOf(spot), cell ?? near ?? 0, position),
  }).simplestWay();
  return { kind, cell: cellOf(target), steps: steps.map(step => inCells(step, cellOf)), odds: chance, provedFlags };
}

export function explainData({ position, ...options }: { position: PositionData } & ExplainOptions): Explanation {
  return withWorkbench(position, bench => explainOn(bench, position, options));
}

/** As `explainData`, but a proved flag is given its reasons too. They rest only on flags that can be proved without it. */
export function explainAnyCell({ position, cell }: { position: PositionData; cell: number }): Explanation {
  const answer = explainData({ position, cell });
  if (!answer.provedFlags.includes(cell)) return answer;
  const keeping = (flags: Set<number>): Explanation => {
    const codes = position.codes.map((code, each) => (code === FLAGGED && !flags.has(each) ? COVERED : code));
    return explainData({ position: withCodes(position, codes), cell });
  };
  return keeping(
    new Set(
      keeping(new Set())
        .steps.slice(0, -1)
        .flatMap(step => step.mined),
    ),
  );
}

/**
 * The simplest way to a safe cell, or why `cell` is what it is. It starts from the flags that logic proves, and a flag
 * that logic disproves comes before any other safe cell.
 */
export function explain(position: Position | PuzzlePosition, options: ExplainOptions = {}): Explanation {
  const data = anyPositionData(position);
  const given = fields('options', options);
  const [cell, near] = ['cell', 'near'].map(name =>
    given[name] === undefined ? undefined : checkCell(name, given[name], data),
  );
  if (cell !== undefined && data.codes[cell] >= 0) refuse(`Cell ${cell} is open already.`);
  return explainData({ position: data, cell, near });
}
