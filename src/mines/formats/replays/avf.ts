// Minesweeper Arbiter's replays.
import { refuse } from '../../../core/checks.js';
import type { MineRecord } from '../../rules/record.js';
import { checkSize, type BoardSize } from '../../rules/size.js';
import { layoutFromPairs } from '../mine-lists.js';
import { because } from './refusals.js';
import { ByteReader } from './bytes.js';
import { momentIn } from './dates.js';
import { Playback } from './playback.js';

const LEVEL_AT = 5;
const CUSTOM = 6;
const SIZES: Record<number, BoardSize> = {
  3: { width: 8, height: 8, mines: 10 },
  4: { width: 16, height: 16, mines: 40 },
  5: { width: 30, height: 16, mines: 99 },
};
const MARKS_ON = 17;
const EVENT_BYTES = 8;
const MOVE = 1;
const BUTTONS: Record<number, string> = {
  3: 'lc',
  5: 'lr',
  21: 'lr',
  9: 'rc',
  17: 'rr',
  145: 'rr',
  33: 'mc',
  65: 'mr',
  193: 'mr',
  11: 'sc',
};

const [OPENING, BAR, CLOSING, ZERO] = Array.from('[|]0', char => char.charCodeAt(0));

/** Where the text that starts `[0|` to `[3|` is, or −1. */
function findText(bytes: Uint8Array, from: number): number {
  let at = bytes.indexOf(OPENING, from);
  while (at >= 0 && !(bytes[at + 1] >= ZERO && bytes[at + 1] <= ZERO + 3 && bytes[at + 2] === BAR))
    at = bytes.indexOf(OPENING, at + 1);
  return at;
}

export const isAvf = (bytes: Uint8Array): boolean =>
  (bytes[LEVEL_AT] in SIZES || bytes[LEVEL_AT] === CUSTOM) && findText(bytes, LEVEL_AT) >= 0;

function playEvents(reader: ByteReader, playback: Playback): void {
  for (;;) {
    const [code, xHigh, secondsLow, xLow, hundredths, yHigh, secondsHigh, yLow] = reader.take(EVENT_BYTES);
    // They are counted from 1, and 0 ends the list.
    const seconds = secondsHigh * 256 + secondsLow - 1;
    if (seconds < 0) return;
    if (code === MOVE || playback.over) continue;
    const button = BUTTONS[code] ?? reader.unknownEvent(code, EVENT_BYTES);
    playback.buttonAt(button, 1000 * seconds + 10 * hundredths, xHigh * 256 + xLow, yHigh * 256 + yLow);
  }
}

export function readAvf(bytes: Uint8Array): MineRecord {
  const reader = new ByteReader(bytes);
  reader.skip(LEVEL_AT);
  const size = SIZES[reader.byte()] ?? { ...checkSize(reader.byte() + 1, reader.byte() + 1), mines: reader.number(2) };
  const minesAt = reader.at;
  const layout = layoutFromPairs(size, reader.take(2 * size.mines), minesAt, (row, column) => [column - 1, row - 1]);
  if ((reader.at = findText(bytes, reader.at)) < 0) refuse(because('cutShort', { end: bytes.length }));
  const playback = new Playback(layout, { questionMarks: bytes[reader.at - 2] === MARKS_ON });
  const startedAt = momentIn(reader.textUntil(CLOSING));
  // The first event is in the first second, and less than 512 px from the left.
  while (bytes[reader.at + 1] > 1 || bytes[reader.at + 2] !== 1) reader.skip(1);
  playEvents(reader, playback);
  return playback.finish({ startedAt });
}
