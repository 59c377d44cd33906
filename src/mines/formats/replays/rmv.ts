// Viennasweeper's replays.
import { oneOf, wholeNumber } from '../../../core/checks.js';
import type { Layout } from '../../rules/layout.js';
import type { MineRecord } from '../../rules/record.js';
import { checkSize } from '../../rules/size.js';
import { layoutFromPairs } from '../mine-lists.js';
import { because } from './refusals.js';
import { ByteReader } from './bytes.js';
import { BUTTON_CODES, checkMode, MODES } from './modes.js';
import { Playback } from './playback.js';

const SECTIONS = {
  1: ['result', 'program', 'player', 'board', 'flags', 'properties', 'events', 'checksum'],
  2: ['program', 'player', 'board', 'flags', 'properties', 'extensions', 'events', 'checksum'],
} as const;
type Version = keyof typeof SECTIONS;
type Section = (typeof SECTIONS)[Version][number];

/** Version 1 counts pixels from the corner of the window. */
const BOARD_CORNER = [12, 56];
const [LOST, WON, ABANDONED] = [15, 16, 17];
const [TIME_STAMP, FIRST_REDRAW, LAST_REDRAW, SMALL_MOVE] = [0, 9, 27, 28];

export const isRmv = (bytes: Uint8Array): boolean => String.fromCharCode(...bytes.subarray(0, 4)) === '*rmv';

/** Gives where each section starts and ends. */
function readContents(reader: ByteReader, version: Version): Record<Section, [start: number, end: number]> {
  reader.skip(version === 1 ? 4 : 6);
  const lengths = SECTIONS[version].map(name => [name, reader.number(name === 'events' ? 4 : 2)] as const);
  const places = lengths.map(([name, length]) => [name, [reader.at, (reader.skip(length), reader.at)]]);
  return Object.fromEntries(places);
}

function readBoard(reader: ByteReader): Layout {
  const [size, mines] = [checkSize(reader.byte(), reader.byte()), reader.number(2)];
  const minesAt = reader.at;
  return layoutFromPairs(size, reader.take(2 * mines), minesAt);
}

/** Says whether the file calls the game won. */
function playEvents(reader: ByteReader, version: Version, playback: Playback): boolean {
  for (;;) {
    const code = reader.byte();
    if (code === LOST || code === WON || code === ABANDONED) return code === WON;
    if (code === TIME_STAMP && version === 1) reader.skip(4);
    else if ((code >= FIRST_REDRAW && code <= LAST_REDRAW) || (code === SMALL_MOVE && version === 2)) reader.skip(2);
    else if (code === TIME_STAMP || code >= BUTTON_CODES.length) reader.unknownEvent(code);
    else {
      const ms = reader.number(3);
      reader.skip(1);
      const [x, y] = BOARD_CORNER.map(corner => (version === 1 ? reader.number(2) - corner : reader.signed()));
      if (BUTTON_CODES[code]) playback.buttonAt(BUTTON_CODES[code], ms, x, y);
    }
  }
}

export function readRmv(bytes: Uint8Array): MineRecord {
  const head = new ByteReader(bytes);
  head.skip(4);
  const version = oneOf(because('theVersion'), head.number(2), [1, 2]);
  const contents = readContents(head, version);
  const open = (name: Section): ByteReader =>
    Object.assign(new ByteReader(bytes.subarray(0, contents[name][1])), { at: contents[name][0] });
  const [board, flags, properties] = [open('board'), open('flags'), open('properties')];
  const startedAt = 1000 * board.number(4);
  const [marks, , mode, , , , cellSize = 16] = properties.take(version === 1 ? 3 : 7);
  checkMode(mode);
  wholeNumber(because('theCellSize'), cellSize, 1, 255);
  const playback = new Playback(readBoard(board), { questionMarks: marks > 0, cellSize });
  for (let left = flags.at < contents.flags[1] ? flags.number(2) : 0; left > 0; left--)
    playback.flagEarly(flags.byte(), flags.byte());
  return playback.finish({ startedAt, seen: mode === MODES.known, won: playEvents(open('events'), version, playback) });
}
