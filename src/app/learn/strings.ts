import { english, languageChanged, translated, translation } from '../locales/index.js';
import type { LearnStrings } from './en.js';

const current = (): LearnStrings => translated(english?.learn as LearnStrings, translation?.learn);

export let learnStrings = current();

languageChanged.listen(() => (learnStrings = current()));
