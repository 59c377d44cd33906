// While an explanation is worked out its numbers are the solver's spots. `inCells` turns them into cells.

/** In the order in which a player learns them. */
export const TECHNIQUES = ['single', '1-1', '1-2', '1-2-1', '1-2-2-1', 'hole', 'pair', 'chain', 'count'] as const;
export type Technique = (typeof TECHNIQUES)[number];

/** The numbers that one piece of reasoning rests on. */
export interface Grounds {
  technique: Technique;
  clues: number[];
  /** What each clue still needs: its number, less the mines around it that are known by then. */
  needs: number[];
  /** In a count: the board's mines, less those that are known by then. */
  minesLeft?: number;
  /** For each clue, the cells around it that are still undecided. In a count without a supposition, none overlap. */
  areas: number[][];
}

export interface ExplanationStep extends Grounds {
  safe: number[];
  mined: number[];
  /** How a chain, or a count that is not a plain sum, is followed. */
  supposition?: Supposition;
  /** No short argument was found. The conclusion holds in every way of placing the mines that meets the clues. */
  exhaustive?: true;
}

/** Supposing the opposite of a step's conclusion about `cell` leads to a contradiction. */
export interface Supposition {
  cell: number;
  mine: boolean;
  /** Each holds only under the supposition, and its `needs` count the supposed mines. */
  consequences: ExplanationStep[];
  contradiction: Contradiction;
}

/** One clue, the second of two clues, or the count of mines cannot be met. */
export interface Contradiction extends Grounds {
  technique: 'single' | 'pair' | 'count';
  tooMany: boolean;
}

export interface Explanation {
  kind: 'safe' | 'mine' | 'guess';
  cell: number;
  /** Each rests on its clues, the proved flags and the steps before it. */
  steps: ExplanationStep[];
  /** The chance of a mine in `cell`. */
  odds: number;
  /** The flags that logic shows to be mines, which the steps start from. */
  provedFlags: number[];
  /** @internal Where the number of mines is not known, and so neither are the odds: the numbers that would make a cell safe. */
  settledBy?: number[];
}

export function inCells(step: ExplanationStep, cellOf: (spot: number) => number): ExplanationStep {
  const cells = (spots: number[]): number[] => spots.map(cellOf).sort((a, b) => a - b);
  const grounds = <Some extends Grounds>(some: Some): Some => ({
    ...some,
    clues: some.clues.map(cellOf),
    areas: some.areas.map(cells),
  });
  const { supposition } = step;
  return {
    ...grounds(step),
    safe: cells(step.safe),
    mined: cells(step.mined),
    ...(supposition && {
      supposition: {
        cell: cellOf(supposition.cell),
        mine: supposition.mine,
        consequences: supposition.consequences.map(each => inCells(each, cellOf)),
        contradiction: grounds(supposition.contradiction),
      },
    }),
  };
}
