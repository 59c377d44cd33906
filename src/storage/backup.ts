import { fields, list, refuse, text, wholeNumber } from '../core/checks.js';
import { blaming, FlagstoneError, restate } from '../core/errors.js';
import type { Phrase } from '../core/phrases.js';
import { checkFormat, FORMAT, MAX_MS } from '../core/record.js';
import { checkFileSize, decodeText } from '../mines/formats/decode.js';
import { checkAchievements, type Achievements } from './achievements.js';
import { checkCarried, type Carried } from './carried.js';
import { checkLearning, type Learning } from './learning.js';
import { checkRecord, type AnyRecord } from './records.js';
import { because } from './refusals.js';
import type { Save } from './saves.js';
import { inPresentShape, type StoredSettings } from './settings.js';

export const MAX_BACKUP_MB = 200;
/** Far more than a backup has, and far fewer than would overflow a browser's stack. */
const MOST_LEVELS = 64;
const APP = 'flagstone';
/** How long games are checked before the page gets a turn. */
const SLICE_MS = 25;

/** Everything that a player has stored, less what can be rebuilt. */
export interface Backup {
  settings: StoredSettings;
  games: AnyRecord[];
  unfinished: Save[];
  /** The fingerprints of boards that the player has seen. */
  seen: string[];
  learning?: Learning;
  achievements?: Achievements;
  carried?: Carried;
}

/** Not by a timer, which a hidden tab would stretch to a second. */
function yieldToPage(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise(resolve => (port1.onmessage = () => resolve(port1.close())));
}

/** The text of a backup file, in pieces. A history too long for one file gives several, each a whole backup. */
export function formatBackup({ games, ...rest }: Backup, limitMb = MAX_BACKUP_MB): string[][] {
  const head = (content: Omit<Backup, 'games'>): string =>
    `${JSON.stringify({ format: FORMAT, app: APP, ...content }).slice(0, -1)},"games":[`;
  const sizeOf = (piece: string): number => new TextEncoder().encode(piece).length;
  const files = [[head(rest)]];
  let size = sizeOf(files[0][0]);
  for (const game of games) {
    const piece = `\n${JSON.stringify(game)}`;
    const added = sizeOf(piece) + 1;
    if (size + added + 3 > limitMb * 2 ** 20) {
      files.push([head({ settings: {}, unfinished: [], seen: [] })]);
      size = sizeOf(files.at(-1)![0]);
    }
    const file = files.at(-1)!;
    file.push(file.length > 1 ? `,${piece}` : piece);
    size += added;
  }
  return files.map(file => [...file, '\n]}']);
}

function within<T>(where: Phrase, check: () => T): T {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof FlagstoneError)) throw error;
    throw restate(error, error.code === 'newer-format' ? error.code : 'invalid-file', where);
  }
}

function parseJson(content: string | Uint8Array): unknown {
  try {
    return JSON.parse(decodeText(content));
  } catch {
    return refuse(because('notJson'));
  }
}

const isDeeperThan = (levels: number, value: unknown): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (!levels || Object.values(value).some(each => isDeeperThan(levels - 1, each)));

/** Checks a backup whole. `checkSettings` throws for a setting that the app would not take. */
export async function parseBackup(
  content: string | Uint8Array,
  checkSettings: (values: StoredSettings) => unknown,
  onProgress?: (share: number) => void,
): Promise<Backup> {
  checkFileSize(content.length, MAX_BACKUP_MB);
  const nothingRestored = because('nothingRestored');
  const { given, ...backup } = within(nothingRestored, () => {
    const file = fields('A backup', parseJson(content));
    if (file.app !== APP) refuse(because('notABackup'));
    if (isDeeperThan(MOST_LEVELS, file)) refuse(because('damaged', { what: because('theBackup') }));
    checkFormat(because('theBackup'), file.format);
    const settings = inPresentShape(fields('settings', file.settings));
    blaming('invalid-file', because('inSettings'), () => checkSettings(settings));
    const unfinished = list('unfinished', file.unfinished).map(item => {
      const { record, savedAt, abandoned } = fields('An unfinished game', item);
      return {
        record: checkRecord(record),
        savedAt: wholeNumber('savedAt', savedAt, 0, MAX_MS),
        ...(abandoned === true && { abandoned }),
      };
    });
    return {
      settings,
      unfinished,
      seen: list('seen', file.seen).map(item => text('A seen board', item)),
      ...(file.learning !== undefined && {
        learning: blaming('invalid-file', because('inLearning'), () => checkLearning(file.learning)),
      }),
      ...(file.achievements !== undefined && {
        achievements: blaming('invalid-file', because('damaged', { what: because('theAchievements') }), () =>
          checkAchievements(file.achievements),
        ),
      }),
      ...(file.carried !== undefined && {
        carried: blaming('invalid-file', because('damaged', { what: because('theAchievements') }), () =>
          checkCarried(file.carried),
        ),
      }),
      given: list('games', file.games),
    };
  });
  const games: AnyRecord[] = [];
  let sliceEnd = 0;
  for (const [index, game] of given.entries()) {
    if (performance.now() > sliceEnd) {
      onProgress?.(index / given.length);
      await yieldToPage();
      sliceEnd = performance.now() + SLICE_MS;
    }
    games.push(within(nothingRestored, () => within(because('inGame', { game: index + 1 }), () => checkRecord(game))));
  }
  return { ...backup, games };
}
