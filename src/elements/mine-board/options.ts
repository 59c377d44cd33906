import { coordinates, mustBe, numeric, oneOf, refuse, text, wholeNumber } from '../../core/checks.js';
import { blaming } from '../../core/errors.js';
import { parseGrid } from '../../mines/formats/text-grid.js';
import {
  checkMineCount,
  checkSize,
  LEVEL_NAMES,
  LEVELS,
  type BoardSize,
  type Level,
  type Size,
} from '../../mines/rules/size.js';
import { readPosition } from '../../mines/formats/mine-position.js';
import { Minefield, sizeOf } from '../../mines/rules/field.js';
import { FLAGGED } from '../../mines/rules/position.js';
import { checkLayout } from '../../mines/rules/layout.js';
import { FIRST_MOVES, fixedSettings, type MineRecord } from '../../mines/rules/record.js';
import type { Setup } from '../shared/game-element.js';
import { among, between, type Check, type ReadOption } from '../shared/options.js';
import type { MineBoard } from './mine-board.js';

export const MIN_PITCH = 10;
export const MAX_PITCH = 120;
export type Zoom = 'auto' | 'fit' | number;
export type TapAction = 'reveal' | 'flag';

/** The checked values of how the board looks and is controlled. */
export interface MineOptions {
  revealButton: number;
  flagButton: number;
  tap: TapAction;
  holdMs: number;
  orientation: 'fixed' | 'auto';
  zoom: Zoom;
  digits: string[];
}

/** The size as the host gave it: unchecked, and undefined where it gave none. */
export interface GivenSize {
  cols?: unknown;
  rows?: unknown;
  mines?: unknown;
  /** The size of a loaded game, which stands in for a level until there is one. */
  loaded?: BoardSize;
}

export const checkDigits: Check<string[]> = (name, value) => {
  const chars = text(name, value).trim();
  const marks = /\s/.test(chars)
    ? chars.split(/\s+/)
    : Array.from(new Intl.Segmenter().segment(chars), part => part.segment);
  return marks.length === 8 ? marks : mustBe(name, 'eight characters, or eight words parted by spaces', value);
};

export const checkZoom: Check<Zoom> = (name, value) =>
  value === 'auto' || value === 'fit' ? value : between(MIN_PITCH, MAX_PITCH)(`${name}, unless auto or fit,`, value);

export const fieldOfPosition: Check<Minefield> = (name, value) => {
  const position = blaming('invalid-attribute', `${name} is not valid.`, () => readPosition(text('It', value)));
  const field = new Minefield(position, () => refuse('A position has no layout.'));
  field.codes.set(position.codes);
  field.flags = position.codes.filter(code => code === FLAGGED).length;
  return field;
};

export function readMineOptions(board: MineBoard, read: ReadOption): MineOptions {
  const buttons = [
    read('reveal-button', board.revealButton, 0, between(0, 2)),
    read('flag-button', board.flagButton, 2, between(0, 2)),
  ];
  const [revealButton, flagButton] = read('', buttons, [0, 2], () =>
    buttons[0] === buttons[1]
      ? refuse(`reveal-button and flag-button must differ (0, 1 or 2), but both are ${buttons[0]}.`)
      : buttons,
  );
  return {
    revealButton,
    flagButton,
    tap: read('tap', board.tap, 'reveal', among(['reveal', 'flag'])),
    holdMs: read('hold-ms', board.holdMs, 350, between(50, 5000)),
    orientation: read('orientation', board.orientation, 'fixed', among(['fixed', 'auto'])),
    zoom: read('zoom', board.zoom, 'auto', checkZoom),
    digits: read('digit-chars', board.digitChars || null, [...'12345678'], checkDigits),
  };
}

/** The size that `given` and `level` come to, unchecked. */
export function resolveSize(given: GivenSize, level: Level | undefined): BoardSize {
  const preset: Partial<BoardSize> = LEVELS[level!] ?? given.loaded ?? {};
  const width = numeric(given.cols ?? preset.width ?? 10) as number;
  const height = numeric(given.rows ?? preset.height ?? 10) as number;
  const usual =
    width === preset.width && height === preset.height ? preset.mines : Math.max(1, Math.round(width * height * 0.2));
  return { width, height, mines: numeric(given.mines ?? usual) as number };
}

export function sizeOfLayout(layout: string | undefined): BoardSize | undefined {
  try {
    return layout ? sizeOf(parseGrid(layout)) : undefined;
  } catch {
    // It is reported when the game is set up.
    return undefined;
  }
}

function startCell(start: string | undefined, { width, height }: Size): number | undefined {
  if (!start) return undefined;
  const { x, y } = coordinates('start', start);
  return wholeNumber('The x of start', x, 0, width - 1) + width * wholeNumber('The y of start', y, 0, height - 1);
}

export function readMineSetup(board: MineBoard, given: GivenSize): Setup<MineRecord> {
  if (board.layout) {
    const grid = blaming('invalid-attribute', 'layout is not valid.', () => parseGrid(text('It', board.layout)));
    const layout = checkLayout({ ...grid, start: startCell(board.start, grid) });
    return { settings: fixedSettings(layout), layout };
  }
  const size = resolveSize(given, board.level ? oneOf('level', board.level, LEVEL_NAMES) : undefined);
  checkMineCount(size.mines, checkSize(size.width, size.height, ['cols', 'rows']));
  const settings = {
    ...size,
    firstMove: oneOf('first-move', board.firstMove ?? 'safe', FIRST_MOVES),
    noGuess: Boolean(board.noGuess),
    seed: String(board.seed ?? '') || undefined,
    start: startCell(board.start, size),
  };
  return { settings, layout: null };
}
