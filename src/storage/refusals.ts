import { phrasesOf } from '../core/phrases.js';

/** Why stored data or a backup is refused. */
export const STORAGE_REFUSALS = {
  aSave: () => 'A saved game',
  aSummary: () => 'A summary',
  theSettings: () => 'The list of settings',
  theLearning: () => 'Your progress in Learn',
  theAchievements: () => 'The list of levels and days that you won',
  theBackup: () => 'The backup',
  damaged: ({ what }: { what: string }) => `${what} is damaged.`,
  nothingRestored: () => 'Nothing was restored.',
  notABackup: () => 'That is JSON, but not a backup made by Flagstone.',
  inGame: ({ game }: { game: number }) => `Game ${game}:`,
  inSettings: () => 'Among the settings,',
  inLearning: () => 'In the progress in Learn,',
  notJson: () => 'The backup is cut short or is not JSON.',
};

export const because = phrasesOf(STORAGE_REFUSALS);
