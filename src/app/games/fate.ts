import type { Origin } from '../../core/record.js';

/** Why a game leaves the board: for a `new` one, for a fresh try at it, for one that was `opened`, or for another tab. */
export type Cause = 'new' | 'again' | 'opened' | 'handed over';

export interface Fate {
  /** It is given up. Otherwise it waits in History. */
  abandoned: boolean;
  /** It keeps its save even if it has no move. */
  evenUntouched: boolean;
  offersUndo: boolean;
}

/** What becomes of a game as it leaves the board. */
export function fateOf(cause: Cause, origin: Origin): Fate {
  // A daily or shared board cannot be had afresh, so a new game only puts it aside.
  const isGiven = origin === 'daily' || origin === 'shared';
  return {
    abandoned: cause === 'again' || (cause === 'new' && !isGiven),
    evenUntouched: cause === 'handed over',
    offersUndo: cause === 'new' || cause === 'again',
  };
}
