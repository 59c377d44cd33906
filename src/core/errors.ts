export type ErrorCode =
  | 'invalid-argument'
  | 'invalid-attribute'
  | 'invalid-record'
  | 'invalid-file'
  | 'newer-format'
  | 'too-large'
  | 'impossible-position'
  | 'too-complex'
  | 'no-guess-unavailable'
  | 'load-failed';

/** A refusal. `code` is stable; `message` names the cause and the allowed values. */
export class FlagstoneError extends Error {
  override readonly name = 'FlagstoneError';

  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}

/** Runs `work`, reporting a bad argument inside it as a fault of the record, file or attribute it came from. */
export function blaming<T>(code: ErrorCode, prefix: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof FlagstoneError && error.code === 'invalid-argument') {
      throw new FlagstoneError(code, prefix + error.message);
    }
    throw error;
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
