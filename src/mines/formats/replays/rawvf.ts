// A file can have millions of lines, so this searches the text for the few that matter, and never splits it into lines.
import { numeric, refuse, wholeNumber } from '../../../core/checks.js';
import { isOver } from '../../../core/session.js';
import type { Layout } from '../../rules/layout.js';
import type { MineRecord } from '../../rules/record.js';
import { checkSize, coordinatesOf } from '../../rules/size.js';
import { cellsOf, lineAt, linesOf, placeOf, type Row } from '../lines.js';
import { because } from './refusals.js';
import { formatGrid, layoutFromRows } from '../text-grid.js';
import { momentIn } from './dates.js';
import { Playback } from './playback.js';
import type { Recording } from './recording.js';

/** Options that change the rules in ways that a game record cannot hold. */
const FOREIGN_OPTIONS = ['Lives', 'Autoflag', 'Lawnmower', 'ElmarTechnique', 'NonoMouse', 'SuperFlag'];
const FOREIGN_VALUES = [
  ['Mode', 'Cheat'],
  ['Level', 'Marathon'],
];
const KEYS = [
  'Width',
  'Height',
  'Mines',
  'Square ?Size',
  '(?:Question ?)?Marks',
  'SuperClick',
  'Status',
  'Time',
  'Mode',
  'Level',
];

/** A pattern for one line, in which `_` is any white space that does not end the line. */
const linePattern = (source: string): RegExp =>
  new RegExp(source.replaceAll('_', String.raw`[\t\v\f\p{Zs}\u200b\ufeff]`), 'gimu');

const BOARD = linePattern('^_*board_*:_*$');
const HEADER = linePattern(`^_*(${[...KEYS, ...FOREIGN_OPTIONS].join('|')})_*:([^:\\r\\n\\u2028\\u2029]*)`);
const EVENT = linePattern(String.raw`^_*(-?\d{1,9}(?:[.,]\d+)?)_+([lrm][cr]|sc|mt)(?:_+|$|(?=\())(.*)`);
const ANY_EVENT = linePattern(String.raw`\n_*(\d{1,9}(?:[.,]\d+)?)_+[a-z]`);
const TAIL_LENGTH = 400;
const ROUNDING_SECONDS = 0.01;
/** A last line that stops inside its place, after a line that has its own in brackets. It could name another cell. */
const TORN_LINE = /\)[\r\n]+(-?\d[^\r\n)]*)$/;
const TIMESTAMP = linePattern('^_*timestamp_*:(.{0,60})');
const EVENT_PLACE = /^(?:(-?\d+)\s+(-?\d+)\s*)?(?:\(\s*(-?\d+)[\s,]+(-?\d+)\s*\))?/;

/** As the programs that read RAWVF have them. */
const LEVEL_NAMES: Record<string, string> = { '8x8/10': 'Beginner', '16x16/40': 'Intermediate', '30x16/99': 'Expert' };

/** `head` is the start of a text. */
export const looksLikeRawvf = (head: string): boolean =>
  /^\s*rawvf/im.test(head) ||
  [/^width:/i, /^board:$/i].every(pattern => linesOf(head).some(({ cells }) => pattern.test(cells)));

type Header = (key: string) => string | undefined;

function readHeader(text: string): Header {
  const values = new Map<string, string>();
  for (const [, key, value] of text.matchAll(HEADER)) values.set(key.toLowerCase().replace(' ', ''), value);
  return key => (values.has(key.toLowerCase()) ? cellsOf(values.get(key.toLowerCase())!).toLowerCase() : undefined);
}

const isOn = (value = ''): boolean => /^(on|1|true|yes)$/.test(value);

function refuseForeignRules(header: Header): void {
  const isUsed = (name: string): boolean =>
    name === 'Lives' ? header(name) === 'on' || Number(header(name)) > 1 : isOn(header(name));
  const used = [
    ...FOREIGN_OPTIONS.filter(isUsed),
    ...FOREIGN_VALUES.filter(([key, value]) => header(key) === value.toLowerCase()).map(pair => pair.join(': ')),
  ];
  if (used.length) refuse(because('foreignRules', { option: used[0] }));
}

/** Up to `count` lines that hold anything, from `offset` on and before the events, each with where it ends. */
function rowsFrom(text: string, offset: number, count: number): (Row & { end: number })[] {
  const rows = [];
  const pattern = Object.assign(/[^\s\u200b].*/g, { lastIndex: offset });
  for (let match, line = 1, counted = 0; rows.length < count && (match = pattern.exec(text)); counted = match.index) {
    if (/^events\s*:/i.test(match[0]) || match[0].search(EVENT) === 0) break;
    line += lineAt(text, match.index, counted) - 1;
    rows.push({ cells: cellsOf(match[0]), line, end: pattern.lastIndex });
  }
  return rows;
}

function readBoard(header: Header, text: string, offset: number): { layout: Layout; end: number } {
  const { width, height } = checkSize(numeric(header('Width')), numeric(header('Height')), ['Width', 'Height']);
  const rows = rowsFrom(text, offset, height + 1);
  const [next] = rows.splice(height);
  if (rows.length < height) refuse(because('tooFewRows', { height, rows: rows.length }));
  const layout = layoutFromRows(rows);
  if (layout.width !== width) refuse(because('otherWidth', { place: placeOf(rows[0]), cells: layout.width, width }));
  if (next?.cells.length === width && /^[*0]+$/.test(next.cells))
    refuse(because('tooManyRows', { place: placeOf(next), height }));
  const mines = numeric(header('Mines') ?? layout.mined.length);
  if (mines !== layout.mined.length)
    refuse(because('otherMines', { stated: String(mines).slice(0, 20), mines: layout.mined.length }));
  return { layout, end: rows.at(-1)!.end };
}

