/** RGBA bytes, as in an `ImageData`. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8ClampedArray | Uint8Array;
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** An opaque copy of a picture, `scale` times smaller each way. What was transparent is white. */
export function shrink({ width: stride, height: depth, data }: Picture, scale: number): Picture {
  const [width, height] = [Math.floor(stride / scale), Math.floor(depth / scale)];
  const small = new Uint8ClampedArray(4 * width * height);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++, to += 4) {
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let down = 0; down < scale; down++) {
        for (let at = 4 * ((y * scale + down) * stride + x * scale), left = scale; left--; at += 4) {
          const alpha = data[at + 3];
          red += (255 - data[at]) * alpha;
          green += (255 - data[at + 1]) * alpha;
          blue += (255 - data[at + 2]) * alpha;
        }
      }
      const whole = 255 * scale * scale;
      small[to] = 255 - red / whole;
      small[to + 1] = 255 - green / whole;
      small[to + 2] = 255 - blue / whole;
    }
  }
  return { width, height, data: small };
}

/** The pixels that each of `count` samples along a side takes, with their weights. Past the picture its edge repeats. */
function tapsOf(from: number, length: number, count: number, limit: number): [at: number, weight: number][][] {
  const step = length / count;
  const reach = Math.max(1, step) / 2;
  return Array.from({ length: count }, (_, index) => {
    const [middle, taps] = [from + (index + 0.5) * step, [] as [number, number][]];
    for (let at = Math.floor(middle - reach); at < middle + reach; at++) {
      const overlap = Math.min(at + 1, middle + reach) - Math.max(at, middle - reach);
      taps.push([Math.max(0, Math.min(limit - 1, at)), overlap / (2 * reach)]);
    }
    return taps;
  });
}

/** A box as `side` by `side` colours, three numbers each. */
export function sample({ width, height, data }: Picture, box: Box, side: number): Float32Array {
  const [across, down] = [tapsOf(box.x, box.width, side, width), tapsOf(box.y, box.height, side, height)];
  const patch = new Float32Array(3 * side * side);
  for (let y = 0; y < side; y++) {
    for (const row of down[y]) {
      for (let x = 0, to = 3 * y * side; x < side; x++, to += 3) {
        for (const column of across[x]) {
          const at = 4 * (row[0] * width + column[0]);
          const weight = row[1] * column[1];
          patch[to] += weight * data[at];
          patch[to + 1] += weight * data[at + 1];
          patch[to + 2] += weight * data[at + 2];
        }
      }
    }
  }
  return patch;
}
