import { newStamp } from '../../page/stamp.js';
import type { AnyRecord } from '../../storage/records.js';

/** A practice game that goes on from the first `count` moves of `record`. */
export function practiceOf(record: AnyRecord, count: number): AnyRecord {
  const moves = record.moves.slice(0, count);
  const start = record.kind === 'mines' && { start: record.settings.start ?? record.layout?.start };
  return {
    ...record,
    ...newStamp(),
    ...{
      daily: undefined,
      late: undefined,
      timeToBeatMs: undefined,
      rival: undefined,
      endedAt: undefined,
      forkOf: undefined,
      tries: undefined,
      refused: undefined,
    },
    origin: 'practice',
    moves,
    givenMoves: count,
    elapsedMs: moves.at(-1)?.[0] ?? 0,
    settings: { ...record.settings, ...start, fixed: true },
  } as AnyRecord;
}
