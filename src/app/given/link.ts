import { refuse } from '../../core/checks.js';
import { blaming, FlagstoneError } from '../../core/errors.js';
import { hash } from '../../core/random.js';
import { NEIGHBOURHOOD_NAMES } from '../../mines/rules/neighbourhoods.js';
import { checkSize, type Size } from '../../mines/rules/size.js';
import { checkAnyLayout, checkLayout, isPuzzle, type Layout, type Puzzle } from '../../mines/rules/layout.js';
import { RULE_NAMES, samePlace, MAX_REACH, type Board, type Peg } from '../../pegs/board.js';
import { checkPuzzle } from '../../pegs/record.js';
import { fromBase64, toBase64 } from '../base/base64.js';
import { because } from '../base/link-refusals.js';
import { PACE_STEPS, tidyName, type Rival } from './rival.js';

/** What a link holds. docs/formats.md gives its bytes, which every later release must go on reading. */
export type SharedBoard = {
  timeToBeatMs?: number;
  rival?: Rival;
  /** In the answer to a race, the time that was raced. */
  answersMs?: number;
} & ({ layout: Layout; noGuess: boolean } | { puzzle: Board });

const VERSION = '1';
/** A puzzle's link is of version 2, so that a build which knows no puzzles refuses it. */
const PUZZLE_PREFIX = '2z';
/** So is a race's, which has a rival and then any board of version 1. */
const RACE_PREFIX = '2r';
const NO_START = 0xffff;
const [WHITE, LAST, GOAL] = [8, 16, 32];

const bigEndian = (value: number, length: number): number[] =>
  Array.from({ length }, (_, at) => (value >>> (8 * (length - 1 - at))) & 255);
const numberOf = (bytes: number[]): number => bytes.reduce((sum, byte) => sum * 256 + byte, 0);
const checksumOf = (bytes: number[]): number[] => bigEndian(hash(bytes.join(), 0), 2);

function bitmapOf(cells: readonly number[], { width, height }: Size): number[] {
  const bitmap = Array<number>(Math.ceil((width * height) / 8)).fill(0);
  for (const cell of cells) bitmap[cell >> 3] |= 1 << (cell & 7);
  return bitmap;
}

/** The cells of each of `count` bitmaps. */
function readBitmaps(bytes: number[], count: number, { width, height }: Size): number[][] {
  const length = Math.ceil((width * height) / 8);
  if (bytes.length !== count * length) refuse(because('linkIncomplete'));
  const cells = [...Array(width * height).keys()];
  return Array.from({ length: count }, (_, index) =>
    cells.filter(cell => bytes[index * length + (cell >> 3)] & (1 << (cell & 7))),
  );
}

function writePuzzle(puzzle: Puzzle): number[] {
  const { width, height, neighbourhood, mined, given, hidden } = puzzle;
  return [
    width,
    height,
    NEIGHBOURHOOD_NAMES.indexOf(neighbourhood),
    ...[mined, given, hidden].flatMap(cells => bitmapOf(cells, puzzle)),
  ];
}

function readPuzzle([width, height, index, ...bytes]: number[]): SharedBoard {
  const [mined, given, hidden] = readBitmaps(bytes, 3, checkSize(width, height));
  const neighbourhood = NEIGHBOURHOOD_NAMES[index] ?? index;
  return { layout: checkAnyLayout({ width, height, mined, neighbourhood, given, hidden }), noGuess: true };
}

function writeMines({ width, height, mined, start }: Layout, noGuess: boolean): number[] {
  return [width, height, Number(noGuess), ...bigEndian(start ?? NO_START, 2), ...bitmapOf(mined, { width, height })];
}

function readMines([width, height, noGuess, high, low, ...bitmap]: number[]): SharedBoard {
  const [mined] = readBitmaps(bitmap, 1, checkSize(width, height));
  const start = numberOf([high, low]);
  return {
    layout: checkLayout({ width, height, mined, ...(start !== NO_START && { start }) }),
    noGuess: noGuess === 1,
  };
}

