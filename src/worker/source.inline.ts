// Stands in for source.ts in the classic script, which may be on a page that can fetch no other file.
import startSolver from 'virtual:solver';
import type { Answerer } from './messages.js';

let url: string | undefined;
let answerer: Answerer | undefined;

/** The function holds all of the solver, so its text is a worker's script. */
export const startWorker = (): Worker =>
  new Worker((url ??= URL.createObjectURL(new Blob([`(${startSolver})()`], { type: 'text/javascript' }))));

export const importAnswerer = async (): Promise<Answerer> => (answerer ??= startSolver());
