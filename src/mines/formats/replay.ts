import { numeric, refuse, wholeNumber } from '../../core/checks.js';
import { hash } from '../../core/random.js';
import { isOver } from '../../core/session.js';
import type { MineMoveType } from '../rules/field.js';
import { checkSize } from '../rules/grid.js';
import type { Layout } from '../rules/layout.js';
import { FLAGGED } from '../rules/position.js';
import { beginMines, fixedSettings, newMineRecord, type MineRecord } from '../rules/record.js';
import { decodeText, reading, type FileContent } from './decode.js';
import { layoutFromRows } from './grid.js';
import { linesOf, type Line } from './lines.js';

const EVENT_START = /^(-?\d{1,9}(?:[.,]\d+)?)\s+([lrm][cr]|sc|mt)(?:\s+|$|(?=\())/i;
const EVENT_PLACE = /^(?:(-?\d+)\s+(-?\d+)\s*)?(?:\(\s*(-?\d+)[\s,]+(-?\d+)\s*\))?/;
const LONGEST_GAME_MS = 1e12;

export const BOARD_LINE = /^board:$/i;

/** Turns presses and releases of mouse buttons into the moves that they made. */
class Mouse {
  #left = false;
  #right = false;
  #shifted = false;
  /** The buttons have chorded, so the release of the other does nothing. */
  #spent = false;

  moveOf(code: string): MineMoveType | undefined {
    const both = this.#left && this.#right;
    switch (code) {
      case 'lc':
      case 'sc':
        this.#left = true;
        this.#shifted = code === 'sc';
        this.#spent = false;
        return undefined;
      case 'rc':
        this.#right = true;
        this.#spent = false;
        return this.#left ? undefined : 'flag';
      case 'lr': {
        const move = this.#spent ? undefined : this.#right || this.#shifted ? 'chord' : 'reveal';
        this.#spent = this.#right;
        this.#left = this.#shifted = false;
        return move;
      }
      case 'rr':
        this.#right = false;
        this.#spent = both;
        return both ? 'chord' : undefined;
      default:
        return code === 'mr' ? 'chord' : undefined;
    }
  }
}

function readHeader(lines: Line[]): (key: string) => string | undefined {
  const values = new Map(lines.map(({ cells }) => cells.toLowerCase().split(':', 2) as [string, string]));
  return key => values.get(key);
}

function readBoard(header: (key: string) => string | undefined, lines: Line[]): Layout {
  const { width, height } = checkSize(numeric(header('width')), numeric(header('height')), ['Width', 'Height']);
  const rows = lines.slice(0, height).filter(line => !/^events:/i.test(line.cells) && !EVENT_START.test(line.text));
  if (rows.length < height) refuse(`Height is ${height}, but the board has only ${rows.length} rows.`);
  const layout = layoutFromRows(rows);
  if (layout.width !== width) refuse(`${rows[0].place} has ${layout.width} cells, but Width is ${width}.`);
  if (/^[*0]+$/.test(lines[height]?.cells ?? '') && lines[height].cells.length === width)
    refuse(`${lines[height].place} is a row, but Height is only ${height}.`);
  const mines = numeric(header('mines') ?? layout.mined.length);
  if (mines !== layout.mined.length)
    refuse(`Mines is ${String(mines).slice(0, 20)}, but the board has ${layout.mined.length}.`);
  return layout;
}

function readReplay(text: string): MineRecord {
  const lines = linesOf(text);
  const boardAt = lines.findIndex(line => BOARD_LINE.test(line.cells));
  if (boardAt < 0)
    refuse('There is no line "Board:", so it is not RAWVF. A binary replay must first be converted to that.');
  const header = readHeader(lines.slice(0, boardAt));
  const layout = readBoard(header, lines.slice(boardAt + 1));
  const squareSize = wholeNumber('SquareSize', numeric(header('squaresize') ?? 16), 1, 1000);
  const record: MineRecord = {
    ...newMineRecord(fixedSettings(layout), layout, { id: '', startedAt: 0 }),
    origin: 'imported',
  };
  const field = beginMines(record);
  const mouse = new Mouse();
  let questionMarks = /^(on|1|true|yes)$/.test(header('marks') ?? header('questionmarks') ?? '');
  let firstMs: number | undefined;
  let idlePress = false;
  for (const { text, place } of lines.slice(boardAt + 1 + layout.height)) {
    const [start, seconds, code] = EVENT_START.exec(text.toLowerCase()) ?? [];
    if (!start) continue;
    if (code === 'mt') questionMarks = !questionMarks;
    // A right press that flagged nothing and is joined by the left is half of a chord, not a click of its own.
    if (idlePress && code === 'lc') record.moves.pop();
    idlePress = false;
    const move = mouse.moveOf(code);
    if (!move) continue;
    const [, column, row, pixelX, pixelY] = EVENT_PLACE.exec(text.slice(start.length))!;
    if (!column && !pixelX) refuse(`${place} has a click with no position; it should end like (40 24).`);
    const [x, y] = pixelX
      ? [pixelX, pixelY].map(pixel => Math.floor(Number(pixel) / squareSize))
      : [Number(column) - 1, Number(row) - 1];
    if (x < 0 || y < 0 || x >= layout.width || y >= layout.height) continue;
    const cell = y * layout.width + x;
    const type = move === 'flag' && questionMarks && field.codes[cell] === FLAGGED ? 'question' : move;
    const ms = Math.round(Number(seconds.replace(',', '.')) * 1000);
    idlePress = !field.apply(type, cell).length && move === 'flag';
    if (field.status !== 'ready') firstMs ??= ms;
    record.elapsedMs = Math.min(Math.max(record.elapsedMs, ms - (firstMs ?? ms)), LONGEST_GAME_MS);
    record.moves.push([record.elapsedMs, type, cell]);
    if (isOver(field.status)) break;
  }
  if (firstMs === undefined) refuse('No event in it opens a cell.');
  // Named after the game itself, so that importing it twice gives one game.
  const game = JSON.stringify([layout, record.moves]);
  // The programs that write replays spare the first cell, so it is the board's start.
  const [, , first] = record.moves.find(
    ([, type, cell]) => type === 'reveal' && (field.codes[cell] >= 0 || cell === field.hit),
  )!;
  const started = first === field.hit ? layout : { ...layout, start: first };
  return {
    ...record,
    layout: started,
    settings: fixedSettings(started),
    id: `replay-${hash(game, 0).toString(36)}${hash(game, 1).toString(36)}`,
  };
}

/** Reads a RAWVF replay into a game record. */
export function parseReplay(content: FileContent): MineRecord {
  return reading('replay', content, given => readReplay(decodeText(given)));
}
