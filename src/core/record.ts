import { fields, flag, list, mustBe, oneOf, refuse, text, wholeNumber } from './checks.js';
import { FlagstoneError } from './errors.js';
import type { Wording } from './phrases.js';
import { because } from './refusals.js';

export const FORMAT = 1;
/** The format of a puzzle's record, so that a build which knows no puzzles refuses it. */
export const PUZZLE_FORMAT = 2;
const ORIGINS = ['played', 'daily', 'shared', 'imported', 'practice'] as const;
/** The last moment that `Date` can hold. */
export const MAX_MS = 8.64e15;

export type GameKind = 'mines' | 'pegs';
export type Origin = (typeof ORIGINS)[number];
export type Move<Type extends string = string> = [atMs: number, type: Type, cell: number];

/** What the records of both games share. A record is plain JSON data. */
export interface GameRecord<Kind extends GameKind = GameKind, Type extends string = string> {
  format: 1 | 2;
  kind: Kind;
  id: string;
  /** Milliseconds since 1970 at the first move; until then, when the game was set up. 0 if unknown. */
  startedAt: number;
  elapsedMs: number;
  moves: Move<Type>[];
  assisted: boolean;
  origin: Origin;
  paused?: boolean;
  /** The player had seen this board before. */
  seen?: boolean;
  /** The date, as YYYY-MM-DD, whose daily board this is. */
  daily?: string;
  /** That daily board was opened after its day. */
  late?: boolean;
  /** The time of whoever shared this board. */
  timeToBeatMs?: number;
  /** Their name, if they gave one, and how much they had cleared, from 0 to 255, at even steps of that time. */
  rival?: { name: string; pace: number[] };
  /** Milliseconds since 1970 at the last move of a game that has ended, or when a replay was imported. */
  endedAt?: number;
  /** Of an imported replay: the player has said that it is their own game. */
  own?: boolean;
  /** The id of the game that this is a copy of, which went another way. */
  forkOf?: string;
  /** In a practice game, how many of the moves came from the game that it replays. */
  givenMoves?: number;
  /** The player had had help with this puzzle in an earlier game. */
  afterHelp?: boolean;
}

/** The part of a record that says which game is played: its settings, and its layout or puzzle. */
export type Setup<Record> = Omit<Record, keyof GameRecord>;

type Frozen<T> = { readonly [Key in keyof T]: Readonly<T[Key]> };

/** A record as all but its session see it. */
export type ReadonlyRecord<Record extends GameRecord = GameRecord> = Frozen<Record> & Frozen<GameRecord>;

/** What makes one game differ from another of the same board. */
export interface Stamp {
  id: string;
  startedAt: number;
}

export function blankRecord<Kind extends GameKind>(kind: Kind, stamp: Stamp): GameRecord<Kind, never> {
  return { format: FORMAT, kind, ...stamp, elapsedMs: 0, moves: [], assisted: false, origin: 'played' };
}

export function copyJson<T>(data: T): T {
  try {
    return JSON.parse(JSON.stringify(data));
  } catch {
    return refuse('It must be JSON data.');
  }
}

/** Whether this release can read data of that format: its own, or any older one. */
export const isKnownFormat = (format: unknown): boolean =>
  Number.isInteger(format) && (format as number) >= 1 && (format as number) <= FORMAT;

/** Refuses versioned data that this release cannot read, telling newer data from damaged data. */
export function checkFormat(what: Wording, format: unknown, known: number = FORMAT): void {
  if (typeof format === 'number' && format > known) {
    throw new FlagstoneError('newer-format', because('newerFormat', { what, found: format, known }));
  }
  if (format !== known && !isKnownFormat(format)) oneOf('format', format, [known]);
}

/** Checks what both games share, and returns a copy that keeps unknown fields. Each game checks the cells. */
export function checkEnvelope(
  data: unknown,
  kind: GameKind,
  types: readonly string[],
  format?: number,
): Record<string, unknown> {
  const record = fields('A record', copyJson(fields('A record', data)));
  checkFormat(because('theRecord'), record.format, format);
  oneOf('kind', record.kind, [kind]);
  if (!/^.{1,100}$/.test(text('id', record.id))) mustBe('id', '1 to 100 characters', record.id);
  wholeNumber('startedAt', record.startedAt, 0, MAX_MS);
  const elapsedMs = wholeNumber('elapsedMs', record.elapsedMs, 0, MAX_MS);
  flag('assisted', record.assisted);
  oneOf('origin', record.origin, ORIGINS);
  flag('paused', record.paused ?? false);
  flag('seen', record.seen ?? false);
  text('daily', record.daily ?? '');
  wholeNumber('timeToBeatMs', record.timeToBeatMs ?? 0, 0, MAX_MS);
  let lastMs = 0;
  list('moves', record.moves).forEach((move, index) => {
    const [atMs, type] = list(`Move ${index + 1}`, move);
    lastMs = wholeNumber(`The time of move ${index + 1}`, atMs, lastMs, elapsedMs);
    oneOf(`The type of move ${index + 1}`, type, types);
  });
  return record;
}
