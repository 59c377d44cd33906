/**
 * Arithmetic on numbers of layouts. They are plain doubles, all at least 1 so that none can underflow,
 * or their logarithms where a double would overflow. Either way `zero` means impossible and nothing else.
 */
export class Weights {
  logarithmic = false;
  zero = 0;
  one = 1;

  use(logarithmic: boolean): void {
    this.logarithmic = logarithmic;
    this.zero = logarithmic ? -Infinity : 0;
    this.one = logarithmic ? 0 : 1;
  }

  of(count: number): number {
    return this.logarithmic ? Math.log(count) : count;
  }

  times(a: number, b: number): number {
    return this.logarithmic ? a + b : a * b;
  }

  plus(a: number, b: number): number {
    return this.logarithmic ? addLogarithms(a, b) : a + b;
  }

  log(weight: number): number {
    return this.logarithmic ? weight : Math.log(weight);
  }

  /** The index of one of `weights`, each as likely as it is heavy. `chance` gives a number from 0 up to 1. */
  choose(weights: number[], chance: () => number): number {
    const heaviest = weights.reduce((most, weight) => Math.max(most, weight));
    const shares = weights.map(weight => (this.logarithmic ? Math.exp(weight - heaviest) : weight / heaviest));
    let left = chance() * shares.reduce((sum, share) => sum + share);
    const chosen = shares.findIndex(share => (left -= share) < 0);
    return chosen < 0 ? weights.indexOf(heaviest) : chosen;
  }

  /** The share of `mined` in both weights: 0 or 1 only if the other is impossible, and NaN after an overflow. */
  odds(mined: number, clear: number): number {
    if (!(mined + clear < Infinity)) return NaN;
    if (mined === this.zero || clear === this.zero) return mined === this.zero ? 0 : 1;
    const share = this.logarithmic ? 1 / (1 + Math.exp(clear - mined)) : mined / (mined + clear);
    return Math.min(Math.max(share, Number.MIN_VALUE), 1 - Number.EPSILON / 2);
  }
}

function addLogarithms(a: number, b: number): number {
  const larger = Math.max(a, b);
  const gap = Math.min(a, b) - larger;
  // Past this gap the smaller is lost in rounding. The gap of two zeros is NaN.
  return gap > -37 ? larger + Math.log1p(Math.exp(gap)) : larger;
}

/** The ways to choose k of n cells of a box, at `n * 9 + k`. */
export const CHOOSE = new Float64Array(81);
for (let n = 0; n <= 8; n++)
  for (let k = 0; k <= n; k++) CHOOSE[n * 9 + k] = k ? (CHOOSE[n * 9 + k - 1] * (n - k + 1)) / k : 1;

const logFactorials = [0];

export function logChoose(n: number, k: number): number {
  for (let next = logFactorials.length; next <= n; next++) logFactorials.push(logFactorials[next - 1] + Math.log(next));
  return logFactorials[n] - logFactorials[k] - logFactorials[n - k];
}
