import { fields, flag, list, oneOf, refuse, text, wholeNumber } from '../../core/checks.js';
import { blaming } from '../../core/errors.js';
import {
  blankRecord,
  checkEnvelope,
  MAX_MS,
  PUZZLE_FORMAT,
  type GameRecord,
  type Setup,
  type Stamp,
} from '../../core/record.js';
import { because } from '../../core/refusals.js';
import { replay } from '../../core/session.js';
import type { DealSettings } from './deals.js';
import { GRADES, type Grade } from './grades.js';
import { checkLayoutFits, Minefield, MOVE_TYPES, sizeOf, type MineMoveType } from './field.js';
import { checkPuzzleLevel, type PuzzleChoice } from './puzzle-choice.js';
import { checkCell, checkMineCount, checkNeighbourhood, checkSize } from './size.js';
import { checkAnyLayout, isPuzzle, type Layout } from './layout.js';

export const FIRST_MOVES = ['safe', 'opening'] as const;
export type FirstMove = (typeof FIRST_MOVES)[number];

/** The rules of one game, never its looks. */
export interface MineSettings extends DealSettings {
  width: number;
  height: number;
  mines: number;
  firstMove: FirstMove;
  /** The layout was given, not dealt, so a restart plays it again. */
  fixed?: boolean;
  seed?: string;
  /** The cell that is marked to be opened first. */
  start?: number;
  /** The puzzle that was asked for. Until it is dealt, the size means nothing. */
  puzzle?: PuzzleChoice;
}

/** What a cell is tried as in What if: nothing, a mine or safe. Of two for a cell, that of the later turn holds. */
export type Try = [cell: number, mark: 0 | 1 | 2, turn: number];

/** A cell that did not open, since it was not proved safe. */
export type Refusal = [movesBefore: number, cell: number];

export interface MineRecord extends GameRecord<'mines', MineMoveType> {
  settings: MineSettings;
  /** Null until the first cell is opened, unless it was given. */
  layout: Layout | null;
  /** The grade that a no-guess layout has, whether or not one was asked for. */
  boardGrade?: Grade;
  tries?: readonly Try[];
  refused?: readonly Refusal[];
}

export const isOfPuzzle = ({ settings, layout }: Pick<MineRecord, 'settings' | 'layout'>): boolean =>
  Boolean(settings?.puzzle) || isPuzzle(layout);

/** What a record of these settings and this layout has beside what all records have. */
export const mineSetup = (settings: MineSettings, layout: Layout | null): Setup<MineRecord> => ({
  settings,
  layout,
  ...(isOfPuzzle({ settings, layout }) && { format: PUZZLE_FORMAT }),
});

export function newMineRecord(settings: MineSettings, layout: Layout | null, stamp: Stamp): MineRecord {
  return { ...blankRecord('mines', stamp), ...mineSetup(settings, layout) };
}

export function fixedSettings(layout: Layout): MineSettings {
  const marked = layout.start === undefined ? {} : { start: layout.start };
  return { ...sizeOf(layout), firstMove: 'safe', noGuess: false, fixed: true, ...marked };
}

export const puzzleSettings = (puzzle: PuzzleChoice, seed?: string): MineSettings => ({
  ...{ width: 6, height: 6, mines: 1, firstMove: 'safe', noGuess: false },
  ...{ puzzle, seed },
});

/** The board of `record` before any move. */
export function beginMines(record: Setup<MineRecord>): Minefield {
  if (isPuzzle(record.layout)) return Minefield.of(record.layout);
  const { width, height, mines } = record.settings;
  return new Minefield(
    { width, height, mines },
    () => record.layout ?? refuse('A cell is opened, but there is no layout.'),
  );
}

/** A checked copy of a record from outside. */
export function checkMineRecord(data: unknown): MineRecord {
  return blaming('invalid-record', because('badRecord'), () => {
    const format = isOfPuzzle(Object(data)) ? PUZZLE_FORMAT : undefined;
    const record = checkEnvelope(data, 'mines', MOVE_TYPES, format) as unknown as MineRecord;
    const settings = fields('settings', record.settings);
    const size = checkSize(settings.width, settings.height);
    oneOf('firstMove', settings.firstMove, FIRST_MOVES);
    flag('noGuess', settings.noGuess);
    flag('forgiving', settings.forgiving ?? false);
    for (const grade of [settings.grade, record.boardGrade]) oneOf('grade', grade ?? GRADES[0], GRADES);
    text('seed', settings.seed ?? '');
    checkCell('start', settings.start ?? 0, size);
    const fixed = flag('fixed', settings.fixed ?? false);
    if (!fixed) checkMineCount(settings.mines, size);
    if (format) oneOf("A puzzle's format", record.format, [format]);
    if (settings.puzzle) {
      const { neighbourhood, level } = fields('puzzle', settings.puzzle);
      record.settings.puzzle = {
        neighbourhood: checkNeighbourhood(neighbourhood),
        level: checkPuzzleLevel('level', level),
      };
      if (record.layout) oneOf("The layout's neighbourhood", Object(record.layout).neighbourhood, [neighbourhood]);
    }
    if (fixed || record.layout !== null)
      checkLayoutFits((record.layout = checkAnyLayout(record.layout)), record.settings);
    for (const name of ['tries', 'refused'] as const)
      for (const entry of list(name, record[name] ?? []))
        for (const at of name === 'tries' ? [0, 1, 2] : [0, 1])
          wholeNumber(`A number in ${name}`, list(name, entry)[at], 0, MAX_MS);
    if (fixed && settings.start != null) checkAnyLayout({ ...record.layout, start: settings.start });
    replay(beginMines(record), record);
    return record;
  });
}

/** For each cell, the entry that `rank` puts last. */
const lastByCell = <Entry extends number[]>(
  entries: Entry[],
  at: number,
  rank: (a: Entry, b: Entry) => number,
): Entry[] => [...new Map(entries.sort(rank).map(entry => [entry[at], entry])).values()].sort((a, b) => a[at] - b[at]);

/** The tries and the refusals of several copies of a game, which are the same in any order. */
export function mergeNotes(copies: Pick<MineRecord, 'tries' | 'refused'>[]): Pick<MineRecord, 'tries' | 'refused'> {
  const tries = lastByCell(
    copies.flatMap(copy => copy.tries ?? []),
    0,
    (a, b) => a[2] - b[2] || a[1] - b[1],
  );
  const refused = lastByCell(
    copies.flatMap(copy => copy.refused ?? []),
    1,
    (a, b) => b[0] - a[0],
  );
  return { ...(tries.length && { tries }), ...(refused.length && { refused }) };
}
