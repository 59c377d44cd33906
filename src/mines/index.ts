export { FlagstoneError, type ErrorCode } from '../core/errors.js';
export type { Move, Origin } from '../core/record.js';
export type { MineMoveType, MineStatus } from './rules/field.js';
export { MineGame } from './rules/game.js';
export {
  LEVELS,
  checkedNeighbours as neighbours,
  type BoardSize,
  type Level,
  type Shape,
  type Size,
} from './rules/size.js';
export type { Layout, Puzzle } from './rules/layout.js';
export type { Position, PuzzlePosition } from './rules/position.js';
export type { Neighbourhood } from './rules/neighbourhoods.js';
export type { PuzzleChoice, PuzzleLevel } from './rules/puzzle-choice.js';
export { puzzleLevel } from './puzzles/chapters.js';
export { minePuzzle, type PuzzleOptions } from './puzzles/generate.js';
export { randomLayout, type LayoutOptions } from './rules/random-layout.js';
export type { FirstMove, MineRecord, MineSettings, Refusal, Try } from './rules/record.js';
export type { Grade, Grading } from './rules/grades.js';
export { gradeLayout, noGuessLayout, type NoGuessOptions } from './generate/no-guess.js';
export { sampleLayout } from './solver/sample.js';
export { measureLayout, type Measures } from './review/measures.js';
export { parOf } from './review/par.js';
export { zini } from './review/zini.js';
export { bestGuess } from './solver/guess.js';
export { hint, type Hint } from './explain/hint.js';
export type { Step } from './solver/prover.js';
export { explain, type ExplainOptions } from './explain/explain.js';
export type { Contradiction, Explanation, ExplanationStep, Supposition, Technique } from './explain/explanation.js';
export { mineOdds } from './solver/odds.js';
export type { FileContent } from './formats/decode.js';
export { formatLayout, parseLayout } from './formats/layout.js';
export { formatPosition } from './formats/position-text.js';
export { parsePosition } from './formats/position-file.js';
export { formatReplay, parseReplay } from './formats/replays/replay.js';
export type { Cause } from './review/cause.js';
export type { Verdict } from './review/judge.js';
export { reviewGame, type Review, type ReviewedMove } from './review/review.js';
export { fewestClicks, type Route } from './clicks/fewest.js';
export type { Click } from './clicks/route.js';
export type { Waste } from './clicks/waste.js';
