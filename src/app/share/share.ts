import { formatTime } from '../../core/clock.js';
import type { Layout } from '../../mines/rules/layout.js';
import type { MineRecord } from '../../mines/rules/record.js';
import { fingerprintOf, statusOf, type AnyRecord } from '../../storage/records.js';
import { standingsOf } from '../../storage/standing.js';
import { listGames } from '../data/library.js';
import { storeSeen } from '../data/writes.js';
import { strings } from '../locales/index.js';
import { copy } from '../ui/clipboard.js';
import { notify } from '../ui/notices.js';
import { formatCode } from './link.js';

/** The layout, with the cell that this player began at if it has no start of its own. */
function withStart({ layout, settings, moves }: MineRecord): Layout {
  const first = moves.find(move => move[1] === 'reveal')?.[2];
  return { ...layout!, start: settings.start ?? layout!.start ?? (layout!.mined.includes(first!) ? undefined : first) };
}

/** Only a time that could set a record is worth beating. */
async function timeToBeat(record: AnyRecord): Promise<number | undefined> {
  if (statusOf(record) !== 'won') return undefined;
  const { games } = await listGames();
  const game = games.find(({ id }) => id === record.id);
  return game && standingsOf(games).get(game)!.timed ? game.timeMs : undefined;
}

export async function share(record: AnyRecord): Promise<void> {
  const board =
    record.kind === 'pegs'
      ? record.puzzle && { puzzle: record.puzzle }
      : record.layout && { layout: withStart(record), noGuess: record.settings.noGuess };
  if (!board) return notify({ text: strings.nothingDealt });
  const timeToBeatMs = await timeToBeat(record);
  const url = new URL(`#/play/${formatCode({ ...board, timeToBeatMs })}`, location.href).href;
  if (record.moves.length) storeSeen(fingerprintOf(record));
  try {
    await navigator.share({ text: strings.invitation(timeToBeatMs ? formatTime(timeToBeatMs, 3) : ''), url });
  } catch (error) {
    // The player closed the share sheet.
    if ((error as Error).name !== 'AbortError') await copy(url, strings.linkCopied);
  }
}
