// Names a mark by its shape. A digit is the path of a pen, which is drawn as thick and as wide as the mark is.
import type { Mark } from './cell.js';
import { quantile, range, sum } from './figures.js';

/**
 * The usual ways to write each. A point is two digits, across and then down, from 0 to 9. A space lifts the pen. `H` is a
 * question mark, which is a covered cell.
 */
const PATHS = {
  1: ['4049', '017079', '029099', '038089', '125059 0999', '015059 0999', '005059 0999'],
  2: ['0211306081927409 0999', '0211306081928426170999', '009094040999', '0110809193841506 0999 0609'],
  3: ['0130608182736434 64859788693908', '009099 09992494', '0090443464859788693908', '01108091938434849598891908'],
  4: ['79700606 0696 0670', '000595 9099', '200595 7079', '300696 7379', '600797 7279'],
  5: ['9010140464859788693908', '900004949909', '8010044484959889 8909'],
  6: ['7040120407183969889785643405', '900009999404', '60140607183969889785643415', '80100108198998958404'],
  7: ['009039', '009099', '0090924749', '02009039'],
  8: ['3060818273643423121130 3415071839698897856434', '0090990900 0494', '1080919384140301 10 1405081989989584'],
  H: ['02113060819283544546 4949'],
};

const strokesOf = (path: string): number[][] =>
  path.split(' ').flatMap(line => {
    const figures = [...line].map(figure => Number(figure) / 9);
    return range(figures.length / 2 - 1).map(at => figures.slice(2 * at, 2 * at + 4));
  });

const STROKES = Object.entries(PATHS).map(([name, paths]) => [name, paths.map(strokesOf)] as const);

/** How far each sample of a mark is from the nearest stroke. */
function distancesTo(strokes: number[][], { width, height }: Mark): Float32Array {
  const squares = new Float32Array(width * height).fill(Infinity);
  for (const [x0, y0, x1, y1] of strokes) {
    const dx = x1 - x0;
    const dy = y1 - y0;
    for (let at = 0; at < squares.length; at++) {
      const x = (at % width) + 0.5 - x0;
      const y = Math.floor(at / width) + 0.5 - y0;
      const along = Math.max(0, Math.min(1, (x * dx + y * dy) / (dx * dx + dy * dy || 1)));
      squares[at] = Math.min(squares[at], (x - along * dx) ** 2 + (y - along * dy) ** 2);
    }
  }
  return squares.map(Math.sqrt);
}

/** How thick the pen was: twice the area over the length of the outline. */
function thicknessOf({ ink, width, height }: Mark): number {
  const at = (x: number, y: number): number => (x >= 0 && x < width && ink[y * width + x]) || 0;
  let outline = 0;
  for (let y = -1; y < height; y++)
    for (let x = -1; x < width; x++) outline += Math.hypot(at(x + 1, y) - at(x, y), at(x, y + 1) - at(x, y));
  return (2.2 * sum(ink)) / outline;
}

/** The share of ink that differs between a mark and a path that is drawn over it. */
function misfit(mark: Mark, strokes: number[][], pen: number): number {
  const { ink, width, height } = mark;
  const scaled = strokes.map(stroke =>
    stroke.map((share, at) => {
      const length = at % 2 ? height : width;
      const inset = Math.min(pen, length) / 2;
      return inset + share * (length - 2 * inset);
    }),
  );
  const distances = distancesTo(scaled, mark);
  const reach = Math.max(0.35 * pen, Math.min(0.65 * pen, quantile(distances, sum(ink) / ink.length)));
  const drawn = distances.map(each => Math.max(0, Math.min(1, reach - each + 0.5)));
  return (
    sum(drawn.map((value, at) => (value - ink[at]) ** 2)) / sum(drawn.map((value, at) => value ** 2 + ink[at] ** 2))
  );
}

/** How badly a mark fits each shape, from 0. */
export function misfitsOf(mark: Mark): Record<string, number> {
  const { width, height, pieces } = mark;
  const pen = Math.min(thicknessOf(mark), 0.27 * height);
  const narrowness = Math.max(0, 0.5 - width / height);
  const misfits = Object.fromEntries(
    STROKES.map(([name, paths]) => [
      name,
      Math.min(...paths.map(strokes => misfit(mark, strokes, pen))) + (name === '1' ? 0 : narrowness),
    ]),
  );
  // Some skins draw dots, as on a die.
  const isDots =
    Math.min(...pieces) > 0.6 * Math.max(...pieces) &&
    thicknessOf(mark) > 0.55 * Math.sqrt(sum(mark.ink) / pieces.length);
  if (isDots && pieces.length <= 8 && (pieces.length > 1 || Math.abs(width - height) < 2))
    misfits[pieces.length] = pieces.length > 1 ? 0 : 0.02;
  return misfits;
}
