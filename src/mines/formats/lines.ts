import type { Phrase } from '../../core/phrases.js';
import { because } from './refusals.js';

/** A row of a board, and where it is in the text, counted from 1. */
export interface Row {
  /** Without any white space. */
  cells: string;
  line?: number;
  /** Where slashes part the rows. */
  row?: number;
}

export interface Line extends Row {
  text: string;
  line: number;
}

/** How a message points at a row. */
export const placeOf = ({ line = 0, row = 0 }: Row): Phrase =>
  because(line && row ? 'rowOfLine' : line ? 'line' : 'row', { line, row });

export const LINE_END = /\r\n?|[\n\u0085\u2028\u2029]/;

export const cellsOf = (line: string): string => line.replace(/[\s\u200b]+/g, '');

/** The line that `offset` is in, counted from 1 at `from`. */
export function lineAt(text: string, offset: number, from = 0): number {
  const ends = Object.assign(new RegExp(LINE_END, 'g'), { lastIndex: from });
  let line = 1;
  while (ends.test(text) && ends.lastIndex <= offset) line++;
  return line;
}

/** The lines that hold anything. */
export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  text.split(LINE_END).forEach((line, index) => {
    const cells = cellsOf(line);
    if (cells) lines.push({ cells, text: line.trim(), line: index + 1 });
  });
  return lines;
}
