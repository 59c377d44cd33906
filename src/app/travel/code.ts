// Progress as the code of a link. docs/formats.md gives its format, which every later release must go on reading.
import { fields, refuse, text } from '../../core/checks.js';
import { blaming, FlagstoneError } from '../../core/errors.js';
import { highestOf, type Achievements } from '../../storage/achievements.js';
import { checkCarried, type Carried } from '../../storage/carried.js';
import { addDays, DAY_MS } from '../../storage/dailies.js';
import { fromBase64, toBase64 } from '../base/base64.js';
import { because } from '../base/link-refusals.js';

const VERSION = 1;
const PREFIX = `${VERSION}d`;

/** A row has a digit for each level of a rule set or a chapter, or for each day of a year. */
const ROW = /^(level (trail|tally)|puzzle (square|hex|cross|knight)|day (mines|puzzles|pegs) \d{4})$/;
const LONGEST_ROW = 366;
/** Enough for a century of dailies. */
const MOST_ROWS = 320;
/** It is added to the digit of a day that is in the streak. */
const ON_THE_DAY = 5;

function rowsOf(achievements: Achievements): Record<string, string> {
  const rows = new Map<string, number[]>();
  for (const [name, rank] of Object.entries(achievements)) {
    const [what, kind, which = ''] = name.split(' ');
    const year = which.slice(0, 4);
    const [row, at] =
      what === 'day'
        ? [`day ${kind} ${year}`, (Date.parse(which) - Date.parse(year)) / DAY_MS]
        : [`${what} ${kind}`, Number(which) - 1];
    if (!ROW.test(row) || !(at >= 0 && at < LONGEST_ROW)) continue;
    const digits = rows.get(row) ?? [];
    digits[at] =
      Math.min(rank, ON_THE_DAY - 1) + (`streak ${kind} ${which}` in achievements && what === 'day' ? ON_THE_DAY : 0);
    rows.set(row, digits);
  }
  return Object.fromEntries(
    Array.from(rows, ([row, digits]) => [row, Array.from(digits, (digit = 0) => digit).join('')]),
  );
}

/** A row that this version does not know is passed over. */
function ranksIn([row, digits]: [string, unknown]): [name: string, rank: number][] {
  const [what, kind, year] = row.split(' ');
  if (!ROW.test(row)) return [];
  return [...text(row, digits).slice(0, LONGEST_ROW)].map(Number).flatMap((digit, at): [string, number][] => {
    if (what !== 'day') return [[`${row} ${at + 1}`, digit]];
    const date = addDays(`${year}-01-01`, at);
    return [
      [`day ${kind} ${date}`, digit % ON_THE_DAY],
      [`streak ${kind} ${date}`, Number(digit > ON_THE_DAY)],
    ];
  });
}

const through = (bytes: BlobPart, stream: GenericTransformStream): Response =>
  new Response(new Response(bytes).body!.pipeThrough(stream));

export async function formatProgress({ achievements, ...rest }: Carried): Promise<string> {
  const packed = through(JSON.stringify({ rows: rowsOf(achievements), ...rest }), new CompressionStream('deflate'));
  return PREFIX + toBase64(new Uint8Array(await packed.arrayBuffer()));
}

export async function parseProgress(code: string): Promise<Carried> {
  const [, version, kind, digits = ''] = /^(\d+)([a-z]?)([\w-]*)/.exec(code) ?? [];
  if (Number(version) > VERSION && kind)
    throw new FlagstoneError('newer-format', because('newerLink', { found: version.slice(0, 9), known: `${VERSION}` }));
  // Deflate has a checksum of its own.
  const data: unknown = await through(Uint8Array.from(fromBase64(digits)), new DecompressionStream('deflate'))
    .json()
    .catch(() => undefined);
  return blaming('invalid-file', because('badLink'), () => {
    if (!data || version + kind !== PREFIX) refuse(because('linkChanged'));
    const { rows, ...rest } = fields('It', data);
    const ranks = Object.entries(fields('rows', rows)).slice(0, MOST_ROWS).flatMap(ranksIn);
    return checkCarried({ ...rest, achievements: highestOf(ranks) });
  });
}
