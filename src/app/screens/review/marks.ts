import type { Annotation } from '../../../elements/mine-board/index.js';
import type { MineRecord } from '../../../mines/rules/record.js';
import { coordinatesOf } from '../../../mines/rules/size.js';
import { strings } from '../../locales/index.js';

const TRAIL_MOVES = 5;

/** The cells that a puzzle refused just before the move on show. */
export const refusalMarks = ({ settings, refused = [] }: MineRecord, shown: number): Annotation[] =>
  refused
    .filter(([after]) => after === shown)
    .map(([, cell]) => ({
      ...coordinatesOf(cell, settings),
      part: 'supposed latest',
      mark: '!',
      label: strings.notProved,
    }));

/** The last few moves, each fainter than the next. */
export const trailMarks = ({ settings, moves }: MineRecord, shown: number): Annotation[] =>
  moves
    .slice(Math.max(0, shown - TRAIL_MOVES), shown)
    .reverse()
    .map(([, , cell], age) => ({ ...coordinatesOf(cell, settings), part: `trail trail-${age}` }));
