import { minePuzzle } from '../../mines/puzzles/generate.js';
import { measurePuzzle } from '../../mines/puzzles/measure.js';

export const JOBS = { minePuzzle, measurePuzzle };
