import { FORMAT, type Origin } from '../core/record.js';
import type { Pace } from '../mines/review/pace.js';
import type { Rating } from '../mines/review/rating.js';
import { dealSettingsOf, type DealSettings } from '../mines/rules/deals.js';
import type { Grade } from '../mines/rules/grades.js';
import type { Puzzle } from '../mines/rules/layout.js';
import { starsOf, type PuzzleChoice } from '../mines/rules/puzzle-choice.js';
import { isOfPuzzle, type MineRecord } from '../mines/rules/record.js';
import { type BoardSize } from '../mines/rules/size.js';
import type { RuleName } from '../pegs/board.js';
import type { PegLevel, PegRecord } from '../pegs/record.js';
import { fingerprintOf, statusOf, type AnyRecord } from './records.js';

/** A puzzle from a link has no level. */
export type PuzzleSort = Pick<PuzzleChoice, 'neighbourhood'> & Partial<PuzzleChoice>;

export const RESULTS = ['won', 'lost', 'unfinished'] as const;

/** What History shows of a game. It follows from the record, so it can always be rebuilt. Its `pace` and `rating` are added later. */
export type Summary = {
  format: 1;
  id: string;
  startedAt: number;
  timeMs: number;
  result: (typeof RESULTS)[number];
  origin: Origin;
  assisted: boolean;
  seen: boolean;
  daily?: string;
  late?: boolean;
  fingerprint: string;
  endedAt?: number;
  forkOf?: string;
  afterHelp?: boolean;
  own?: boolean;
} & (
  | ({ kind: 'mines'; boardGrade?: Grade; pace?: Pace; rating?: Rating } & BoardSize & DealSettings)
  | { kind: 'pegs'; rules: RuleName; level?: PegLevel; fixed?: boolean; stars?: number }
  | ({ kind: 'puzzles'; stars: number } & BoardSize & PuzzleSort)
);

/** A board from a file that was played here is imported too, but has an id like any other game's. */
export const isReplay = ({ origin, id }: Pick<Summary, 'origin' | 'id'>): boolean =>
  origin === 'imported' && id.startsWith('replay-');

export const sortOfPuzzle = ({ settings, layout }: MineRecord): PuzzleSort =>
  settings.puzzle ?? { neighbourhood: (layout as Puzzle).neighbourhood };

/** Each time that the player took flips back is a mistake, and so is having begun afresh. */
export const mistakesInPegs = ({ moves, seen }: PegRecord): number =>
  moves.filter(([, type], index) => type === 'undo' && moves[index - 1]?.[1] !== 'undo').length + Number(Boolean(seen));

export const starsOfPegs = (record: PegRecord): number =>
  starsOf({ refused: Array(mistakesInPegs(record)), assisted: record.assisted });

/** A caller that knows `status` saves a replay of the game. */
export function summarize(record: AnyRecord, status = statusOf(record)): Summary {
  const { id, startedAt, origin, assisted, daily } = record;
  const result = status === 'won' || status === 'lost' ? status : 'unfinished';
  const timeMs = result === 'unfinished' ? record.elapsedMs : record.moves.at(-1)![0];
  const shared = {
    format: FORMAT,
    id,
    startedAt,
    timeMs,
    result,
    origin,
    assisted,
    seen: Boolean(record.seen),
    daily,
    fingerprint: fingerprintOf(record),
    // An earlier release kept any field that it did not know, whatever it held.
    ...(Number.isInteger(record.endedAt) && { endedAt: record.endedAt }),
    ...(typeof record.forkOf === 'string' && { forkOf: record.forkOf }),
    ...(record.own === true && isReplay(record) && { own: true }),
    ...(record.late === true && { late: true }),
    ...(record.afterHelp === true && { afterHelp: true }),
  } as const;
  if (record.kind === 'pegs')
    return {
      ...shared,
      kind: 'pegs',
      rules: record.settings.rules,
      level: record.settings.level,
      fixed: record.settings.fixed,
      ...(daily && { stars: starsOfPegs(record) }),
    };
  const { settings, boardGrade } = record;
  const { width, height, mines } = settings;
  if (isOfPuzzle(record))
    return { ...shared, kind: 'puzzles', width, height, mines, ...sortOfPuzzle(record), stars: starsOf(record) };
  return {
    ...shared,
    kind: 'mines',
    width,
    height,
    mines,
    ...dealSettingsOf(settings),
    ...(boardGrade && { boardGrade }),
  };
}
