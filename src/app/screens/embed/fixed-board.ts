import { formatGrid } from '../../../mines/formats/text-grid.js';
import { DEALS } from '../../../mines/rules/deals.js';
import { randomLayout } from '../../../mines/rules/random-layout.js';
import { coordinatesOf } from '../../../mines/rules/size.js';
import { solveOnce } from '../../data/solve-once.js';
import { sizeOf, type Setup } from './setup.js';

export type FixedBoard = Record<'layout' | 'start', string>;

/** A seed alone would not do, since the mines also depend on the first cell that a visitor opens. */
export async function fixedBoardOf(setup: Setup): Promise<FixedBoard> {
  const [{ deal, grade, seed }, size] = [setup, sizeOf(setup)];
  const wanted = { ...size, seed, start: DEALS['no-guess'].bestStart(size) };
  const layout =
    deal === 'no-guess'
      ? (await solveOnce('dealNoGuess', { ...wanted, grade: grade === 'any' ? undefined : grade })).layout
      : randomLayout({ ...wanted, opening: true });
  const { x, y } = coordinatesOf(wanted.start, size);
  return { layout: formatGrid(layout).trim().replaceAll('\n', '/'), start: `${x},${y}` };
}
