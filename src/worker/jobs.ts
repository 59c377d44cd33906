import { dealNoGuess, gradeLayout } from '../mines/generate/no-guess.js';

/** A first move waits for these, so they come with the worker. */
const DEALING = {
  warm: () => void dealNoGuess({ width: 30, height: 16, mines: 99, start: 0, seed: '' }),
  dealNoGuess,
  gradeLayout,
};

const dealing = async (): Promise<{ JOBS: typeof DEALING }> => ({ JOBS: DEALING });
const help = (): Promise<typeof import('./jobs/help.js')> => import('./jobs/help.js');
const review = (): Promise<typeof import('./jobs/review.js')> => import('./jobs/review.js');
const drills = (): Promise<typeof import('./jobs/drills.js')> => import('./jobs/drills.js');
const puzzles = (): Promise<typeof import('./jobs/puzzles.js')> => import('./jobs/puzzles.js');
const pegs = (): Promise<typeof import('./jobs/pegs.js')> => import('./jobs/pegs.js');
const picture = (): Promise<typeof import('./jobs/picture.js')> => import('./jobs/picture.js');

type JobsOf<Load extends () => Promise<{ JOBS: unknown }>> = Awaited<ReturnType<Load>>['JOBS'];

/** Each takes one value, and a function to tell its progress to. Both the value and the result cross threads. */
export type Jobs = typeof DEALING &
  JobsOf<typeof help> &
  JobsOf<typeof review> &
  JobsOf<typeof drills> &
  JobsOf<typeof puzzles> &
  JobsOf<typeof pegs> &
  JobsOf<typeof picture>;

/** Where each job's code is. It loads when the job is first asked for. */
export const LOADERS: { [Job in keyof Jobs]: () => Promise<{ JOBS: Pick<Jobs, Job> }> } = {
  ...{ warm: dealing, dealNoGuess: dealing, gradeLayout: dealing },
  ...{ forgive: help, odds: help, explain: help, explainCell: help, loss: help, moveProof: help },
  ...{ plan: help, analyse: help, sample: help, dispute: help },
  ...{ recap: review, paces: review, ratings: review, curves: review, review, mistakes: review },
  ...{ pauses: review, waste: review, fewestClicks: review },
  ...{ drill: drills, drillFromGame: drills, drillFromPosition: drills, counterexample: drills },
  ...{ minePuzzle: puzzles, measurePuzzle: puzzles },
  ...{ pegPuzzle: pegs, pegHint: pegs, pegRefutation: pegs, pegOutlooks: pegs },
  scanPicture: picture,
};
