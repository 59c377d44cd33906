import type { Technique } from '../explain/explanation.js';
import type { Layout } from '../rules/layout.js';
import type { Neighbourhood } from '../rules/neighbourhoods.js';
import type { PositionData } from '../rules/position.js';
import type { PuzzleLevel } from '../rules/puzzle-choice.js';

type Range = [least: number, most: number];

/** Open a safe cell, or flag a mine, where nothing simpler than one of `techniques` gives anything. */
export interface DeductionRecipe {
  ask: 'safe' | 'mine';
  techniques: Technique[];
  /** Whether flags must be taken off its numbers first. Unset, either will do. */
  reduced?: boolean;
  /** How many numbers its hardest step rests on. */
  clues?: Range;
  /** How many steps the way has. One, unless it is given. */
  steps?: Range;
  /** No mine is flagged yet. */
  bare?: boolean;
  /** The way that a lesson's tip gives must solve it. */
  by?: 'supposing' | 'adding';
}

/** Open some safe cells in the fewest clicks, which takes this many chords. */
export interface ClicksRecipe {
  ask: 'clicks';
  chords: Range;
}

/** Open a safe cell at the hardest moment of a puzzle. */
export interface PuzzleRecipe {
  ask: 'safe';
  neighbourhood: Neighbourhood;
  level: PuzzleLevel;
}

/** What kind of drill to make. It is plain data, so that it can be sent to the worker. */
export type Recipe = DeductionRecipe | ClicksRecipe | PuzzleRecipe | { ask: 'guess' | 'coin-toss' };

export type DrillMove = [type: 'reveal' | 'flag' | 'chord', cell: number];

/** A position with a question. */
export interface Drill {
  ask: Recipe['ask'];
  position: PositionData;
  /** The chance of a mine, by cell. */
  odds: Float64Array;
  /** The right cells, the simplest first. For `clicks`, all of them are to be opened. */
  answers: number[];
  /** For `clicks`: the mines, and one shortest way. Of a puzzle: the one that starts from this position. */
  layout?: Layout;
  way?: DrillMove[];
}

/** So many cells from the middle of the view show on any phone. */
export const IN_VIEW = 5;

export const isWithin = (value: number, [least, most]: Range): boolean => value >= least && value <= most;
