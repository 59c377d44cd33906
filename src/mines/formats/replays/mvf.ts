// Minesweeper Clone's replays, from version 0.97 on.
import { refuse } from '../../../core/checks.js';
import type { MineRecord } from '../../rules/record.js';
import { checkSize } from '../../rules/size.js';
import { layoutFromPairs } from '../mine-lists.js';
import { because } from './refusals.js';
import { ByteReader } from './bytes.js';
import { localMoment } from './dates.js';
import { Playback } from './playback.js';

interface Edition {
  dataAt: number;
  /** The time, and in 0.97 the counts of clicks, which playing the game gives anyway. */
  resultBytes: number;
  sampleBytes: number;
  /** The time and the place of a sample. `field` reads so many bits from a first one. */
  decode(field: (first: number, bits: number) => number): [ms: number, x: number, y: number];
}

const EARLY: Edition = {
  ...{ dataAt: 74, resultBytes: 13, sampleBytes: 5 },
  decode: field => [1000 * field(28, 10) + 10 * field(21, 7), field(12, 9), field(3, 9)],
};
const LATE: Edition = {
  ...{ dataAt: 71, resultBytes: 3, sampleBytes: 6 },
  decode: field => [field(25, 22), field(14, 11) - 32, field(3, 11) - 32],
};

/** The last digit of the year in the file's notice of copyright tells which. */
const YEAR_AT = 27;
const EDITIONS: Record<string, Edition> = { 5: EARLY, 8: EARLY, 6: LATE, 7: LATE };
const KNOWN_MODE = 3;
const CHEAT_MODE = 4;
/** Each button with its bit in a sample, in the order in which their changes are played. */
const BUTTONS = Object.entries({ l: 4, r: 1, m: 2 });

export const isMvf = (bytes: Uint8Array): boolean => bytes[0] === 0x11 && bytes[1] === 0x4d;

/** Where each bit of a sample is stored, as the file's key shuffles them. */
export function bitPlaces(key: number, sampleBytes: number): number[] {
  const { sqrt, sin, cos } = Math;
  const [a, b] = [sqrt(key), sqrt(key + 1000)];
  const [c, d] = [sqrt(a + 1000), sqrt(b + 1000)];
  const digits = [cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d)]
    .slice(0, sampleBytes)
    .flatMap(value => [...`${Math.round(Math.abs(value) * 1e8)}`.padStart(8, '0').slice(0, 8)].map(Number));
  return [...digits.keys()].sort((one, other) => digits[one] - digits[other]);
}

/** A sample says which buttons are held, so an event is a change from the sample before. */
function playSamples(reader: ByteReader, { sampleBytes, decode }: Edition, playback: Playback): void {
  const places = bitPlaces(reader.number(2), sampleBytes);
  const samples = reader.take(reader.number(3) * sampleBytes);
  for (let at = 0, before = 0; at < samples.length && !playback.over; at += sampleBytes) {
    const field = (first: number, bits: number): number =>
      places
        .slice(first, first + bits)
        .reduceRight((value, place) => 2 * value + ((samples[at + (place >> 3)] >> (place & 7)) & 1), 0);
    const held = field(0, 3);
    for (const [changed, action] of [
      [held & ~before, 'c'],
      [before & ~held, 'r'],
    ] as const)
      for (const [button, bit] of BUTTONS) if (changed & bit) playback.buttonAt(button + action, ...decode(field));
    before = held;
  }
}

export function readMvf(bytes: Uint8Array): MineRecord {
  const reader = new ByteReader(bytes);
  reader.skip(YEAR_AT);
  const edition = EDITIONS[String.fromCharCode(reader.byte())] ?? refuse(because('unknownEdition'));
  reader.at = edition.dataAt;
  const [month, day, yearHigh, yearLow, hour, minute, second, , mode] = reader.take(9);
  if (mode === CHEAT_MODE) refuse(because('foreignRules', { option: 'Mode: Cheat' }));
  reader.skip(edition.resultBytes);
  const [questionMarks, size, mines] = [reader.byte() > 0, checkSize(reader.byte(), reader.byte()), reader.number(2)];
  const minesAt = reader.at;
  const layout = layoutFromPairs(size, reader.take(2 * mines), minesAt, (column, row) => [column - 1, row - 1]);
  // The player's name.
  reader.skip(reader.byte());
  const playback = new Playback(layout, { questionMarks });
  playSamples(reader, edition, playback);
  return playback.finish({
    seen: mode === KNOWN_MODE,
    startedAt: localMoment([yearHigh * 256 + yearLow, month, day, hour, minute, second]),
  });
}