function writePegs({ pegs, rules = 'classic', last, goal }: Board): number[] {
  const traits = (peg: Peg): number =>
    (peg.count ?? 0) +
    (peg.color === 'white' ? WHITE : 0) +
    (samePlace(peg, last) ? LAST : 0) +
    (samePlace(peg, goal) ? GOAL : 0);
  return [
    RULE_NAMES.indexOf(rules),
    ...pegs.flatMap(peg => [(peg.x + MAX_REACH) * 16 + peg.y + MAX_REACH, traits(peg)]),
  ];
}

function readPegs([rules, ...bytes]: number[]): SharedBoard {
  const pegs: Peg[] = [];
  const puzzle = { pegs, rules: RULE_NAMES[rules] ?? rules };
  for (let at = 0; at < bytes.length; at += 2) {
    const [place, traits] = [{ x: (bytes[at] >> 4) - MAX_REACH, y: (bytes[at] & 15) - MAX_REACH }, bytes[at + 1]];
    pegs.push({ ...place, color: traits & WHITE ? 'white' : 'black', ...(traits & 7 && { count: traits & 7 }) });
    Object.assign(puzzle, traits & LAST && { last: place }, traits & GOAL && { goal: place });
  }
  return { puzzle: checkPuzzle(puzzle) };
}

const writeTime = (ms = 0): number[] => bigEndian(Math.min(ms, 2 ** 32 - 1), 4);

function writeRace({ name, pace }: Rival, answersMs?: number): number[] {
  const letters = new TextEncoder().encode(tidyName(name));
  return [...writeTime(answersMs), ...pace, letters.length, ...letters];
}

function readRace(bytes: number[]): SharedBoard {
  const [answersMs, pace, [length]] = [numberOf(bytes.splice(0, 4)), bytes.splice(0, PACE_STEPS), bytes.splice(0, 1)];
  const name = tidyName(new TextDecoder().decode(Uint8Array.from(bytes.splice(0, length))));
  const read = READERS[VERSION + String.fromCharCode(...bytes.splice(0, 1))] ?? refuse(because('linkIncomplete'));
  return { ...read(bytes), rival: { name, pace }, ...(answersMs && { answersMs }) };
}

const READERS: Partial<Record<string, (bytes: number[]) => SharedBoard>> = {
  [`${VERSION}m`]: readMines,
  [`${VERSION}p`]: readPegs,
  [PUZZLE_PREFIX]: readPuzzle,
  [RACE_PREFIX]: readRace,
};

export function formatCode(shared: SharedBoard): string {
  const [prefix, board] = !('layout' in shared)
    ? [`${VERSION}p`, writePegs(shared.puzzle)]
    : isPuzzle(shared.layout)
      ? [PUZZLE_PREFIX, writePuzzle(shared.layout)]
      : [`${VERSION}m`, writeMines(shared.layout, shared.noGuess)];
  const race = shared.rival ? [...writeRace(shared.rival, shared.answersMs), prefix.charCodeAt(1)] : [];
  const bytes = [...writeTime(shared.timeToBeatMs), ...race, ...board];
  return (shared.rival ? RACE_PREFIX : prefix) + toBase64([...bytes, ...checksumOf(bytes)]);
}

export function parseCode(code: string): SharedBoard {
  const [, version, kind, digits] = /^(\d+)([a-z]?)([\w-]*)/.exec(code) ?? [];
  const read = READERS[version + kind];
  if (!read && Number(version) > Number(VERSION) && kind) {
    throw new FlagstoneError('newer-format', because('newerLink', { found: version.slice(0, 9), known: VERSION }));
  }
  return blaming('invalid-file', because('badLink'), () => {
    if (!read) refuse(because('linkPrefix', { known: VERSION }));
    const bytes = fromBase64(digits);
    const checksum = bytes.splice(-2);
    if (bytes.length < 5 || String(checksum) !== String(checksumOf(bytes))) refuse(because('linkChanged'));
    const timeToBeatMs = numberOf(bytes.splice(0, 4));
    return { ...read(bytes), ...(timeToBeatMs && { timeToBeatMs }) };
  });
}
