// The analysis board's positions on this device. If storage fails, the address still has the present one.
import { readNote, writeNote } from '../../../storage/notes.js';
import { database } from '../../data/database.js';
import { isBlank } from './edits.js';
import { readPosition } from '../../../mines/formats/mine-position.js';
import { passes } from '../../base/passes.js';

const MOST_EARLIER = 6;

export interface Kept {
  last?: string;
  earlier: string[];
}

const isReadable = (text: string): boolean => passes(() => readPosition(text));

export const readKept = (): Promise<Kept> =>
  Promise.all([readNote(database, 'analysis'), readNote(database, 'analysed')]).then(
    ([last, earlier = []]) => ({ last: [last ?? ''].find(isReadable), earlier: earlier.filter(isReadable) }),
    () => ({ earlier: [] }),
  );

export const keepLast = (position: string): void => void writeNote(database, 'analysis', position).catch(() => {});

/** Puts `position` among the earlier ones, as `next` takes its place, and gives them. */
export function putAside(earlier: string[], position: string | undefined, next: string): string[] {
  const all = [...new Set([position ?? next, ...earlier])].filter(each => each !== next && !isBlank(each));
  const kept = all.slice(0, MOST_EARLIER);
  if (String(kept) !== String(earlier)) writeNote(database, 'analysed', kept).catch(() => {});
  keepLast(next);
  return kept;
}

/** It stands for the visit when storage fails. */
let set: string[] = [];

export const readSet = (): Promise<string[]> =>
  readNote(database, 'exercises').then(
    (kept = []) => (set = kept.filter(isReadable)),
    () => set,
  );

export const keepSet = (positions: string[]): void =>
  void writeNote(database, 'exercises', (set = positions)).catch(() => {});
