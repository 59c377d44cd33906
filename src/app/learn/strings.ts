import { english, language, languageChanged, translated, translation } from '../locales/index.js';
import type { LearnStrings } from './en.js';
import type { CoachWords } from '../../coach/en.js';
import { coachWordsFor } from '../../coach/words.js';

const current = (): LearnStrings & CoachWords => ({
  ...coachWordsFor(language),
  ...translated(english?.learn as LearnStrings, translation?.learn),
});

export let learnStrings = current();

languageChanged.listen(() => (learnStrings = current()));
