// Metasweeper's replays: versions 2 to 4 are read, and 4 is written.
import { refuse, wholeNumber } from '../../../core/checks.js';
import type { MineRecord } from '../../rules/record.js';
import { checkSize, coordinatesOf } from '../../rules/size.js';
import { bitmapOf, layoutFromBitmap } from '../mine-lists.js';
import { because } from './refusals.js';
import { ByteReader, bytesOfNumber } from './bytes.js';
import { momentIn, sinceEpoch } from './dates.js';
import { BUTTON_CODES, checkMode, MODES } from './modes.js';
import { Playback } from './playback.js';
import type { Recording } from './recording.js';

const [WON, NO_FLAGS, CONVERTED] = [128, 16, 8];
const MARKS_DISABLED = 128;
const [END, EARLY_FLAG, OTHER_BUTTON, LAST_MOUSE_CODE, WAIT] = [0, 8, 9, 12, 255];
const TOGGLES: Record<number, string> = { 10: 'l', 11: 'r', 12: 'm' };
const GAME_STATES = [81, 82, 83, 99];
const [NUMBER_METRIC, TEXT_METRIC] = [200, 201];
const CELL_SIZE = 16;

type OnEvent = (code: number, ms: number, x: number, y: number) => void;

export const isEvf = (bytes: Uint8Array): boolean => bytes[0] >= 2 && bytes[0] <= 4;

function skipTexts(reader: ByteReader, count: number): void {
  while (count--) reader.textUntil(0);
}

/** Passes over the names in the header of version 2 or 3, and gives the date. */
function readEarlyHeader(reader: ByteReader): number {
  reader.skip(3);
  skipTexts(reader, 4);
  const startedAt = momentIn(reader.textUntil(0));
  skipTexts(reader, 3);
  return startedAt;
}

function readHeader(reader: ByteReader, isConverted: boolean): number {
  reader.skip(6);
  const startedAt = sinceEpoch(Math.round(reader.number(8) / 1000));
  reader.skip(8);
  skipTexts(reader, isConverted ? 6 : 4);
  reader.skip(reader.number(2));
  return startedAt;
}

function readEarlyEvents(reader: ByteReader, onEvent: OnEvent): void {
  for (let code = reader.byte(); code !== END && code !== WAIT; code = reader.byte()) {
    if (code > LAST_MOUSE_CODE) reader.unknownEvent(code);
    onEvent(code, reader.number(3), reader.number(2), reader.number(2));
  }
}

function readEvents(reader: ByteReader, onEvent: OnEvent): void {
  skipTexts(reader, reader.number(2));
  for (let code = reader.byte(), [ms, x, y] = [0, 0, 0]; code !== END; code = reader.byte()) {
    if (code <= LAST_MOUSE_CODE) onEvent(code, (ms += reader.byte()), (x += reader.signed()), (y += reader.signed()));
    else if (code === WAIT || GAME_STATES.includes(code)) ms += reader.number(code === WAIT ? 2 : 1);
    else if (code === NUMBER_METRIC || code === TEXT_METRIC) {
      ms += reader.byte();
      reader.skip(code === NUMBER_METRIC ? 10 : 2);
      if (code === TEXT_METRIC) skipTexts(reader, 1);
    } else reader.unknownEvent(code);
  }
}

/** Some codes name a button by what is held, so this keeps track of that. */
function eventsInto(playback: Playback, cellSize: number): OnEvent {
  const held = new Set<string>();
  const buttonsFor = (code: number): string[] => {
    if (code === OTHER_BUTTON) return ['l', 'r'].filter(button => !held.has(button)).map(button => `${button}c`);
    if (code in TOGGLES) return [TOGGLES[code] + (held.has(TOGGLES[code]) ? 'r' : 'c')];
    return BUTTON_CODES[code] ? [BUTTON_CODES[code]] : [];
  };
  return (code, ms, x, y) => {
    if (code === EARLY_FLAG) playback.flagEarly(Math.floor(x / cellSize), Math.floor(y / cellSize));
    for (const button of buttonsFor(code)) {
      held[button[1] === 'c' ? 'add' : 'delete'](button[0]);
      playback.buttonAt(button, ms, x, y);
    }
  };
}

export function readEvf(bytes: Uint8Array): MineRecord {
  const reader = new ByteReader(bytes);
  const [version, summary] = reader.take(bytes[0] === 2 ? 2 : 3);
  const [height, width] = reader.take(2);
  const [size, mines] = [checkSize(width, height), reader.number(2)];
  const cellSize = wholeNumber(because('theCellSize'), reader.byte(), 1, 255);
  const mode = reader.number(2);
  checkMode(mode);
  reader.skip(2);
  const startedAt = version < 4 ? readEarlyHeader(reader) : readHeader(reader, (summary & CONVERTED) > 0);
  const layout = layoutFromBitmap(size, reader.take(Math.ceil((width * height) / 8)));
  if (layout.mined.length !== mines)
    refuse(because('otherMines', { stated: String(mines), mines: layout.mined.length }));
  const playback = new Playback(layout, { cellSize });
  (version < 4 ? readEarlyEvents : readEvents)(reader, eventsInto(playback, cellSize));
  return playback.finish({ startedAt, won: (summary & WON) > 0, seen: mode === MODES.known });
}

function writeEvents({ layout, clicks }: Recording): number[] {
  const bytes: number[] = [];
  let last = { ms: 0, x: 0, y: 0 };
  for (const { ms, cell, buttons } of clicks) {
    const [x, y] = Object.values(coordinatesOf(cell, layout)).map(place => (place + 0.5) * CELL_SIZE);
    for (const button of buttons) {
      let gap = ms - last.ms;
      for (; gap > 255; gap -= Math.min(gap, 0xffff)) bytes.push(WAIT, ...bytesOfNumber(Math.min(gap, 0xffff), 2));
      bytes.push(BUTTON_CODES.indexOf(button), gap, ...bytesOfNumber(x - last.x, 2), ...bytesOfNumber(y - last.y, 2));
      last = { ms, x, y };
    }
  }
  return bytes;
}

export function writeEvf(recording: Recording): Uint8Array<ArrayBuffer> {
  const { layout, status, hasFlags, mode, threeBV, startedAt, timeMs } = recording;
  const ascii = (text: string): number[] => Array.from(text, char => char.charCodeAt(0));
  return Uint8Array.from([
    ...[4, (status === 'won' ? WON : 0) | (hasFlags ? 0 : NO_FLAGS), MARKS_DISABLED, layout.height, layout.width],
    ...[...bytesOfNumber(layout.mined.length, 2), CELL_SIZE, 0, MODES[mode]],
    ...[...bytesOfNumber(threeBV, 2), ...bytesOfNumber(timeMs, 4), ...ascii('XX')],
    ...[startedAt, startedAt && startedAt + timeMs].flatMap(ms => bytesOfNumber(1000 * ms, 8)),
    // The program; then three empty names, and a device id of no bytes.
    ...[...ascii('Flagstone'), 0, 0, 0, 0, 0, 0],
    ...bitmapOf(layout),
    // No metrics before the events, and no checksum after them.
    ...[0, 0, ...writeEvents(recording), END, 0, 0],
  ]);
}
