import { seededRandom, shuffleFront, type Random } from '../core/random.js';
import type { Board, PuzzleRules } from './board.js';
import { boardOfPicture } from './picture.js';
import type { Difficulty } from './record.js';
import { expertPicture } from './refine/expert.js';
import { SHAPES } from './shapes.js';
import { randomWinRate } from './solver/difficulty.js';
import { Model } from './solver/model.js';
import { solvePegs } from './solver/solve.js';

export interface Recipe {
  shape: string;
  /** Trail: pegs taken out. Tally: pegs given a number. */
  marks: number;
  /** Trail: whether the last peg is fixed. */
  goal?: boolean;
}

/** Enough to solve a trail that is no harder for the solver than it needs to be. */
const DRAFT_WORK = 40_000;
/** A shape may be too uneven in its chessboard colours for any trail, until it has more holes. */
const ATTEMPTS_PER_HOLE = 300;
const DRAFTS = 12;
const TRIAL_GAMES = 200;

/** With the share of games that a careful random player should win. */
const ENDLESS: Record<PuzzleRules, Record<Exclude<Difficulty, 'expert'>, Recipe & { winRate: number }>> = {
  trail: {
    easy: { shape: SHAPES.square, marks: 3, winRate: 0.3 },
    medium: { shape: SHAPES.cross, marks: 1, goal: true, winRate: 0.02 },
    hard: { shape: SHAPES.plaza, marks: 4, goal: true, winRate: 0 },
  },
  tally: {
    easy: { shape: SHAPES.square, marks: 9, winRate: 0.5 },
    medium: { shape: SHAPES.cross, marks: 18, winRate: 0.1 },
    hard: { shape: SHAPES.plaza, marks: 26, winRate: 0 },
  },
};

/** The indexes of a picture's pegs, shuffled. */
function shuffledPegs(marks: string[], random: Random): number[] {
  const pegs = marks.flatMap((mark, index) => (mark === 'o' ? index : []));
  shuffleFront(pegs, pegs.length, random);
  return pegs;
}

/** Tries random holes and ends until a trail joins them. */
function draftTrail({ shape, marks: holes, goal }: Recipe, random: Random): string {
  const stride = shape.indexOf('/') + 1;
  for (let attempt = 0; ; attempt++) {
    const marks = [...shape];
    const [start, end, ...others] = shuffledPegs(marks, random);
    marks[start] = 'W';
    if (goal) marks[end] = '*';
    for (const hole of others.slice(0, holes + (Math.floor(attempt / ATTEMPTS_PER_HOLE) % 4))) marks[hole] = '.';
    // A trail alternates between the colours of a chessboard, which rules most drafts out at a glance.
    const colourOf = (index: number): number => ((index % stride) + Math.floor(index / stride)) % 2;
    const surplus = marks.reduce(
      (sum, mark, index) => sum + ('./'.includes(mark) ? 0 : colourOf(index) === colourOf(start) ? 1 : -1),
      0,
    );
    if (surplus !== 0 && surplus !== 1) continue;
    if (solvePegs(boardOfPicture(marks.join(''), 'trail'), DRAFT_WORK).outlook === 'winnable') return marks.join('');
  }
}

/** Plays a random order and keeps some of its counts, so that this order wins. */
function draftTally({ shape, marks: numbers }: Recipe, random: Random): string {
  const marks = [...shape];
  const [start, ...others] = shuffledPegs(marks, random);
  marks[start] = 'W';
  const numbered = others.slice(0, numbers);
  const board = boardOfPicture(marks.join(''), 'tally');
  const rows = shape.split('/');
  const model = new Model(board);
  for (let moves = model.moves(); moves.length; moves = model.moves()) {
    const peg = moves[random(moves.length)];
    const { x, y } = board.pegs[peg];
    const index = (y + (rows.length >> 1)) * (rows[0].length + 1) + x + (rows[0].length >> 1);
    if (numbered.includes(index)) marks[index] = String(model.whites[peg]);
    model.flip(peg);
  }
  return marks.join('');
}

/** The picture of a puzzle that can be won. */
export const draftPuzzle = (rules: PuzzleRules, recipe: Recipe, random: Random): string =>
  (rules === 'trail' ? draftTrail : draftTally)(recipe, random);

export interface PuzzleOptions {
  rules: PuzzleRules;
  level: Difficulty;
  seed: string | number;
}

/** A seed gives the same puzzle on every device. Below expert, it is the nearest to the difficulty of a few drafts. */
export function generatePuzzle({ rules, level, seed }: PuzzleOptions, onProgress?: (share: number) => void): Board {
  const random = seededRandom(seed);
  if (level === 'expert') return boardOfPicture(expertPicture(rules, random, onProgress), rules);
  const recipe = ENDLESS[rules][level];
  const drafts = Array.from({ length: DRAFTS }, () => boardOfPicture(draftPuzzle(rules, recipe, random), rules));
  const misses = drafts.map(draft => Math.abs(randomWinRate(draft, TRIAL_GAMES) - recipe.winRate));
  return drafts[misses.indexOf(Math.min(...misses))];
}
