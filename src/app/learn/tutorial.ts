// The tutorial's board, and what it makes of each move. It looks only at what the player can see.
import type { DrillMove } from '../../mines/drills/drill.js';
import type { Position } from '../../mines/rules/position.js';
import { neighbours } from '../../mines/rules/size.js';

export const TUTORIAL_LAYOUT = '.....*/....../...*../....../.*....';
const at = (x: number, y: number): number => y * 6 + x;

export interface TutorialStep {
  name: 'open' | 'flag' | 'safe' | 'chord' | 'finish';
  /** The number that it is about. */
  clue?: number;
  move: DrillMove;
}

export const TUTORIAL_STEPS: TutorialStep[] = [
  { name: 'open', move: ['reveal', at(0, 0)] },
  { name: 'flag', clue: at(2, 1), move: ['flag', at(3, 2)] },
  { name: 'safe', clue: at(3, 1), move: ['reveal', at(4, 2)] },
  { name: 'chord', clue: at(4, 2), move: ['chord', at(4, 2)] },
  { name: 'finish', move: ['reveal', at(0, 4)] },
];

/** Why a move is not played, with the number that shows it. */
export interface Objection {
  reason:
    | 'startThere'
    | 'isMine'
    | 'isSafe'
    | 'notTouched'
    | 'keepFlag'
    | 'isFlagged'
    | 'isOpen'
    | 'chordInstead'
    | 'otherNumber';
  clue?: number;
}

const coveredAround = (cell: number, position: Position): number[] =>
  neighbours(cell, position).filter(other => typeof position.at(other) !== 'number');

const numberThatShowsMine = (cell: number, position: Position): number | undefined =>
  neighbours(cell, position).find(other => position.at(other) === coveredAround(other, position).length);

/** Whether a move does what the step asks. A chord does where it opens just the step's cell. */
function completes({ name, clue, move }: TutorialStep, [type, cell]: DrillMove): boolean {
  return (type === move[0] && cell === move[1]) || (name === 'safe' && type === 'chord' && cell === clue);
}

export function objectionTo(step: TutorialStep, [type, cell]: DrillMove, position: Position): Objection | undefined {
  const { name, clue } = step;
  const [face, shownBy] = [position.at(cell), numberThatShowsMine(cell, position)];
  if (completes(step, [type, cell])) return undefined;
  if (name === 'open') return { reason: 'startThere' };
  if (type === 'reveal' && face === 'covered' && shownBy !== undefined) return { reason: 'isMine', clue: shownBy };
  if (name === 'finish')
    return type === 'flag' && cell === step.move[1] ? { reason: 'isSafe', clue: at(0, 3) } : undefined;
  if (typeof face === 'number') return { reason: name === 'chord' ? 'otherNumber' : 'isOpen', clue };
  if (face === 'flagged') return { reason: type === 'flag' ? 'keepFlag' : 'isFlagged', clue };
  if (!neighbours(clue!, position).includes(cell)) return { reason: 'notTouched', clue };
  return { reason: name === 'chord' ? 'chordInstead' : 'isSafe', clue };
}
