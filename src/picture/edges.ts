// Where the colour changes, seen along one axis of a picture. The axis is `along`, and a line lies `across` it.
import type { Picture } from './pixels.js';

/** A change this small is noise. The squares of a faint chequerboard differ by little more. */
const FAINT = 4;
/** Beyond this, a stronger edge is no better evidence. */
const PLAIN = 20;
const SHORTEST_LINE = 5;

export interface Edges {
  length: number;
  /** How much edge there is at each place along the axis. */
  profile: Float32Array;
  /** Each straight piece of edge, as three numbers: its place along the axis, and where it starts and ends across it. */
  lines: number[];
}

export function edgesOf({ width, height, data }: Picture, isVertical: boolean): Edges {
  const [length, breadth, step] = isVertical ? [height, width, 4 * width] : [width, height, 4];
  const [profile, lines] = [new Float32Array(length), [] as number[]];
  const [starts, signs] = [new Int32Array(length), new Int8Array(length)];
  const margin = Number(isVertical);
  for (let y = margin; y < height - margin; y++) {
    for (let x = 1 - margin, at = 4 * (y * width + x); x < width - 1 + margin; x++, at += 4) {
      const red = data[at + step] - data[at - step];
      const green = data[at + step + 1] - data[at - step + 1];
      const blue = data[at + step + 2] - data[at - step + 2];
      let change = red * red > green * green ? red : green;
      if (blue * blue > change * change) change = blue;
      const along = isVertical ? y : x;
      const across = isVertical ? x : y;
      // A line that has begun goes on through a fainter stretch.
      const least = change * signs[along] > 0 ? FAINT / 2 : FAINT;
      const sign = across === breadth - 1 ? 0 : change >= least ? 1 : change <= -least ? -1 : 0;
      if (sign) profile[along] += Math.min(PLAIN, sign * change);
      if (sign === signs[along]) continue;
      if (signs[along] && across - starts[along] >= SHORTEST_LINE) lines.push(along, starts[along], across);
      starts[along] = across;
      signs[along] = sign;
    }
  }
  return { length, profile, lines };
}

/** How much of the lines that are at least `shortest` lies at each place, between two bounds across the axis. */
export function profileOfLines({ length, lines }: Edges, shortest: number, from = 0, to = Infinity): Float32Array {
  const profile = new Float32Array(length);
  for (let at = 0; at < lines.length; at += 3) {
    const inside = Math.min(to, lines[at + 2]) - Math.max(from, lines[at + 1]);
    if (inside >= shortest) profile[lines[at]] += inside;
  }
  return profile;
}
