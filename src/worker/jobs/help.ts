import { explainAnyCell, explainData } from '../../mines/explain/explain.js';
import { dispute } from '../../mines/review/dispute.js';
import { forgive } from '../../mines/review/forgive.js';
import { reviewLoss } from '../../mines/review/loss.js';
import { proveLastMove } from '../../mines/review/move-proof.js';
import type { PositionData } from '../../mines/rules/position.js';
import { analyse } from '../../mines/solver/analysis.js';
import { oddsOfData } from '../../mines/solver/odds.js';
import { planMoves } from '../../mines/solver/plan.js';
import { sampleFromData } from '../../mines/solver/sample.js';

export const JOBS = {
  forgive,
  dispute,
  odds: oddsOfData,
  explain: explainData,
  explainCell: explainAnyCell,
  loss: reviewLoss,
  moveProof: proveLastMove,
  plan: planMoves,
  analyse,
  sample: ({ position, seed }: { position: PositionData; seed: string }) => sampleFromData(position, seed, []),
};
