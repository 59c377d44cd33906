// What the direct tests of storage are given, as `window.flagstone`.
export { database } from '../../../src/app/data/database.ts';
export { outbox } from '../../../src/app/data/outbox.ts';
export { getLaunch, getPreferences } from '../../../src/storage/launch.ts';
export { addToSummaries, readHistory } from '../../../src/storage/history.ts';
export { mergeProgress } from '../../../src/storage/merge.ts';
export { readMistakes } from '../../../src/storage/mistakes.ts';
export { readNote } from '../../../src/storage/notes.ts';
export { readSaves } from '../../../src/storage/saves.ts';
