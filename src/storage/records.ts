import { fields } from '../core/checks.js';
import { blaming } from '../core/errors.js';
import type { Phrase } from '../core/phrases.js';
import { hash } from '../core/random.js';
import { checkFormat } from '../core/record.js';
import { isOver, replay } from '../core/session.js';
import { beginMines, checkMineRecord, type MineRecord } from '../mines/rules/record.js';
import { beginPegs, checkPegRecord, type PegRecord } from '../pegs/record.js';
import { because } from './refusals.js';

export type AnyRecord = MineRecord | PegRecord;

export function checkRecord(data: unknown): AnyRecord {
  return (data as AnyRecord | null)?.kind === 'pegs' ? checkPegRecord(data) : checkMineRecord(data);
}

export function statusOf(record: AnyRecord): string {
  return record.kind === 'pegs' ? replay(beginPegs(record), record).status : replay(beginMines(record), record).status;
}

/** How many moves the player has made, not counting those that a practice game began with. */
export const ownMoves = ({ moves, givenMoves }: AnyRecord): number => moves.length - (Number(givenMoves) || 0);

const hasMarks = (record: AnyRecord): boolean => record.kind === 'pegs' && Boolean(record.pencil?.length);

/** Whether the player has moved, or has reasoned with the pencil, even if every mark was rubbed out again. */
export const isBegun = (record: AnyRecord): boolean =>
  ownMoves(record) > 0 || hasMarks(record) || (record.kind === 'pegs' && Boolean(record.pencilEdits));

export const isUnfinished = (record: AnyRecord): boolean => isBegun(record) && !isOver(statusOf(record));

/** Whether anyone would miss it: it has begun, and got past its first move, or it has pencil marks. */
export const hasSubstance = (record: AnyRecord): boolean =>
  hasMarks(record) || (ownMoves(record) > 1 && statusOf(record) !== 'ready');

/** Opens a stored value, every one of which is an object that names its format. */
export function unwrap(what: Phrase, value: unknown): Record<string, unknown> {
  return blaming('invalid-record', because('damaged', { what }), () => {
    const stored = fields('It', value);
    checkFormat(what, stored.format);
    return stored;
  });
}

/** The same for all games of one board. */
export function fingerprintOf(record: AnyRecord): string {
  const board =
    record.kind === 'mines'
      ? [record.settings.width, record.settings.height, record.layout?.mined]
      : [
          record.settings.rules,
          record.puzzle?.goal?.x,
          record.puzzle?.goal?.y,
          record.puzzle?.pegs.map(peg => [peg.x, peg.y, peg.color, peg.count]),
        ];
  const text = board.join(';');
  return `${hash(text, 0).toString(36)}-${hash(text, 1).toString(36)}`;
}
