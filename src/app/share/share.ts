import { keepsItsLayout } from '../../mines/rules/deals.js';
import { isPuzzle, type Layout } from '../../mines/rules/layout.js';
import type { MineRecord } from '../../mines/rules/record.js';
import { markOf } from '../../storage/dailies.js';
import { fingerprintOf, statusOf, type AnyRecord } from '../../storage/records.js';
import { standingsOf } from '../../storage/standing.js';
import { listGames } from '../data/collection.js';
import { storeSeen } from '../data/writes.js';
import { dailyPlan } from '../given/daily-plan.js';
import { isDate } from '../base/local-time.js';
import { formats } from '../locales/index.js';
import { strings } from './en.js';
import { analysisRoute, dailyRoute } from '../base/navigation.js';
import { copy } from '../widgets/clipboard.js';
import { notify } from '../ui/notices.js';
import { formatCode } from '../given/link.js';

interface Message {
  text: string;
  url: string;
  /** What goes on the clipboard where there is no share sheet, and what is then said. */
  copied: [text: string, notice: string];
}

const linkTo = (route: string): string => new URL(`#/${route}`, location.href).href;

/** The layout, with the cell that this player began at if it has no start of its own. */
function withStart({ layout, settings, moves }: MineRecord): Layout {
  const first = moves.find(move => move[1] === 'reveal')?.[2];
  return { ...layout!, start: settings.start ?? layout!.start ?? (layout!.mined.includes(first!) ? undefined : first) };
}

/** Only a time that could set a record is worth beating, and only on the board that the friend will get. */
async function timeToBeat(record: AnyRecord): Promise<number | undefined> {
  if (statusOf(record) !== 'won' || (record.kind === 'mines' && !keepsItsLayout(record.settings))) return undefined;
  const { games } = await listGames();
  const game = games.find(({ id }) => id === record.id);
  return game && game.kind !== 'puzzles' && standingsOf(games).get(game)!.timed ? game.timeMs : undefined;
}

/** A daily is shared by its date, which gives no mine away. */
async function dailyMessage(record: AnyRecord, date: string): Promise<Message> {
  const { games } = await listGames();
  const attempts = games.filter(({ kind, daily }) => kind === record.kind && daily === date);
  // A day that is opened again has a fresh board, but its result is still the one to share.
  const game = attempts.find(({ id }) => id === record.id) ?? attempts.findLast(({ result }) => result === 'won');
  const grade = record.kind === 'mines' && (record.boardGrade ?? record.settings.grade);
  const difficulty = record.kind === 'pegs' ? strings.difficulties[dailyPlan(date).pegs.level] : '';
  const outcome =
    game &&
    strings.dailyOutcome(
      game.result === 'won',
      formats.time(game.timeMs, 1),
      markOf(game, standingsOf(games).get(game)),
      Boolean(game.late),
    );
  const text = strings.dailyShared(record.kind, date, grade ? strings.grades[grade] : difficulty, outcome ?? '');
  const url = linkTo(dailyRoute(record.kind, date));
  return { text, url, copied: [`${text}\n${url}`, strings.dailyCopied] };
}

async function boardMessage(record: AnyRecord): Promise<Message | undefined> {
  const board =
    record.kind === 'pegs'
      ? record.puzzle && { puzzle: record.puzzle }
      : record.layout && {
          layout: isPuzzle(record.layout) ? record.layout : withStart(record),
          noGuess: record.settings.noGuess,
        };
  if (!board) return undefined;
  const timeToBeatMs = await timeToBeat(record);
  const url = linkTo(`play/${formatCode({ ...board, timeToBeatMs })}`);
  return {
    text: strings.invitation(timeToBeatMs ? formats.time(timeToBeatMs, 3) : ''),
    url,
    copied: [url, strings.linkCopied],
  };
}

export async function share(record: AnyRecord): Promise<void> {
  const { daily = '' } = record;
  const message = await (isDate(daily) ? dailyMessage(record, daily) : boardMessage(record));
  if (!message) return notify({ text: strings.nothingDealt });
  if (record.moves.length) storeSeen(fingerprintOf(record));
  await send(message);
}

export function sharePosition(position: string): Promise<void> {
  const url = linkTo(analysisRoute(position));
  return send({ text: strings.analysis.invitation, url, copied: [url, strings.linkCopied] });
}

async function send(message: Message): Promise<void> {
  try {
    await navigator.share({ text: message.text, url: message.url });
  } catch (error) {
    // The player closed the share sheet.
    if ((error as Error).name !== 'AbortError') await copy(...message.copied);
  }
}
