import { seededRandom } from '../../core/random.js';
import type { GameKind } from '../../core/record.js';
import { isOver } from '../../core/session.js';
import type { Layout } from '../../mines/rules/layout.js';
import { fixedSettings, newMineRecord, type MineRecord } from '../../mines/rules/record.js';
import { LEVELS } from '../../mines/rules/size.js';
import { newStamp } from '../../page/stamp.js';
import type { Board } from '../../pegs/board.js';
import { newPegRecord, type PegRecord } from '../../pegs/record.js';
import { oneTabAtATime } from '../../storage/locks.js';
import { fingerprintOf, isUnfinished, statusOf, type AnyRecord } from '../../storage/records.js';
import { isOwnAttempt } from '../../storage/standing.js';
import { hasSeen, listSaves } from '../data/library.js';
import { outbox } from '../data/outbox.js';
import { orElse } from '../data/patience.js';
import { today } from '../local-time.js';
import { strings } from '../locales/index.js';
import { parseCode } from '../share/link.js';
import { notify } from '../ui/notices.js';
import { liveGame } from './live-games.js';
import { solveOnce } from './solve-once.js';

export const recordOfLayout = (layout: Layout, noGuess = false): MineRecord =>
  newMineRecord({ ...fixedSettings(layout), noGuess }, layout, newStamp());

const recordOfPuzzle = (puzzle: Board): PegRecord =>
  newPegRecord({ rules: puzzle.rules ?? 'classic', fixed: true }, puzzle, newStamp());

/** Whether opening `record` should go on with `other`, which is a game of the same board that has not ended. */
function goesOnWith(record: AnyRecord, other: AnyRecord): boolean {
  if (fingerprintOf(other) !== fingerprintOf(record) || isOver(statusOf(other))) return false;
  // Even an untouched daily is the day's one first attempt.
  if (!isUnfinished(other)) return record.origin === 'daily' && other.daily === record.daily;
  return isOwnAttempt(other) || other.origin === record.origin;
}

/** Puts a given board on its screen and the game in progress aside. A board that was begun before goes on from there. */
export async function openBoard(record: AnyRecord): Promise<GameKind> {
  const game = await liveGame(record.kind);
  // Or two tabs could each find that the other has not begun it.
  await oneTabAtATime('opening', async () => {
    const begun = (await orElse(listSaves(), [])).find(save => goesOnWith(record, save.record));
    if (begun) {
      const { timeToBeatMs } = record;
      if ((await game.reopen(begun.record.id)) && timeToBeatMs) game.open({ ...game.board.record, timeToBeatMs });
      return;
    }
    const seen = await orElse(hasSeen(fingerprintOf(record)), false);
    const interrupts = isUnfinished(game.board.record);
    game.open(seen ? { ...record, seen } : record);
    const text = [seen && strings.seenBefore, interrupts && strings.setAside].filter(Boolean).join(' ');
    if (text) notify({ text, lasting: true }, 'board');
    await orElse(outbox.flush(), false);
  });
  return record.kind;
}

export async function openLink(code: string): Promise<GameKind> {
  const { timeToBeatMs, ...shared } = parseCode(code);
  // Anyone can write a link, so its promise is checked before it is repeated.
  const record =
    'puzzle' in shared
      ? recordOfPuzzle(shared.puzzle)
      : recordOfLayout(shared.layout, shared.noGuess && (await solveOnce('needsNoGuess', shared.layout)));
  // A friend's link to today's daily board is the daily board, or it would cost the day's streak.
  const daily = await dailyRecord(record.kind);
  return openBoard(
    fingerprintOf(daily) === fingerprintOf(record)
      ? { ...daily, timeToBeatMs }
      : { ...record, origin: 'shared', timeToBeatMs },
  );
}

export const openDaily = async (kind: GameKind): Promise<GameKind> => openBoard(await dailyRecord(kind));

async function dailyRecord(kind: GameKind): Promise<AnyRecord> {
  const daily = today();
  const seed = `daily ${daily}`;
  const size = LEVELS.intermediate;
  const start = seededRandom(`${seed} start`)(size.width * size.height);
  const rules = (Date.parse(daily) / 86_400_000) % 2 ? 'trail' : 'tally';
  const record =
    kind === 'mines'
      ? recordOfLayout(await solveOnce('noGuessLayout', { ...size, start, seed }), true)
      : recordOfPuzzle(await solveOnce('pegPuzzle', { rules, level: 'medium', seed }));
  return { ...record, origin: 'daily', daily };
}
