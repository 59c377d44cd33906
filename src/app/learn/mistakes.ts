import type { Technique } from '../../mines/explain/explanation.js';
import type { Learning } from '../../storage/learning.js';
import type { OwnMistake } from './mistake-search.js';
import { UNTRIED } from './progress.js';

/** A technique's cost is counted over this many games, so that it falls as the player learns. */
export const RECENT_GAMES = 100;

/** Those that have come back are first, or a long history would keep them waiting for ever. */
export function dueAmong(found: OwnMistake[], { mistakes }: Learning, now: number): OwnMistake[] {
  const due = found.filter(({ key, slip }) => {
    const { done, solved, dueAt, at } = mistakes[key] ?? UNTRIED;
    // Only a slip ends at its first answer, and this one has been judged again since.
    const wasTakenForSlip = !slip && solved === 1 && !dueAt && !at;
    return (!done || wasTakenForSlip) && dueAt <= now;
  });
  return [...due.filter(({ key }) => mistakes[key]), ...due.filter(({ key }) => !mistakes[key])];
}

/** When the next one that is not due yet will be. */
export function nextDueAt(found: OwnMistake[], { mistakes }: Learning, now: number): number | undefined {
  const waiting = found.flatMap(({ key }) => mistakes[key] ?? []).filter(({ done, dueAt }) => !done && dueAt > now);
  return waiting.map(({ dueAt }) => dueAt).sort((a, b) => a - b)[0];
}

export interface Cost {
  technique: Technique;
  mistakes: number;
  losses: number;
}

/** The technique behind the most lost games, and then the most mistakes. Slips, and what was dismissed unsolved, are none. */
export function costliestOf(found: OwnMistake[], { mistakes }: Learning): Cost | undefined {
  const costs = new Map<Technique, Cost>();
  for (const { key, technique, slip, fatal } of found) {
    if (!technique || slip || (mistakes[key]?.done && !mistakes[key].solved)) continue;
    const cost = costs.get(technique) ?? { technique, mistakes: 0, losses: 0 };
    costs.set(technique, { technique, mistakes: cost.mistakes + 1, losses: cost.losses + Number(fatal) });
  }
  return [...costs.values()].sort((a, b) => b.losses - a.losses || b.mistakes - a.mistakes)[0];
}
