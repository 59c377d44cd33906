import { clueNumbers, type Layout } from '../rules/layout.js';
import { cellsWhere } from '../rules/position-data.js';
import { COVERED, type PositionData } from '../rules/position.js';
import { neighbours } from '../rules/size.js';
import { oddsOfData } from '../solver/odds.js';
import { isWithin, type ClicksRecipe, type Drill, type DrillMove } from './drill.js';

const [FEWEST_TARGETS, MOST_TARGETS] = [3, 8];
/** Every set of these numbers is tried. */
const MOST_CHORDABLE = 8;

/** The targets are the safe cells that single numbers show, once the mines that single numbers show are known. */
export function clicksAt({ chords }: ClicksRecipe, position: PositionData, layout: Layout): Drill | undefined {
  const { codes } = position;
  const covered = (clue: number): number[] => neighbours(clue, position).filter(cell => codes[cell] < 0);
  const clues = cellsWhere(position, (_, code) => code > 0);
  const mines = new Set(clues.flatMap(clue => (covered(clue).length === codes[clue] ? covered(clue) : [])));
  const safeAround = (clue: number): number[] => covered(clue).filter(cell => !mines.has(cell));
  const chordable = clues.filter(
    clue => safeAround(clue).length && covered(clue).length - safeAround(clue).length === codes[clue],
  );
  const answers = [...new Set(chordable.flatMap(safeAround))];
  const numbers = clueNumbers(layout);
  // A blank would open others by itself, which nobody could plan for.
  if (
    !isWithin(answers.length, [FEWEST_TARGETS, MOST_TARGETS]) ||
    chordable.length > MOST_CHORDABLE ||
    answers.some(cell => !numbers[cell])
  )
    return undefined;
  const wayWith = (chorded: number[]): DrillMove[] => {
    const around = new Set(chorded.flatMap(covered));
    return [
      ...[...around]
        .filter(cell => mines.has(cell) && codes[cell] === COVERED)
        .map((cell): DrillMove => ['flag', cell]),
      ...chorded.map((clue): DrillMove => ['chord', clue]),
      ...answers.filter(cell => !around.has(cell)).map((cell): DrillMove => ['reveal', cell]),
    ];
  };
  const ways = Array.from({ length: 2 ** chordable.length }, (_, set) =>
    wayWith(chordable.filter((_, index) => set & (1 << index))),
  );
  const way = ways.reduce((best, next) => (next.length < best.length ? next : best));
  /** Whether taking the chord that saves the most, for as long as one saves any, always comes to the fewest clicks. */
  const greedSuffices = (chorded: number[]): boolean => {
    const now = wayWith(chorded).length;
    const next = chordable.map(clue => [...chorded, clue]);
    const least = Math.min(...next.map(each => wayWith(each).length));
    return least >= now ? now === way.length : next.every(each => wayWith(each).length > least || greedSuffices(each));
  };
  const count = (type: string): number => way.filter(move => move[0] === type).length;
  const teaches = count('flag') > 0 && isWithin(count('chord'), chords) && (chords[1] > 1 || way.length === 2);
  return teaches && greedSuffices([])
    ? { ask: 'clicks', position, odds: oddsOfData(position), answers, layout, way }
    : undefined;
}
