// The words of a first move.
import { mines } from '../../../elements/locales/de/mines.js';
import { refusals as ofBoard } from '../../../elements/locales/de/refusals.js';
import { formatsFor } from '../../../page/language.js';
import { addTranslation } from '../../../page/translations.js';
import type { AppTranslation } from '../../locales/index.js';
import { play } from './play.js';
import { refusals } from './refusals.js';

const loadWhole = (): Promise<{ translation: AppTranslation }> => import('./whole.js');

addTranslation({
  lang: 'de',
  dir: 'ltr',
  formats: formatsFor('de'),
  texts: { mines },
  refusals: ofBoard,
  loadRest: loadWhole,
});

export const translation: AppTranslation = { strings: play, refusals, loadWhole };
