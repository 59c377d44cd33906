import { fields } from '../core/checks.js';
import { blaming } from '../core/errors.js';
import type { Phrase } from '../core/phrases.js';
import { hash } from '../core/random.js';
import { checkFormat } from '../core/record.js';
import { isOver } from '../core/session.js';
import { because } from './refusals.js';
import { kindNamed, kindOf, type AnyRecord } from './kinds.js';

export type { AnyRecord };

export const checkRecord = (data: unknown): AnyRecord => kindOf({ kind: kindNamed(Object(data).kind) }).check(data);

export const statusOf = (record: AnyRecord): string => kindOf(record).statusOf(record);

/** How many moves the player has made, not counting those that a practice game began with. */
const ownMoves = ({ moves, givenMoves }: AnyRecord): number => moves.length - (Number(givenMoves) || 0);

/** Whether the player has moved, or has reasoned with the pencil, even if every mark was rubbed out again. */
export const isBegun = (record: AnyRecord): boolean => ownMoves(record) > 0 || kindOf(record).wasMarked(record);

export const isUnfinished = (record: AnyRecord): boolean => isBegun(record) && !isOver(statusOf(record));

/** Whether anyone would miss it: it has begun, and got past its first move, or it has pencil marks. */
export const hasSubstance = (record: AnyRecord): boolean =>
  kindOf(record).marksOf(record).length > 0 || (ownMoves(record) > 1 && statusOf(record) !== 'ready');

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
  const text = kindOf(record).boardOf(record).join(';');
  return `${hash(text, 0).toString(36)}-${hash(text, 1).toString(36)}`;
}

/** What to remember of a puzzle whose solution the player has had help with, if that can matter to a later game. */
export function helpMarkOf(record: AnyRecord): string | undefined {
  const matters = record.kind === 'pegs' && record.settings.rules !== 'classic' && record.puzzle;
  return matters ? `helped-${fingerprintOf(record)}` : undefined;
}
