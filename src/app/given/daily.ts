import { isPuzzle } from '../../mines/rules/layout.js';
import { addDays } from '../../storage/dailies.js';
import { pastimeOf, type Pastime } from '../../storage/kinds.js';
import { fingerprintOf, type AnyRecord } from '../../storage/records.js';
import { isDate, today } from '../base/local-time.js';
import { dailyPlan, FIRST_PUZZLE_DAY, type DailyPlan } from './daily-plan.js';
import { recordOfLayout, recordOfPuzzle } from './given-records.js';
import { solveOnce } from '../data/solve-once.js';
import { strings } from '../locales/index.js';

async function boardOf(kind: Pastime, date: string): Promise<AnyRecord> {
  const { mines, puzzles, pegs } = dailyPlan(date);
  if (kind === 'pegs') return recordOfPuzzle(await solveOnce('pegPuzzle', pegs));
  if (kind === 'puzzles') {
    if (!puzzles) throw new Error(strings.noPuzzleYet(FIRST_PUZZLE_DAY));
    return recordOfLayout(await solveOnce('minePuzzle', puzzles));
  }
  const { layout, boardGrade } = await solveOnce('dealNoGuess', mines);
  const record = recordOfLayout(layout, boardGrade);
  return { ...record, settings: { ...record.settings, ...(mines.grade && { grade: mines.grade }) } };
}

async function gameOf(kind: Pastime, date: string): Promise<AnyRecord> {
  const late = date < today();
  return { ...(await boardOf(kind, date)), origin: 'daily', daily: date, ...(late && { late }) };
}

/** A new game of a date's daily board. Refuses a date that does not exist, or has not come. */
export async function dailyRecord(kind: Pastime, date = today()): Promise<AnyRecord> {
  if (!isDate(date)) throw new Error(strings.notADate(date.slice(0, 40)));
  if (date > today()) throw new Error(strings.notYet(date));
  return gameOf(kind, date);
}

/** Whether a day's plan is for such a board. Dealing one takes far longer than this. */
function mayBeOf(record: AnyRecord, { mines, puzzles, pegs }: DailyPlan): boolean {
  if (record.kind === 'pegs') return record.settings.rules === pegs.rules;
  if (isPuzzle(record.layout)) return record.layout.neighbourhood === puzzles?.neighbourhood;
  return record.settings.mines === mines.mines && record.settings.width === mines.width;
}

/** A friend's link may be a day or two old, or from a place where it is tomorrow. */
const DAYS_NEAR = [0, -1, 1, -2];

/** A shared board as the daily that it is, if it is one. Otherwise playing it would cost that day's first attempt. */
export async function asDaily(record: AnyRecord): Promise<AnyRecord> {
  for (const date of DAYS_NEAR.map(days => addDays(today(), days))) {
    const daily = mayBeOf(record, dailyPlan(date)) && (await gameOf(pastimeOf(record), date));
    if (daily && fingerprintOf(daily) === fingerprintOf(record)) return daily;
  }
  return record;
}
