import type { TemplateResult } from 'lit';
import type { Peg } from '../../pegs/board.js';
import { minePicture, pegPicture } from './pictures.js';

/** In a row, `o` is a white peg, `x` or a digit a black one, and a space none. */
const pegsOf = (...rows: string[]): Peg[] =>
  rows.flatMap((row, y) =>
    [...row].flatMap((mark, x) =>
      mark === ' ' ? [] : { x, y, color: mark === 'o' ? 'white' : 'black', count: Number(mark) || undefined },
    ),
  );

const PEGS = {
  classic: pegsOf(' x ', 'xox', ' x '),
  trail: pegsOf('oox', ' ox', ' xx'),
  tally: pegsOf('x1x', '2ox', 'x3 '),
};
const MINES = [
  [0, 1, 'flagged'],
  [1, 2, 'covered'],
  ['flagged', 'covered', 'covered'],
] as const;

/** A picture that stands for a kind of game. */
export const sampleOf = (name: keyof typeof PEGS | 'mines'): TemplateResult =>
  name === 'mines' ? minePicture({ width: 3, height: 3 }, (x, y) => MINES[y][x]) : pegPicture(PEGS[name]);
