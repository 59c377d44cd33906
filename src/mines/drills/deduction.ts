import { hardestOf } from '../explain/effort.js';
import { explainData } from '../explain/explain.js';
import { TECHNIQUES } from '../explain/explanation.js';
import { cellsWhere } from '../rules/position-data.js';
import { COVERED, FLAGGED, type PositionData } from '../rules/position.js';
import { oddsOfData } from '../solver/odds.js';
import { breaksANumber, hasFalseOneTwo, isLeftOver } from './clues.js';
import { isWithin, type DeductionRecipe, type Drill } from './drill.js';
import type { Offer, Stage } from './stages.js';

export function isSimplerThan({ ask, techniques, reduced }: DeductionRecipe, offer: Offer): boolean {
  // With one number, the other kind of conclusion is made for the player.
  if (techniques.includes('single'))
    return offer.technique === 'single' && !offer[ask === 'safe' ? 'safe' : 'mined'].length;
  const rung = TECHNIQUES.indexOf(offer.technique);
  const isPlainPattern = !offer.reduced && rung <= TECHNIQUES.indexOf('1-2-2-1');
  return rung < TECHNIQUES.indexOf(techniques[0]) || (reduced === true && isPlainPattern);
}

/** The question that a position poses. A flag is no answer to where a mine is. */
export function certainDrill(position: PositionData, ask: 'safe' | 'mine'): Drill {
  const odds = oddsOfData(position);
  const isAnswer = (cell: number, code: number): boolean =>
    ask === 'safe' ? code < 0 && !odds[cell] : code === COVERED && odds[cell] === 1;
  return { ask, position, odds, answers: cellsWhere(position, isAnswer) };
}

export const withFirst = (drill: Drill, first: number): Drill => ({
  ...drill,
  answers: [...new Set([first, ...drill.answers])],
});

export function deductionAt(
  recipe: DeductionRecipe,
  { field, offers }: Stage,
  position: PositionData,
): Drill | undefined {
  const { ask, techniques, reduced, bare, by, clues = [0, Infinity], steps = [1, 1] } = recipe;
  if (!offers.some(offer => techniques.includes(offer.technique) && offer.reduced === (reduced ?? offer.reduced)))
    return undefined;
  if (reduced === false && techniques[0] !== '1-1' && hasFalseOneTwo(position)) return undefined;
  if (bare) position = { ...position, codes: position.codes.map(code => (code === FLAGGED ? COVERED : code)) };
  const mines = ask === 'mine' ? certainDrill(position, ask).answers : [undefined];
  for (const cell of mines) {
    const way = explainData({ position, cell });
    const hardest = hardestOf(way.steps);
    if (!hardest || hardest.exhaustive || !techniques.includes(hardest.technique)) continue;
    const isReduced = hardest.clues.some((clue, index) => hardest.needs[index] !== field.codes[clue]);
    if (
      isReduced === (reduced ?? isReduced) &&
      isWithin(way.steps.length, steps) &&
      isWithin(hardest.clues.length, clues) &&
      (!by || { supposing: breaksANumber, adding: isLeftOver }[by](position, way.cell))
    )
      return withFirst(certainDrill(position, ask), way.cell);
  }
  return undefined;
}
