import { fields, flag, oneOf, refuse, text } from '../../core/checks.js';
import { blaming } from '../../core/errors.js';
import { blankRecord, checkEnvelope, type GameRecord, type Setup, type Stamp } from '../../core/record.js';
import { because } from '../../core/refusals.js';
import { replay } from '../../core/session.js';
import type { DealSettings } from './deals.js';
import { GRADES, type Grade } from './grades.js';
import { checkLayoutFits, Minefield, MOVE_TYPES, sizeOf, type MineMoveType } from './field.js';
import { checkCell, checkMineCount, checkSize } from './size.js';
import { checkLayout, type Layout } from './layout.js';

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
}

export interface MineRecord extends GameRecord<'mines', MineMoveType> {
  settings: MineSettings;
  /** Null until the first cell is opened, unless it was given. */
  layout: Layout | null;
  /** The grade that a no-guess layout has, whether or not one was asked for. */
  boardGrade?: Grade;
}

export function newMineRecord(settings: MineSettings, layout: Layout | null, stamp: Stamp): MineRecord {
  return { ...blankRecord('mines', stamp), settings, layout };
}

export function fixedSettings(layout: Layout): MineSettings {
  const marked = layout.start === undefined ? {} : { start: layout.start };
  return { ...sizeOf(layout), firstMove: 'safe', noGuess: false, fixed: true, ...marked };
}

/** The board of `record` before any move. */
export function beginMines(record: Setup<MineRecord>): Minefield {
  return new Minefield(record.settings, () => record.layout ?? refuse('A cell is opened, but there is no layout.'));
}

/** A checked copy of a record from outside. */
export function checkMineRecord(data: unknown): MineRecord {
  return blaming('invalid-record', because('badRecord'), () => {
    const record = checkEnvelope(data, 'mines', MOVE_TYPES) as unknown as MineRecord;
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
    if (fixed || record.layout !== null) checkLayoutFits(checkLayout(record.layout), record.settings);
    if (fixed && settings.start != null) checkLayout({ ...record.layout, start: settings.start });
    replay(beginMines(record), record);
    return record;
  });
}
