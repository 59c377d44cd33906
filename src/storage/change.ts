import { fields, flag, text, wholeNumber } from '../core/checks.js';
import { FlagstoneError } from '../core/errors.js';
import { MAX_MS } from '../core/record.js';
import { addAchievements, checkAchievements, type Achievements } from './achievements.js';
import { markSeen, wasSeen } from './archive.js';
import { changeLearning, checkLearning, mergeLearning, type Learning } from './learning.js';
import { copyOfSave, dropSave, mergeCopies } from './merge.js';
import { checkRecord, helpMarkOf, type AnyRecord } from './records.js';
import type { Save } from './saves.js';
import { patchSettings, type StoredSettings } from './settings.js';

/** Something to store, as plain data. It is merged with what is there, so storing it twice does no harm. */
export interface Change {
  save?: Save;
  /** A game for the history. */
  finished?: AnyRecord;
  /** A game whose save is no longer needed. */
  dropped?: AnyRecord;
  seen?: string;
  settings?: StoredSettings;
  learning?: Learning;
  achievements?: Achievements;
}

function checkSave(value: unknown): Save {
  const { record, savedAt, abandoned, replaces } = fields('save', value);
  return {
    record: checkRecord(record),
    savedAt: wholeNumber('savedAt', savedAt, 0, MAX_MS),
    abandoned: flag('abandoned', abandoned ?? false),
    replaces: text('replaces', replaces ?? '') || undefined,
  };
}

const CHECKS: { [Part in keyof Change]-?: (value: unknown) => Change[Part] } = {
  save: checkSave,
  finished: checkRecord,
  dropped: checkRecord,
  seen: value => text('seen', value),
  settings: value => fields('settings', value),
  learning: checkLearning,
  achievements: checkAchievements,
};

export function checkChange(value: unknown): Change {
  const given = fields('A change', value);
  const parts = Object.entries(CHECKS).filter(([part]) => part in given);
  return Object.fromEntries(parts.map(([part, check]) => [part, check(given[part])]));
}

/** Stored data that cannot be read stays as it is, and is reported where it is read. Says whether it wrote. */
export const unlessUnreadable = (write: Promise<unknown>): Promise<boolean> =>
  write.then(
    () => true,
    error => (error instanceof FlagstoneError ? false : Promise.reject(error)),
  );

async function withEarlierHelp(store: IDBObjectStore, record: AnyRecord): Promise<AnyRecord> {
  const mark = !record.assisted && helpMarkOf(record);
  return mark && (await wasSeen(store, mark)) ? { ...record, afterHelp: true } : record;
}

export async function applyChange(store: IDBObjectStore, change: Change): Promise<void> {
  const { save, finished, dropped, seen, settings, learning, achievements } = change;
  if (save) await mergeCopies(store, [{ ...copyOfSave(save), live: true }]);
  if (finished) await mergeCopies(store, [{ record: await withEarlierHelp(store, finished), archived: true }]);
  if (dropped) await dropSave(store, dropped);
  if (seen) markSeen(store, seen);
  if (settings) await unlessUnreadable(patchSettings(store, settings));
  if (learning) await unlessUnreadable(changeLearning(store, here => mergeLearning(here, learning)));
  if (achievements) await unlessUnreadable(addAchievements(store, achievements));
}
