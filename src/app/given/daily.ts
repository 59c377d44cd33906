import type { Pastime } from '../../storage/kinds.js';
import type { AnyRecord } from '../../storage/records.js';
import { isDate, today } from '../base/local-time.js';
import { strings } from './en.js';
import { dailyPlan, FIRST_PUZZLE_DAY } from './daily-plan.js';
import { recordOfLayout, recordOfPuzzle } from './given-records.js';
import { solveOnce } from '../data/solve-once.js';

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

/** A new game of a date's daily board. Refuses a date that does not exist, or has not come. */
export async function dailyRecord(kind: Pastime, date = today()): Promise<AnyRecord> {
  if (!isDate(date)) throw new Error(strings.notADate(date.slice(0, 40)));
  if (date > today()) throw new Error(strings.notYet(date));
  const late = date < today();
  return { ...(await boardOf(kind, date)), origin: 'daily', daily: date, ...(late && { late }) };
}
