import { isPlain } from '../explain/effort.js';
import { explainData } from '../explain/explain.js';
import type { Puzzle } from '../rules/layout.js';
import { cellsWhere } from '../rules/position-data.js';
import { COVERED, FLAGGED, withCodes, type PositionData } from '../rules/position.js';
import { oddsOfData } from '../solver/odds.js';
import type { PuzzlePlayer } from './measure.js';

/** A puzzle that can stall in more ways than this is not worth checking. */
const MOST_STALLS = 8;
const HINT_WORK = 150_000;

/** Wherever play can stall, whichever safe cells were opened on the way there: with no flag, and with all that are certain. */
function stallsOf(player: PuzzlePlayer, puzzle: Puzzle): PositionData[] | undefined {
  const [starts, met] = [[puzzle.given], new Set<string>()];
  const stalls = new Map<string, PositionData>();
  for (const start of starts) {
    player.begin(puzzle, start);
    player.playToStall();
    const { position } = player;
    const open = cellsWhere(position, cell => position.codes[cell] >= 0);
    if (player.isSolved || met.has(String(open))) continue;
    if (met.add(String(open)).size > MOST_STALLS || !player.hasPlainStep) return undefined;

    const odds = oddsOfData(position);
    for (const codes of [position.codes, position.codes.map((code, cell) => (odds[cell] === 1 ? FLAGGED : code))])
      stalls.set(String(codes), withCodes(position, codes));
    for (const cell of cellsWhere(position, each => position.codes[each] === COVERED && odds[each] === 0))
      starts.push([...open, cell]);
  }
  return [...stalls.values()];
}

/** Whether every step of a hint is plain, wherever play can stall. */
export function hasPlainHints(player: PuzzlePlayer, puzzle: Puzzle): boolean {
  const isPlainAt = (position: PositionData): boolean => {
    player.work += HINT_WORK;
    return explainData({ position }).steps.every(isPlain);
  };
  return stallsOf(player, puzzle)?.every(isPlainAt) ?? false;
}
