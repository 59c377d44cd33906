import { beginMines, checkMineRecord, type MineRecord } from '../rules/record.js';
import { causeOf, type Cause } from './cause.js';
import { CERTAIN, Judge, type Judgement } from './judge.js';
import { progressOn } from './measures.js';
import { wasteIn, type Waste } from '../clicks/waste.js';

/** A move that opened cells has a judgement, unless finding it would have taken too much work. */
export interface ReviewedMove extends Partial<Judgement> {
  atMs: number;
  type: MineRecord['moves'][number][1];
  cell: number;
  /** On a judged move that hit a mine: why it did. */
  cause?: Cause;
  /** On a click that the game could have done without: why. */
  waste?: Waste;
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
  const field = beginMines(record);
  const [judge, wasted] = [new Judge(field), wasteIn(record)];
  const moves = record.moves.map(([atMs, type, cell], index): ReviewedMove => {
    onProgress?.(index / record.moves.length);
    const targets = field.cellsOpenedBy(type, cell);
    const judgement = targets.length
      ? (field.isBlank && judgeFirst(record, cell)) || judge.judge(targets, index === record.moves.length - 1)
      : undefined;
    const isFatal = index === record.moves.length - 1 && targets.some(each => record.layout!.mined.includes(each));
    const cause = judgement && isFatal && { cause: causeOf(field, type, judgement) };
    for (const changed of field.apply(type, cell))
      if (field.codes[changed] >= 0) judge.see(changed, field.codes[changed]);
    return { atMs, type, cell, ...judgement, ...cause, ...(wasted[index] && { waste: wasted[index].waste }) };
  });
  return {
    won: field.status === 'won',
    timeMs: field.status === 'playing' ? record.elapsedMs : (moves.at(-1)?.atMs ?? 0),
    ...progressOn(record.layout, cell => field.codes[cell] >= 0),
    clicks: moves.length,
    moves,
  };
}

/** The measures of a game, and a verdict on each move that opened cells. */
export function reviewGame(record: MineRecord): Review {
  return reviewRecord(record);
}
