export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let at = 0; at < values.length; at++) total += values[at];
  return total;
}

/** The value that `share` of them are below. */
export const quantile = (values: ArrayLike<number>, share = 0.5): number =>
  new Float32Array(values).sort()[Math.floor(share * (values.length - 1))];

/** The mean difference between two lists of one length. */
export function distance(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let total = 0;
  for (let at = 0; at < a.length; at++) total += Math.abs(a[at] - b[at]);
  return total / a.length;
}

export const range = (length: number): number[] => [...Array(length).keys()];

/** The median at each place, which a few odd lists do not move. */
export const medianOf = (lists: Float32Array[]): Float32Array => {
  const some = someOf(lists, 31);
  return some[0].map((_, at) => quantile(some.map(list => list[at])));
};

/** At most so many, from all over. They are not evenly spaced, which could pick one column of a board. */
export const someOf = <T>(items: T[], most: number): T[] =>
  items.length <= most ? items : range(most).map(at => items[Math.floor(((at * 0.618) % 1) * items.length)]);
