/** Returns a uniform whole number from 0 to `bound` − 1. */
export type Random = (bound: number) => number;

/** 32 well-mixed bits of `text`; each `salt` gives an independent hash. */
export function hash(text: string, salt: number): number {
  let bits = Math.imul(salt + 1, 0x9e3779b9);
  for (let i = 0; i <= text.length; i++) {
    bits = Math.imul(bits ^ (i < text.length ? text.charCodeAt(i) : i), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 15), 0xc2b2ae35);
    bits ^= bits >>> 13;
  }
  return bits >>> 0;
}

/**
 * The sfc32 generator, seeded from text. Only integer arithmetic, so every device agrees.
 * Seeded boards are a promise to players: the sequence must never change.
 */
export function seededRandom(seed: string | number): Random {
  const state = Int32Array.from([0, 1, 2, 3], salt => hash(`${seed}`, salt));
  return bound => {
    for (;;) {
      const c = state[2];
      const bits = (state[0] + state[1] + state[3]++) | 0;
      state[0] = state[1] ^ (state[1] >>> 9);
      state[1] = c + (c << 3);
      state[2] = ((c << 21) | (c >>> 11)) + bits;
      const draw = bits >>> 2;
      const value = draw % bound;
      // A draw from the last, incomplete run of `bound` numbers would favour small values.
      if (draw - value + bound <= 0x40000000) return value;
    }
  };
}

/** Moves a uniform choice of `count` items, in uniform order, to the front of `items`. */
export function shuffleFront<T>(items: { length: number; [index: number]: T }, count: number, random: Random): void {
  for (let i = 0; i < count; i++) {
    const other = i + random(items.length - i);
    const item = items[other];
    items[other] = items[i];
    items[i] = item;
  }
}
