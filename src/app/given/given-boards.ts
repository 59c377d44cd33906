import { isOver } from '../../core/session.js';
import { isPuzzle, type Layout, type Puzzle } from '../../mines/rules/layout.js';
import { CHAPTER_LENGTH } from '../../mines/rules/puzzle-choice.js';
import { joined } from '../../page/language.js';
import { newStamp } from '../../page/stamp.js';
import type { Board } from '../../pegs/board.js';
import { LEVEL_COUNT, newPegRecord } from '../../pegs/record.js';
import { pastimeOf, type Pastime } from '../../storage/kinds.js';
import { oneTabAtATime } from '../../storage/locks.js';
import { dayWon } from '../../storage/ranks.js';
import { fingerprintOf, isUnfinished, statusOf, type AnyRecord } from '../../storage/records.js';
import { isMeantToRepeat, isOwnAttempt, standingsOf, type Standing } from '../../storage/standing.js';
import type { Summary } from '../../storage/summary.js';
import { findCarried, listGames } from '../data/collection.js';
import { hasSeen, listSaves } from '../data/library.js';
import { outbox } from '../data/outbox.js';
import { parseCode, type SharedBoard } from './link.js';
import { notify } from '../ui/notices.js';
import { asDaily, dailyRecord } from './daily.js';
import { recordOfLayout, recordOfPuzzle } from './given-records.js';
import { liveGame } from '../games/live-games.js';
import { solveOnce } from '../data/solve-once.js';
import { strings } from '../locales/index.js';

/** Whether opening `record` should go on with `other`, which is a game of the same board that has not ended. */
function goesOnWith(record: AnyRecord, other: AnyRecord): boolean {
  if (fingerprintOf(other) !== fingerprintOf(record) || isOver(statusOf(other))) return false;
  // Even an untouched daily is the day's one first attempt.
  if (!isUnfinished(other))
    return record.origin === 'daily' && other.daily === record.daily && other.late === record.late;
  return isOwnAttempt(other) || other.origin === record.origin;
}

async function wasWonElsewhere(record: AnyRecord): Promise<boolean> {
  const { daily } = record;
  return Boolean(daily && dayWon((await findCarried([])).achievements, pastimeOf(record), daily));
}

/** Puts a given board on its screen, whose route it gives, and the game in progress aside. A board that was begun before goes on from there. */
export async function openBoard(record: AnyRecord): Promise<string> {
  const game = await liveGame(pastimeOf(record));
  // Or two tabs could each find that the other has not begun it.
  await oneTabAtATime('opening', async () => {
    const begun = (await listSaves()).find(save => goesOnWith(record, save.record));
    if (begun) {
      const { timeToBeatMs, rival } = record;
      if ((await game.reopen(begun.record.id)) && timeToBeatMs)
        game.open({ ...game.board.record, timeToBeatMs, rival });
      return;
    }
    const seen = (await hasSeen(fingerprintOf(record))) || (await wasWonElsewhere(record));
    const interrupts = isUnfinished(game.board.record);
    game.open(seen ? { ...record, seen } : record);
    const text = joined(
      seen && record.settings.fixed && game.kind !== 'puzzles' && strings.seenBefore,
      interrupts && strings.setAside,
    );
    if (text) notify({ text, on: game.route }, 'board');
    await outbox.flush();
  });
  return game.route;
}

/** Anyone can write a link, so its promise of no guess is checked before it is repeated. */
async function recordOfSharedLayout({ layout, noGuess }: { layout: Layout; noGuess: boolean }): Promise<AnyRecord> {
  const grading = noGuess && layout.start !== undefined ? await solveOnce('gradeLayout', layout) : undefined;
  return { ...recordOfLayout(layout, grading?.grade ?? undefined), origin: 'shared' };
}

/** A link holds only the board, so a numbered level is known by that. */
async function recordOfSharedPuzzle(puzzle: Board): Promise<AnyRecord> {
  const shared: AnyRecord = { ...recordOfPuzzle(puzzle), origin: 'shared' };
  const { rules = 'classic' } = puzzle;
  if (rules === 'classic') return shared;
  const { levelBoard } = await import('../../pegs/levels/index.js');
  const levels = Array.from({ length: LEVEL_COUNT }, (_, index) =>
    newPegRecord({ rules, level: index + 1 }, levelBoard(rules, index + 1), newStamp()),
  );
  return levels.find(level => fingerprintOf(level) === fingerprintOf(shared)) ?? shared;
}

/** A puzzle promises that it has no luck in it, and anyone can write a link. A chapter's puzzle is known by its board. */
async function openSharedMinePuzzle(puzzle: Puzzle): Promise<string> {
  const { neighbourhood } = puzzle;
  const { puzzleLevel } = await import('../../mines/puzzles/chapters.js');
  const [shared, numbers] = [recordOfLayout(puzzle), Array.from({ length: CHAPTER_LENGTH }, (_, index) => index + 1)];
  const number = numbers.find(
    each => fingerprintOf(recordOfLayout(puzzleLevel(neighbourhood, each))) === fingerprintOf(shared),
  );
  if (number) return `puzzles/${neighbourhood}/${number}`;
  if ((await solveOnce('measurePuzzle', puzzle)).undecided.length) throw new Error(strings.needsGuess);
  return openBoard(await asDaily({ ...shared, origin: 'shared' }));
}

/** The player's first game of a link's board that has ended, which is their side of a race. A level can be raced afresh. */
export function firstGameOf(shared: SharedBoard, standings: Map<Summary, Standing>): Summary | undefined {
  const mark = fingerprintOf('puzzle' in shared ? recordOfPuzzle(shared.puzzle) : recordOfLayout(shared.layout));
  return [...standings.keys()].find(game => game.fingerprint === mark && isOwnAttempt(game) && !isMeantToRepeat(game));
}

export async function openShared({ timeToBeatMs, rival, ...shared }: SharedBoard): Promise<string> {
  if ('layout' in shared && isPuzzle(shared.layout)) return openSharedMinePuzzle(shared.layout);
  const record = 'puzzle' in shared ? await recordOfSharedPuzzle(shared.puzzle) : await recordOfSharedLayout(shared);
  return openBoard({ ...(await asDaily(record)), timeToBeatMs, rival });
}

/** A race is already decided if this is its answer, or the player has finished its board. */
export async function openLink(code: string): Promise<string> {
  const shared = parseCode(code);
  const isDecided = shared.answersMs || (shared.rival && firstGameOf(shared, standingsOf((await listGames()).games)));
  return isDecided ? `race/${code}` : openShared(shared);
}

export const openDaily = async (kind: Pastime, date?: string): Promise<string> =>
  openBoard(await dailyRecord(kind, date));
