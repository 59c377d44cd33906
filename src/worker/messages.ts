import type { ErrorCode } from '../core/errors.js';
import type { Wording } from '../core/phrases.js';
import type { Jobs } from './jobs.js';

export interface Request {
  id: number;
  job: keyof Jobs;
  input: unknown;
}

export type Reply = { id: number } & (
  | { progress: number }
  | { result: unknown }
  | { refusal: { code: ErrorCode; message: Wording } }
  | { thrown: unknown }
  | { unloaded: string }
);

/** What the worker's entry exports, for when it has to run on the main thread. */
export interface Answerer {
  answer(request: Request, reply: (reply: Reply) => void): Promise<void>;
}
