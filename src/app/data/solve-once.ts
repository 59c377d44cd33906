import { SolverClient } from '../../worker/client.js';
import type { Jobs } from '../../worker/jobs.js';

/** Runs one job in a worker of its own. */
export async function solveOnce<Job extends keyof Jobs>(
  job: Job,
  input: Parameters<Jobs[Job]>[0],
): Promise<ReturnType<Jobs[Job]>> {
  const solver = new SolverClient();
  return (await solver.run(job, input).finally(() => solver.close()))!;
}
