/** Which cells a number counts. */
interface Reach {
  /** The steps to them, across and down, in reading order. There are at most eight, and each has its opposite. */
  steps: [across: number, down: number][];
  /** Each odd row lies half a cell to the right. A step down then goes down and to the right. */
  staggered?: boolean;
}

/** Adds the opposites of the steps that come first. */
const bothWays = (...steps: Reach['steps']): Reach['steps'] => [
  ...steps,
  ...steps.map(([x, y]): [number, number] => [0 - x, 0 - y]).reverse(),
];

export type Neighbourhood = 'square' | 'hex' | 'cross' | 'knight';

export const NEIGHBOURHOODS: Record<Neighbourhood, Reach> = {
  square: { steps: bothWays([-1, -1], [0, -1], [1, -1], [-1, 0]) },
  hex: { steps: bothWays([0, -1], [1, -1], [-1, 0]), staggered: true },
  cross: { steps: bothWays([0, -2], [0, -1], [-2, 0], [-1, 0]) },
  knight: { steps: bothWays([-1, -2], [1, -2], [-2, -1], [2, -1]) },
};

export const NEIGHBOURHOOD_NAMES = Object.keys(NEIGHBOURHOODS) as Neighbourhood[];
