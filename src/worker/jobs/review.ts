import { findMistakes } from '../../mines/review/mistakes.js';
import { paceOf, solvedOverTime } from '../../mines/review/pace.js';
import { ratingOf } from '../../mines/review/rating.js';
import { recapOf } from '../../mines/review/recap.js';
import { reviewRecord } from '../../mines/review/review.js';
import type { MineRecord } from '../../mines/rules/record.js';
import { fewestClicks } from '../../mines/clicks/fewest.js';
import { wasteIn } from '../../mines/clicks/waste.js';
import { pausesIn } from '../../mines/review/pauses.js';

export const JOBS = {
  recap: recapOf,
  paces: (records: MineRecord[]) => records.map(paceOf),
  ratings: (records: MineRecord[]) => records.map(ratingOf),
  curves: (records: MineRecord[]) => records.map(solvedOverTime),
  pauses: (records: MineRecord[]) => records.flatMap(pausesIn),
  waste: wasteIn,
  fewestClicks,
  review: reviewRecord,
  mistakes: (records: MineRecord[]) => records.map(findMistakes),
};
