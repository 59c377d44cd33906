import { languageChanged, translated, translation } from '../locales/index.js';
import { en } from './en.js';

export let learnStrings = translated(en, translation?.learn);

languageChanged.listen(() => (learnStrings = translated(en, translation?.learn)));
