// What one clue or a few side by side give at a glance, under the names that players use.
import { UNKNOWN } from '../solver/knowledge.js';
import type { Prover } from '../solver/prover.js';
import type { Contradiction, ExplanationStep, Grounds, Technique } from './explanation.js';

const LINES: [Technique, number[]][] = [
  ['1-2-1', [1, 2, 1]],
  ['1-2-2-1', [1, 2, 2, 1]],
];

export function groundsOf<Name extends Technique>(
  prover: Prover,
  technique: Name,
  clues: number[],
): Grounds & { technique: Name } {
  const { need, minesLeft } = prover.knowledge;
  return {
    technique,
    clues,
    needs: clues.map(clue => need[clue]),
    ...(technique === 'count' && { minesLeft }),
    areas: clues.map(clue => prover.unknownAround(clue)),
  };
}

export const without = (spots: number[], others: number[]): number[] => spots.filter(spot => !others.includes(spot));

export function singleStep(prover: Prover, clue: number): ExplanationStep | undefined {
  const step = prover.prove([clue]);
  if (!step) return undefined;
  const { clues, safe, mined } = step;
  const [need, area] = [mined.length, mined.length ? mined : safe];
  return { technique: 'single', clues, needs: [need], areas: [area], safe, mined };
}

export function brokenClue(prover: Prover, clue: number): Contradiction | undefined {
  const [need, room] = [prover.knowledge.need[clue], prover.knowledge.room[clue]];
  return need < 0 || need > room ? { ...groundsOf(prover, 'single', [clue]), tooMany: need < 0 } : undefined;
}

/** How many more mines `greater` needs than `lesser` and the cells that it has to itself can give it. */
function shortfall(prover: Prover, lesser: number, greater: number): number {
  const { need, around, state } = prover.knowledge;
  let own = 0;
  for (let side = 0; side < around.length; side++)
    if (state[greater + around[side]] === UNKNOWN && !around.includes(greater + around[side] - lesser)) own++;
  return need[greater] - need[lesser] - own;
}

export function brokenPair(prover: Prover, a: number, b: number): Contradiction | undefined {
  const clues = shortfall(prover, a, b) > 0 ? [a, b] : shortfall(prover, b, a) > 0 && [b, a];
  return clues ? { ...groundsOf(prover, 'pair', clues), tooMany: false } : undefined;
}

/** The offset that is square to the one between two clues, if they are side by side. */
function across({ knowledge: { stride } }: Prover, a: number, b: number): number | undefined {
  const along = Math.abs(a - b);
  return along === 1 ? stride : along === stride ? 1 : undefined;
}

/** The named patterns are shapes of the usual neighbourhood. */
function nameOfPair(prover: Prover, { clues: [a, b], needs, areas }: Grounds): Technique {
  if ((prover.knowledge.neighbourhood ?? 'square') !== 'square') return 'pair';
  const side = across(prover, a, b);
  const isWalledIn = side !== undefined && areas[0].includes(b - side) && areas[0].includes(b + side);
  if (needs[0] === needs[1] && isWalledIn) return 'hole';
  return needs[0] === 1 && needs[1] <= 2 ? (needs[1] === 1 ? '1-1' : '1-2') : 'pair';
}

/** The first clue is the one that needs fewer mines; or, if they need the same, the one whose cells are all shared. */
export function pairStep(prover: Prover, a: number, b: number): ExplanationStep | undefined {
  const { need } = prover.knowledge;
  const [lesser, greater] = shortfall(prover, a, b) === 0 ? [a, b] : [b, a];
  if (shortfall(prover, lesser, greater) !== 0) return undefined;
  const [lessers, greaters] = [prover.unknownAround(lesser), prover.unknownAround(greater)];
  const [safe, mined] = [without(lessers, greaters), without(greaters, lessers)];
  if (!safe.length && !mined.length) return undefined;
  const grounds = groundsOf(prover, 'pair', need[lesser] === need[greater] ? [greater, lesser] : [lesser, greater]);
  return { ...grounds, technique: nameOfPair(prover, grounds), safe, mined };
}

/** The 1-2-1 or 1-2-2-1 that a 1-2 is the end of: a straight line of clues along one wall of covered cells. */
export function lineAround(prover: Prover, { technique, clues: [one, two] }: Grounds): ExplanationStep | undefined {
  const { knowledge } = prover;
  const side = technique === '1-2' ? across(prover, one, two) : undefined;
  if (side === undefined) return undefined;
  const along = two - one;
  const faces = (clue: number, wall: number): boolean =>
    knowledge.room[clue] === 3 &&
    !without([clue + wall - along, clue + wall, clue + wall + along], prover.unknownAround(clue)).length;
  for (const [name, needs] of LINES) {
    const clues = needs.map((_, index) => one + index * along).sort((a, b) => a - b);
    if (!clues.every((clue, index) => knowledge.isClue(clue) && knowledge.need[clue] === needs[index])) continue;
    if (![side, -side].some(wall => clues.slice(1, -1).every(clue => faces(clue, wall)))) continue;
    const { safe, mined } = prover.prove(clues)!;
    return { ...groundsOf(prover, name, clues), safe, mined };
  }
  return undefined;
}
