// What one cell looks like: its surround, and the mark on it if there is one.
import { distance, quantile, range, sum } from './figures.js';
import { sample, type Box, type Picture } from './pixels.js';

const SIDE = 28;
/** So many samples at each side are border, bevel or gap, and never mark. */
const RIM = 4;
/** The least difference from the ground that is ink. Some skins dim a finished number to little more. */
const FAINTEST_INK = 14;
/** A ground may shade by this much each way. */
const GRADIENT = 20;
const LOOK_SIDE = SIDE / RIM;
const STEPS = [-SIDE - 1, -SIDE, 1 - SIDE, -1, 1, SIDE - 1, SIDE, SIDE + 1];

/** A mark's ink, cut to its bounds, from 0 to 1. */
export interface Mark {
  ink: Float32Array;
  width: number;
  height: number;
  /** How far its middle is from the cell's, as a share of the cell. */
  offset: [x: number, y: number];
  color: number[];
  /** How far its colour is from the ground's. */
  peak: number;
  /** Its top and its foot differ in colour, as a flag's do. */
  isMotley: boolean;
  /** The area of each separate piece. */
  pieces: number[];
}

export interface Cell {
  /** The colours around the edge, and the ground within. Covered and open cells differ in these. */
  look: Float32Array;
  ground: number[];
  mark?: Mark;
}

const CHANNELS = [0, 1, 2];
/** How far each sample is from the cell's edge. */
const DEPTHS = range(SIDE * SIDE).map(at =>
  Math.min(...[at % SIDE, Math.floor(at / SIDE)].flatMap(each => [each, SIDE - 1 - each])),
);
/** By depth, the samples at it, and those at it or further in. */
const RINGS = range(RIM + 4).map(depth => range(SIDE * SIDE).filter(at => DEPTHS[at] === depth));
const WITHIN = range(RIM + 4).map(depth => range(SIDE * SIDE).filter(at => DEPTHS[at] >= depth));
const MIDDLE = RIM + 3;

interface Ground {
  color: number[];
  /** How far each sample inside the ring is from it. Within the range of a gradient is not far. */
  contrast: Float32Array;
  /** The share of the ring that is something else. */
  broken: number;
}

/** The cell's ground, as the ring at that depth shows it. */
function groundAt(patch: Float32Array, depth: number): Ground {
  const [contrast, ring] = [new Float32Array(SIDE * SIDE), RINGS[depth]];
  const color = CHANNELS.map(channel => {
    const values = new Uint8Array(ring.length);
    for (let at = 0; at < ring.length; at++) values[at] = patch[3 * ring[at] + channel];
    const middle = values.sort()[ring.length >> 1];
    const high = Math.min(middle + GRADIENT, values[Math.floor(0.7 * ring.length)]);
    const low = Math.max(middle - GRADIENT, values[Math.floor(0.3 * ring.length)]);
    for (const at of WITHIN[depth]) {
      const value = patch[3 * at + channel];
      contrast[at] = Math.max(contrast[at], value - high, low - value);
    }
    return middle;
  });
  return { color, contrast, broken: ring.filter(at => contrast[at] > 2 * FAINTEST_INK).length / ring.length };
}

/** A large mark reaches the usual ring, so then the ground is taken from further out. */
function groundOf(patch: Float32Array): Ground {
  const usual = groundAt(patch, RIM);
  if (usual.broken < 0.2) return usual;
  const outer = groundAt(patch, RIM - 2);
  const isInside = WITHIN[RIM].filter(at => outer.contrast[at] < FAINTEST_INK).length > 0.15 * WITHIN[RIM].length;
  return isInside && outer.broken < usual.broken ? outer : usual;
}

/** The connected pieces of the samples that have more than `least` contrast. What keeps to the rim is the end of a bevel. */
function piecesOf(contrast: Float32Array, least: number): number[][] {
  const [left, pieces] = [contrast.slice(), [] as number[][]];
  for (const first of WITHIN[MIDDLE]) {
    if (left[first] <= least) continue;
    const piece = [first];
    left[first] = 0;
    for (const at of piece) {
      for (const step of STEPS) {
        if (left[at + step] > least) piece.push(at + step);
        left[at + step] = 0;
      }
    }
    if (piece.length > 3) pieces.push(piece);
  }
  return pieces;
}

function markOf(patch: Float32Array, contrast: Float32Array): Mark | undefined {
  const inked = WITHIN[MIDDLE].filter(at => contrast[at] > FAINTEST_INK).map(at => contrast[at]);
  if (inked.length < 6) return undefined;
  // Not the very strongest, which may be a highlight.
  const peak = quantile(inked, 0.8);
  const all = piecesOf(contrast, 0.36 * peak).flat();
  const [xs, ys] = [all.map(at => at % SIDE), all.map(at => Math.floor(at / SIDE))];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - left + 1, Math.max(...ys) - top + 1];
  if (all.length < 8 || height < 4) return undefined;
  const ink = new Float32Array(width * height).map((_, at) => {
    const share = contrast[(top + Math.floor(at / width)) * SIDE + left + (at % width)] / peak;
    return Math.max(0, Math.min(1, (share - 0.15) / 0.55));
  });
  const strong = all.filter(at => contrast[at] > 0.7 * peak).sort((a, b) => a - b);
  const colorOf = (some: number[]): number[] =>
    CHANNELS.map(channel => quantile(some.map(at => patch[3 * at + channel])));
  const third = Math.ceil(strong.length / 3);
  return {
    ...{ ink, width, height, peak, color: colorOf(strong) },
    pieces: piecesOf(contrast, 0.8 * peak).map(piece => piece.length),
    offset: [(left + width / 2) / SIDE - 0.5, (top + height / 2) / SIDE - 0.5],
    isMotley: distance(colorOf(strong.slice(0, third)), colorOf(strong.slice(-third))) > 0.3 * peak,
  };
}

const BLOCKS = range(SIDE * SIDE).map(
  at => 3 * (Math.floor(at / SIDE / RIM) * LOOK_SIDE + Math.floor((at % SIDE) / RIM)),
);

function lookOf(patch: Float32Array, { color, contrast }: Ground): Float32Array {
  const look = new Float32Array(3 * LOOK_SIDE * LOOK_SIDE);
  for (let at = 0; at < SIDE * SIDE; at++) {
    const isRim = DEPTHS[at] < RIM && !contrast[at];
    for (let channel = 0; channel < 3; channel++)
      look[BLOCKS[at] + channel] += (isRim ? patch[3 * at + channel] : color[channel]) / RIM ** 2;
  }
  return look;
}

export function cellIn(picture: Picture, box: Box): Cell {
  const patch = sample(picture, box, SIDE);
  const usual = groundOf(patch);
  const mark = markOf(patch, usual.contrast);
  // Where a bevel is so wide that it passes for the ground, the face within it passes for a mark.
  const isFace = mark && Math.min(mark.width, mark.height) > 0.55 * SIDE && sum(mark.ink) > 0.88 * mark.ink.length;
  const ground = isFace ? groundAt(patch, MIDDLE) : usual;
  return { ground: ground.color, look: lookOf(patch, ground), mark: isFace ? undefined : mark };
}
