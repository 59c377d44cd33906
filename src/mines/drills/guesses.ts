import { Judge } from '../review/judge.js';
import { cellsWhere } from '../rules/position-data.js';
import { COVERED, FLAGGED, type PositionData } from '../rules/position.js';
import { neighbours } from '../rules/size.js';
import { oddsOfData } from '../solver/odds.js';
import { cluesIn, roughRiskOf } from './clues.js';
import type { Drill } from './drill.js';

const ROUNDING = 1e-9;
/** Every other cell is at least this much riskier, so that the answer can be seen and need not be computed. */
const CLEARLY_WORSE = 0.08;
const FEWEST_CHOICES = 5;

export function guessAt(position: PositionData): Drill | undefined {
  const odds = oddsOfData(position);
  const covered = cellsWhere(position, (_, code) => code === COVERED).sort((a, b) => odds[a] - odds[b]);
  const answers = covered.filter(cell => odds[cell] <= odds[covered[0]] + ROUNDING);
  const isFair =
    covered.length >= Math.max(FEWEST_CHOICES, 2 * answers.length) &&
    odds[covered[answers.length]] >= odds[covered[0]] + CLEARLY_WORSE;
  const rough = covered.map(cell => roughRiskOf(position, cell)).map(({ mines, cells }) => mines / cells);
  const followsTheRule =
    Math.max(...rough.slice(0, answers.length)) + CLEARLY_WORSE <= Math.min(...rough.slice(answers.length));
  return isFair && followsTheRule ? { ask: 'guess', position, odds, answers } : undefined;
}

/** Whether one number shows that two cells share a mine, and only flags touch one of them and not the other. */
function isPlainPair(position: PositionData, pair: number[]): boolean {
  const [ofA, ofB] = pair.map(cell => [cell, ...neighbours(cell, position)]);
  const couldTell = [...ofA, ...ofB].filter(cell => ofA.includes(cell) !== ofB.includes(cell) && !pair.includes(cell));
  const isShown = cluesIn(position).some(({ cells }) => cells.length === 2 && pair.every(cell => cells.includes(cell)));
  return isShown && couldTell.every(cell => position.codes[cell] === FLAGGED);
}

/** A position with one true 50/50, among other cells that are undecided. */
export function coinTossAt(position: PositionData): Drill | undefined {
  const odds = oddsOfData(position);
  const covered = cellsWhere(position, (_, code) => code === COVERED);
  const judge = new Judge(position);
  const answers = covered.filter(cell => Math.abs(odds[cell] - 0.5) < ROUNDING && judge.judge([cell], true)?.coinToss);
  return answers.length === 2 && isPlainPair(position, answers) && covered.length >= 2 + FEWEST_CHOICES
    ? { ask: 'coin-toss', position, odds, answers }
    : undefined;
}
