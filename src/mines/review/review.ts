import type { Minefield } from '../rules/field.js';
import { beginMines, checkMineRecord, type MineRecord } from '../rules/record.js';
import { unlessTooComplex } from '../solver/limits.js';
import { oddsOfAny, oddsOfData } from '../solver/odds.js';
import { terrainOf } from './measures.js';

export type Verdict = 'certain' | 'forced-guess' | 'needless-guess' | 'provable-mine';

export interface ReviewedMove {
  atMs: number;
  type: MineRecord['moves'][number][1];
  cell: number;
  /** On a move that opened cells, unless the position was too tangled to count. */
  verdict?: Verdict;
  /** The chance of a mine in the cell opened; for a chord, in any of its cells. */
  odds?: number;
  /** The least chance of a mine in any covered cell. */
  bestOdds?: number;
}

export interface Review {
  won: boolean;
  timeMs: number;
  threeBV: number;
  solvedThreeBV: number;
  /** Every move, wasted ones too. */
  clicks: number;
  /** One for each move of the record. */
  moves: ReviewedMove[];
}

type Judgement = Pick<ReviewedMove, 'verdict' | 'odds' | 'bestOdds'>;
const CERTAIN: Judgement = { verdict: 'certain', odds: 0, bestOdds: 0 };

/** Judges moves by what the player could see. A cell once proved safe stays so, which spares most moves a count. */
class Judge {
  #field: Minefield;
  #safe: Uint8Array;

  constructor(field: Minefield) {
    this.#field = field;
    this.#safe = new Uint8Array(field.codes.length);
  }

  judge(targets: number[]): Judgement | undefined {
    if (targets.every(cell => this.#safe[cell])) return CERTAIN;
    const field = this.#field;
    const chances = unlessTooComplex(() => oddsOfData(field));
    if (!chances) return undefined;
    let bestOdds = 1;
    for (let cell = 0; cell < chances.length; cell++) {
      if (field.codes[cell] < 0) bestOdds = Math.min(bestOdds, chances[cell]);
      if (chances[cell] === 0) this.#safe[cell] = 1;
    }
    const riskiest = Math.max(...targets.map(cell => chances[cell]));
    const several = riskiest < 1 && targets.filter(cell => chances[cell] > 0).length > 1;
    const odds = several ? Math.max(riskiest, oddsOfAny(field, targets)) : riskiest;
    const verdict =
      odds === 0 ? 'certain' : odds === 1 ? 'provable-mine' : bestOdds === 0 ? 'needless-guess' : 'forced-guess';
    return { verdict, odds, bestOdds };
  }
}

/** A dealt board spares its first cell, and so does a marked start. Elsewhere on such a board, the mark was the safe move. */
function judgeFirst({ settings, layout }: MineRecord, cell: number): Judgement | undefined {
  const start = settings.start ?? layout!.start;
  const spared = !settings.fixed && !layout!.mined.includes(cell);
  if (spared || cell === start) return CERTAIN;
  if (settings.fixed && start !== undefined) {
    return { verdict: 'needless-guess', odds: settings.mines / (settings.width * settings.height - 1), bestOdds: 0 };
  }
  return undefined;
}

/** `onProgress` is told, now and then, what share of the moves is done. */
export function reviewRecord(data: MineRecord, onProgress?: (share: number) => void): Review {
  const record = checkMineRecord(data);
  const { openings, islands } = record.layout ? terrainOf(record.layout) : { openings: [], islands: [] };
  const field = beginMines(record);
  const judge = new Judge(field);
  const moves = record.moves.map(([atMs, type, cell], index): ReviewedMove => {
    onProgress?.(index / record.moves.length);
    const targets = type === 'chord' ? field.chordCells(cell) : type === 'reveal' && field.canOpen(cell) ? [cell] : [];
    const judgement = targets.length
      ? (field.status === 'ready' && judgeFirst(record, cell)) || judge.judge(targets)
      : undefined;
    field.apply(type, cell);
    return { atMs, type, cell, ...judgement };
  });
  const isOpen = (cell: number): boolean => field.codes[cell] >= 0;
  return {
    won: field.status === 'won',
    timeMs: field.status === 'playing' ? record.elapsedMs : (moves.at(-1)?.atMs ?? 0),
    threeBV: openings.length + islands.flat().length,
    solvedThreeBV: openings.filter(blanks => blanks.every(isOpen)).length + islands.flat().filter(isOpen).length,
    clicks: moves.length,
    moves,
  };
}

/** The measures of a game, and a verdict on each move that opened cells. */
export function reviewGame(record: MineRecord): Review {
  return reviewRecord(record);
}