function playEvents(playback: Playback, text: string, offset: number, squareSize: number): void {
  let event: RegExpExecArray | null;
  const where = (): [number, number, number] => {
    const [, column, row, pixelX, pixelY] = EVENT_PLACE.exec(event![3])!;
    if (!column && !pixelX)
      refuse(because('clickWithoutPlace', { place: placeOf({ cells: '', line: lineAt(text, event!.index) }) }));
    const ms = Math.round(Number(event![1].replace(',', '.')) * 1000);
    if (!pixelX) return [ms, Number(column) - 1, Number(row) - 1];
    return [ms, Math.floor(Number(pixelX) / squareSize), Math.floor(Number(pixelY) / squareSize)];
  };
  const events = Object.assign(new RegExp(EVENT), { lastIndex: offset });
  while (!playback.over && (event = events.exec(text))) {
    const code = event[2].toLowerCase();
    if (code === 'mt') playback.toggleQuestionMarks();
    else playback.button(code, where);
  }
}

/** Whether the last event comes before the time that the header gives. */
function stopsShortOf(time: string | undefined, text: string): boolean {
  const secondsOf = (digits?: string): number => Number(digits?.replace(',', '.'));
  const last = [...text.slice(-TAIL_LENGTH).matchAll(ANY_EVENT)].at(-1);
  return secondsOf(last?.[1]) + ROUNDING_SECONDS < secondsOf(time);
}

const endsInAPress = (text: string): boolean =>
  /^[lrm]c$/i.test([...text.slice(-TAIL_LENGTH).matchAll(EVENT)].at(-1)?.[2] ?? '');

export function readRawvf(given: string): MineRecord {
  // The one line end that patterns do not know.
  const text = given.replaceAll('\u0085', '\n');
  const board =
    new RegExp(BOARD).exec(text) ??
    refuse(because(new RegExp(BOARD).test(text.replaceAll('\0', '')) ? 'notUtf8' : 'notRawvf'));
  const head = text.slice(0, board.index);
  const header = readHeader(head);
  refuseForeignRules(header);
  const { layout, end } = readBoard(header, text, board.index + board[0].length);
  const rules = {
    questionMarks: isOn(header('Marks') ?? header('QuestionMarks')),
    clickChords: isOn(header('SuperClick')),
  };
  const playback = new Playback(layout, rules);
  const torn = TORN_LINE.exec(text.slice(-TAIL_LENGTH))?.[1] ?? '';
  playEvents(
    playback,
    text.slice(0, text.length - torn.length),
    end,
    wholeNumber('SquareSize', numeric(header('SquareSize') ?? 16), 1, 1000),
  );
  const isCut =
    endsInAPress(text) ||
    torn ||
    /^(lost|loss|blast)$/.test(header('Status') ?? '') ||
    stopsShortOf(header('Time'), text);
  if (!playback.over && isCut) refuse(because('stopsShort'));
  const startedAt = momentIn(new RegExp(TIMESTAMP).exec(head)?.[1] ?? '');
  return playback.finish({
    startedAt,
    won: /^(won|win)$/.test(header('Status') ?? ''),
    seen: header('Mode') === 'upk',
  });
}

function writeEvents({ layout, clicks }: Recording, hasMarks: boolean): string[] {
  let marksAreOn = hasMarks;
  return clicks.flatMap(({ ms, cell, buttons, needsMarks = marksAreOn }) => {
    const [time, { x, y }] = [(ms / 1000).toFixed(3), coordinatesOf(cell, layout)];
    const toggle = needsMarks === marksAreOn ? [] : [`${time} mt`];
    marksAreOn = needsMarks;
    return [...toggle, ...buttons.map(button => `${time} ${button} ${x + 1} ${y + 1} (${16 * x + 8} ${16 * y + 8})`)];
  });
}

export function writeRawvf(recording: Recording): string {
  const { layout, clicks, status, mode, threeBV, startedAt, timeMs } = recording;
  const hasMarks = clicks.some(click => click.needsMarks);
  const size = `${layout.width}x${layout.height}/${layout.mined.length}`;
  const header = {
    ...{ RawVF_Version: 'Rev6.1', Program: 'Flagstone', Timestamp: Math.floor(startedAt / 1000) || undefined },
    ...{ Level: LEVEL_NAMES[size] ?? 'Custom', Width: layout.width, Height: layout.height, Mines: layout.mined.length },
    ...{ Marks: hasMarks ? 'On' : 'Off', Time: (timeMs / 1000).toFixed(3), BBBV: threeBV },
    ...{
      Status: isOver(status) ? status : undefined,
      Mode: mode === 'known' || mode === 'forgiving' ? 'UPK' : 'Classic',
    },
  };
  const lines = Object.entries(header).flatMap(([key, value]) => (value === undefined ? [] : `${key}: ${value}`));
  const board = formatGrid(layout).replaceAll('.', '0');
  return [...lines, `Board:\n${board}Events:`, ...writeEvents(recording, hasMarks), ''].join('\n');
}
