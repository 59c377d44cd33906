import { seededRandom } from '../../core/random.js';
import type { GameKind } from '../../core/record.js';
import { newStamp } from '../../page/stamp.js';
import { LEVELS } from '../../mines/rules/size.js';
import type { Layout } from '../../mines/rules/layout.js';
import { fixedSettings, newMineRecord, type MineRecord } from '../../mines/rules/record.js';
import type { Board } from '../../pegs/board.js';
import { newPegRecord, type PegRecord } from '../../pegs/record.js';
import { wasSeen } from '../../storage/history.js';
import { fingerprintOf, isUnfinished, type AnyRecord } from '../../storage/records.js';
import { readSaves } from '../../storage/saves.js';
import { counts } from '../../storage/statistics.js';
import { solveOnce } from '../play/solve-once.js';
import { today } from '../play/today.js';
import { screenStrings as strings } from '../screen-strings.js';
import { database, orElse, writesDone } from '../shell/database.js';
import { notify } from '../shell/notices.js';
import { gameScreen } from '../shell/routes.js';
import { parseCode } from './link.js';

export const recordOfLayout = (layout: Layout, noGuess = false): MineRecord =>
  newMineRecord({ ...fixedSettings(layout), noGuess }, layout, newStamp());

const recordOfPuzzle = (puzzle: Board): PegRecord =>
  newPegRecord({ rules: puzzle.rules ?? 'classic', fixed: true }, puzzle, newStamp());

/** Puts a given board on its screen and the game in progress aside. A board that was begun before goes on from there. */
export async function openBoard(record: AnyRecord): Promise<GameKind> {
  const { keeper } = await gameScreen(record.kind);
  await writesDone();
  const saved = (await orElse(readSaves(database, []), [])).map(save => save.record);
  const begun = saved.find(
    other =>
      (counts(other) || other.origin === record.origin) &&
      isUnfinished(other) &&
      fingerprintOf(other) === fingerprintOf(record),
  );
  if (begun && (await keeper.reopen(begun.id))) return record.kind;
  const seen = await orElse(wasSeen(database, record), false);
  const interrupts = keeper.record && isUnfinished(keeper.record);
  keeper.open(seen ? { ...record, seen } : record);
  if (seen || interrupts)
    notify({
      text: [seen && strings.seenBefore, interrupts && strings.setAside].filter(Boolean).join(' '),
      lasting: true,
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
