import { translationFor } from '../page/translations.js';
import { en, type CoachWords } from './en.js';

/** English, until that language has been imported. */
export const coachWordsFor = (lang: string): CoachWords =>
  (translationFor(lang)?.texts.coach as CoachWords | undefined) ?? en;
