// Cuts a way to a conclusion down to what it needs, and then works each step out as the player will meet it.
import { UNKNOWN } from '../solver/knowledge.js';
import { spotsOf, type Conclusion, type Prover } from '../solver/prover.js';
import type { ExplanationStep } from './explanation.js';
import { argue } from './hard-steps.js';
import { lineAround, pairStep, singleStep } from './patterns.js';

/** Trimming replays the steps once for each, which a longer way cannot afford. */
const MAX_TRIMMED_STEPS = 200;

const isLine = ({ technique }: ExplanationStep): boolean => technique === '1-2-1' || technique === '1-2-2-1';

const isHard = ({ technique, clues }: ExplanationStep): boolean =>
  technique === 'count' || (technique === 'chain' && clues.length > 2);

/** Takes what `work` makes of each step in turn, until `target` is decided. Undefined if it never is. */
function replay<Worked extends Conclusion>(
  prover: Prover,
  steps: ExplanationStep[],
  target: number,
  work: (step: ExplanationStep) => Iterable<Worked | undefined>,
): Worked[] | undefined {
  const worked: Worked[] = [];
  const isReached = (): boolean => prover.knowledge.state[target] !== UNKNOWN;
  for (const step of steps) {
    for (const each of isReached() ? [] : work(step)) {
      if (!each || isReached()) continue;
      worked.push(each);
      prover.accept(each);
    }
  }
  const reached = isReached();
  for (const each of worked) prover.retract(each);
  return reached ? worked : undefined;
}

/** What a step's clues prove now. A hard step is an argument for its own spots, and claims no others. */
function conclude(prover: Prover, step: ExplanationStep): Conclusion | undefined {
  const proved = prover.prove(step.clues, step.technique === 'count');
  if (!proved || !isHard(step)) return proved;
  const claimed = new Set(spotsOf(step));
  return { safe: proved.safe.filter(spot => claimed.has(spot)), mined: proved.mined.filter(spot => claimed.has(spot)) };
}

/** The step as it reads now. Each part is worked out after the one before has been taken. */
function* reword(prover: Prover, step: ExplanationStep, target: number): Iterable<ExplanationStep | undefined> {
  const { clues, technique } = step;
  if (isHard(step)) {
    const proved = conclude(prover, step);
    const spots = proved ? spotsOf(proved) : [];
    const spot = spots.includes(target) ? target : spots[0];
    if (spots.length)
      yield argue(prover, { spot, mine: proved!.mined.includes(spot), usesMineCount: technique === 'count' }, clues);
    return;
  }
  // A line is found again from its 1-2. Two clues may by now be two singles, in either order.
  const [a, b] = clues;
  if (b !== undefined) for (const clue of [a, b]) yield singleStep(prover, clue);
  yield singleStep(prover, a);
  const pair = b === undefined ? undefined : pairStep(prover, a, b);
  yield pair && (lineAround(prover, pair) ?? pair);
}

/** The same steps with one fewer, or with one clue fewer. */
function variantsOf(steps: ExplanationStep[], index: number): ExplanationStep[][] {
  const step = steps[index];
  const fewerClues = step.technique === 'single' || isLine(step) ? [] : step.clues;
  return [
    steps.toSpliced(index, 1),
    ...fewerClues.map((_, clue) => steps.with(index, { ...step, clues: step.clues.toSpliced(clue, 1) })),
  ];
}

function withoutSpares(prover: Prover, steps: ExplanationStep[], target: number): ExplanationStep[] {
  const reaches = (some: ExplanationStep[]): boolean =>
    Boolean(
      replay(prover, some, target, step => (isLine(step) ? reword(prover, step, target) : [conclude(prover, step)])),
    );
  // A step can lean on an earlier one only to save itself a clue, so both are trimmed until nothing more gives.
  for (let before; before !== steps && steps.length <= MAX_TRIMMED_STEPS;) {
    before = steps;
    for (let index = steps.length - 1; index >= 0; index--) steps = variantsOf(steps, index).find(reaches) ?? steps;
  }
  return steps;
}

/** `steps` decide `target` from what the prover knows now. The result has no step or clue that it could do without. */
export function trim(prover: Prover, steps: ExplanationStep[], target: number): ExplanationStep[] | undefined {
  const pass = (some: ExplanationStep[]): ExplanationStep[] | undefined =>
    replay(prover, withoutSpares(prover, some, target), target, step => reword(prover, step, target));
  const trimmed = pass(steps);
  // A 1-2 that has grown into a line, or a count that clears more than was asked of it, may spare other steps.
  return trimmed && trimmed.length > 1 ? (pass(trimmed) ?? trimmed) : trimmed;
}
