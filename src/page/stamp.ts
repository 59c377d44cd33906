import type { Clock } from '../core/clock.js';
import type { Stamp } from '../core/record.js';

/** Unlike `crypto.randomUUID`, this also works on pages served over plain HTTP. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), part => part.toString(36).padStart(7, '0')).join('');
}

export const PAGE_CLOCK: Clock = { now: () => performance.now(), date: () => Date.now() };

export const newStamp = (): Stamp => ({ id: randomId(), startedAt: Date.now() });
