import { FlagstoneError } from '../../core/errors.js';
import { checkFileSize, decodeText } from '../../mines/formats/decode.js';
import { parseLayout } from '../../mines/formats/layout.js';
import { linesOf, type Line } from '../../mines/formats/lines.js';
import { POSITION_HEADER } from '../../mines/formats/mine-position.js';
import { readPositionFile } from '../../mines/formats/position-file.js';
import { positionLine } from '../../mines/formats/position-text.js';
import { looksLikeRawvf } from '../../mines/formats/replays/rawvf.js';
import { binaryFormatOf, parseReplay } from '../../mines/formats/replays/replay.js';
import type { MineRecord } from '../../mines/rules/record.js';
import { MAX_BACKUP_MB } from '../../storage/backup.js';
import { because } from '../../storage/refusals.js';
import { listGames } from '../data/collection.js';
import { storeFinished } from '../data/writes.js';
import { openBoard, openLink } from '../given/given-boards.js';
import { recordOfLayout } from '../given/given-records.js';
import { analysisRoute, go, reviewRoute, withoutPunctuation } from '../base/navigation.js';
import { reportError } from '../ui/notices.js';
import { blameFor } from './foreign.js';
import { asImported, originalOf } from './imports.js';
import { restore } from './restore.js';
import { isPicture, showPicture } from './picture.js';
import { strings } from '../locales/index.js';

/** Enough of a file's start to tell what it is. */
const HEAD_LENGTH = 4096;

const bytesOf = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer());

/** What a file or a text holds: a replay, or something that can be shown. A backup is neither, and is restored at once. */
interface Content {
  replay?: MineRecord;
  show?(): Promise<void>;
}

async function review(record: MineRecord): Promise<void> {
  const original = originalOf(record, (await listGames()).games);
  if (!original) storeFinished(asImported(record));
  await go(reviewRoute((original ?? record).id));
}

/** A board shows before it is stored, and a player who has gone elsewhere by then is not brought back. */
async function goOnceOpen(opening: Promise<string>): Promise<void> {
  const { hash } = location;
  const route = await opening;
  if (location.hash === hash) await go(route);
}

/** Opens a link, backup, replay, position, board or screenshot. */
export async function open(source: string | File): Promise<void> {
  const { replay, show } = await read(source);
  await (replay ? review(replay) : show?.());
}

export const looksLikeBackup = (head: string): boolean => /^\s*\{\s*("|$)/.test(head);

export const holdsReplay = (content: string | Uint8Array): boolean =>
  Boolean(binaryFormatOf(content)) || looksLikeRawvf(decodeText(content.slice(0, HEAD_LENGTH)));

export const headOf = async (source: string | File): Promise<string> =>
  typeof source === 'string' ? source.slice(0, HEAD_LENGTH) : decodeText(await bytesOf(source.slice(0, HEAD_LENGTH)));

/** The content tells what it is; a file's name plays no part. */
export async function read(source: string | File): Promise<Content> {
  const head = await headOf(source);
  return readByHead(source, head).catch(error => Promise.reject(blameFor(error, source, head)));
}

async function readByHead(source: string | File, head: string): Promise<Content> {
  const isBackup = looksLikeBackup(head);
  checkFileSize(typeof source === 'string' ? source.length : source.size, isBackup ? MAX_BACKUP_MB : undefined);
  if (isBackup && head.length < HEAD_LENGTH && !head.includes('flagstone'))
    throw new FlagstoneError('invalid-file', because('notABackup'));
  if (isBackup) {
    // It shows its own progress, and nothing waits for it.
    restore(new Blob([source])).catch(reportError);
    return {};
  }
  const content = typeof source === 'string' ? source : await bytesOf(source);
  if (holdsReplay(content)) return { replay: parseReplay(content) };
  if (typeof source !== 'string' && isPicture(source, head)) return { show: () => showPicture(source) };
  const link =
    /#\/(?:play\/([\w-]*)|(progress\/[\w-]*|daily(?:\/pegs|\/puzzle)?(?:\/\d[\d-]*)?|puzzles(?:\/\w+){0,2})|(?:analyse|position)\/(\S+))/.exec(
      decodeText(content),
    );
  if (link && !link[3]) return { show: () => (link[2] ? go(link[2]) : goOnceOpen(openLink(link[1]))) };
  if (link || isPosition(linesOf(head))) {
    const position = positionLine(readPositionFile(link ? withoutPunctuation(link[3]) : content));
    return { show: () => go(analysisRoute(position)) };
  }
  const layout = parseLayout(content);
  // A few dots pasted by accident are no reason to change the board.
  if (typeof source === 'string' && !layout.mined.length) throw new Error(strings.noMines);
  return { show: () => goOnceOpen(openBoard({ ...recordOfLayout(layout), origin: 'imported' })) };
}

const isPosition = (lines: Line[]): boolean =>
  lines.some(({ cells }) => POSITION_HEADER.test(cells.split('/')[0])) &&
  !lines.at(-1)!.cells.includes('*') &&
  !/^[.*]/.test(lines.at(-1)!.cells);
