import { numeric, refuse, wholeNumber } from '../../../core/checks.js';
import { hash } from '../../../core/random.js';
import { isOver } from '../../../core/session.js';
import { Minefield, sizeOf } from '../../rules/field.js';
import { checkSize } from '../../rules/size.js';
import type { Layout } from '../../rules/layout.js';
import { FLAGGED } from '../../rules/position.js';
import { fixedSettings, newMineRecord, type MineRecord } from '../../rules/record.js';
import { decodeText, reading, type FileContent } from '../decode.js';
import { layoutFromRows } from '../text-grid.js';
import { linesOf, placeOf, type Line } from '../lines.js';
import { because } from '../refusals.js';
import { Mouse } from './mouse.js';

const EVENT_START = /^(-?\d{1,9}(?:[.,]\d+)?)\s+([lrm][cr]|sc|mt)(?:\s+|$|(?=\())/i;
const EVENT_PLACE = /^(?:(-?\d+)\s+(-?\d+)\s*)?(?:\(\s*(-?\d+)[\s,]+(-?\d+)\s*\))?/;
const LONGEST_GAME_MS = 1e12;

export const BOARD_LINE = /^board:$/i;

function readHeader(lines: Line[]): (key: string) => string | undefined {
  const values = new Map(lines.map(({ cells }) => cells.toLowerCase().split(':', 2) as [string, string]));
  return key => values.get(key);
}

function readBoard(header: (key: string) => string | undefined, lines: Line[]): Layout {
  const { width, height } = checkSize(numeric(header('width')), numeric(header('height')), ['Width', 'Height']);
  const rows = lines.slice(0, height).filter(line => !/^events:/i.test(line.cells) && !EVENT_START.test(line.text));
  if (rows.length < height) refuse(because('tooFewRows', { height, rows: rows.length }));
  const layout = layoutFromRows(rows);
  if (layout.width !== width) refuse(because('otherWidth', { place: placeOf(rows[0]), cells: layout.width, width }));
  if (/^[*0]+$/.test(lines[height]?.cells ?? '') && lines[height].cells.length === width)
    refuse(because('tooManyRows', { place: placeOf(lines[height]), height }));
  const mines = numeric(header('mines') ?? layout.mined.length);
  if (mines !== layout.mined.length)
    refuse(because('otherMines', { stated: String(mines).slice(0, 20), mines: layout.mined.length }));
  return layout;
}

function readReplay(text: string): MineRecord {
  const lines = linesOf(text);
  const boardAt = lines.findIndex(line => BOARD_LINE.test(line.cells));
  if (boardAt < 0) refuse(because('notRawvf'));
  const header = readHeader(lines.slice(0, boardAt));
  const layout = readBoard(header, lines.slice(boardAt + 1));
  const squareSize = wholeNumber('SquareSize', numeric(header('squaresize') ?? 16), 1, 1000);
  const field = new Minefield(sizeOf(layout), () => layout);
  const moves: MineRecord['moves'] = [];
  let elapsedMs = 0;
  const mouse = new Mouse();
  let questionMarks = /^(on|1|true|yes)$/.test(header('marks') ?? header('questionmarks') ?? '');
  let firstMs: number | undefined;
  let idlePress = false;
  for (const line of lines.slice(boardAt + 1 + layout.height)) {
    const { text } = line;
    const [start, seconds, code] = EVENT_START.exec(text.toLowerCase()) ?? [];
    if (!start) continue;
    if (code === 'mt') questionMarks = !questionMarks;
    // A right press that flagged nothing and is joined by the left is half of a chord, not a click of its own.
    if (idlePress && code === 'lc') moves.pop();
    idlePress = false;
    const move = mouse.moveOf(code);
    if (!move) continue;
    const [, column, row, pixelX, pixelY] = EVENT_PLACE.exec(text.slice(start.length))!;
    if (!column && !pixelX) refuse(because('clickWithoutPlace', { place: placeOf(line) }));
    const [x, y] = pixelX
      ? [pixelX, pixelY].map(pixel => Math.floor(Number(pixel) / squareSize))
      : [Number(column) - 1, Number(row) - 1];
    if (x < 0 || y < 0 || x >= layout.width || y >= layout.height) continue;
    const cell = y * layout.width + x;
    const type = move === 'flag' && questionMarks && field.codes[cell] === FLAGGED ? 'question' : move;
    const ms = Math.round(Number(seconds.replace(',', '.')) * 1000);
    idlePress = !field.apply(type, cell).length && move === 'flag';
    if (field.status !== 'ready') firstMs ??= ms;
    elapsedMs = Math.min(Math.max(elapsedMs, ms - (firstMs ?? ms)), LONGEST_GAME_MS);
    moves.push([elapsedMs, type, cell]);
    if (isOver(field.status)) break;
  }
  if (firstMs === undefined) refuse(because('nothingOpened'));
  // Named after the game itself, so that importing it twice gives one game.
  const game = JSON.stringify([layout, moves]);
  // The programs that write replays spare the first cell, so it is the board's start.
  const [, , first] = moves.find(
    ([, type, cell]) => type === 'reveal' && (field.codes[cell] >= 0 || cell === field.hit),
  )!;
  const started = first === field.hit ? layout : { ...layout, start: first };
  const stamp = { id: `replay-${hash(game, 0).toString(36)}${hash(game, 1).toString(36)}`, startedAt: 0 };
  return { ...newMineRecord(fixedSettings(started), started, stamp), moves, elapsedMs, origin: 'imported' };
}

/** Reads a RAWVF replay into a game record. */
export function parseReplay(content: FileContent): MineRecord {
  return reading('badReplay', content, given => readReplay(decodeText(given)));
}
