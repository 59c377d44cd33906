// Goes through a ZIP as it is read, so that no more than one entry is ever in memory.
import {
  Unzip,
  UnzipInflate,
  type AsyncFlateStreamHandler,
  type FlateError,
  type UnzipDecoderConstructor,
} from 'fflate';
import { concatBytes } from '@noble/hashes/utils.js';
import { MAX_FILE_MB } from '../../mines/formats/decode.js';

export const LIMITS = { entries: 50_000, bytes: 2 * 2 ** 30, entryBytes: MAX_FILE_MB * 2 ** 20 };

/** So much is unpacked at a time, which can come to a thousand times as much. */
const SLICE_BYTES = 16 * 1024;
const SLICES_READ = 64;
const DEFLATE = 8;
/** A folder, or the notes that a Mac adds to each file. */
const NO_FILE = /\/$|^__MACOSX\//;
/** An archive's last record is within this much of its end. */
const TAIL_BYTES = 66_000;

export interface Entry {
  name: string;
  /** Undefined if it is too large or cannot be unpacked. */
  bytes?: Uint8Array;
  /** What it really came to. */
  size: number;
}

/** Why the rest of an archive was left. */
export type Stop = 'entries' | 'bytes' | 'damaged';

export const isArchive = (head: string): boolean => ['PK\x03\x04', 'PK\x05\x06'].some(sign => head.startsWith(sign));

/** An entry that is not started would be kept in memory, so one that is packed in another way is thrown away as it comes. */
const discarding = (compression: number): UnzipDecoderConstructor =>
  class {
    static compression = compression;
    ondata!: AsyncFlateStreamHandler;
    push(_: Uint8Array, final: boolean): void {
      if (final) this.ondata(new Error() as FlateError, new Uint8Array(), true);
    }
  };

/** Gives each file in an archive to `take`, and after each slice tells `goesOn` what share has been read, for as long as that gives true. */
export async function unpack(
  archive: Blob,
  take: (entry: Entry) => Promise<void>,
  goesOn: (share: number) => Promise<boolean>,
  limits = LIMITS,
): Promise<Stop | undefined> {
  const ready: Entry[] = [];
  let [entries, unpacked] = [0, 0];
  const unzip = new Unzip(file => {
    let [parts, size, isOver] = [[] as Uint8Array[] | undefined, 0, false];
    const isWanted = ++entries <= limits.entries && !NO_FILE.test(file.name);
    file.ondata = (error, part, final) => {
      if (isOver) return;
      size += part?.length ?? 0;
      unpacked += part?.length ?? 0;
      if (error || size > limits.entryBytes) parts = undefined;
      parts?.push(part);
      isOver = Boolean(error) || final;
      if (isOver && isWanted && unpacked <= limits.bytes)
        ready.push({ name: file.name, size, bytes: parts && concatBytes(...parts) });
    };
    if (file.compression && file.compression !== DEFLATE) unzip.register(discarding(file.compression));
    file.start();
  });
  unzip.register(UnzipInflate);

  let read = new Uint8Array();
  for (let at = 0; at < archive.size; at += SLICE_BYTES) {
    const offset = at % (SLICES_READ * SLICE_BYTES);
    if (!offset) read = new Uint8Array(await archive.slice(at, at + SLICES_READ * SLICE_BYTES).arrayBuffer());
    let isDamaged = false;
    try {
      unzip.push(read.subarray(offset, offset + SLICE_BYTES), at + SLICE_BYTES >= archive.size);
    } catch {
      isDamaged = true;
    }
    for (const entry of ready.splice(0)) await take(entry);
    if (isDamaged) return 'damaged';
    if (entries > limits.entries) return 'entries';
    if (unpacked > limits.bytes) return 'bytes';
    if (!(await goesOn(at / archive.size))) return undefined;
  }
  return (await archive.slice(-TAIL_BYTES).text()).includes('PK\x05\x06') ? undefined : 'damaged';
}
