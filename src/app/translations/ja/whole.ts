import '../../../elements/locales/ja/index.js';
import type { AppTranslation } from '../../locales/index.js';
import { features } from './features.js';
import { learn } from './learn.js';
import { play } from './play.js';
import { refusals } from './refusals.js';

export const translation: AppTranslation = { strings: { ...play, ...features }, learn, refusals };
