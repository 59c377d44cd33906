import type { Words } from '../../shared/localizer.js';
import { en, type PegTexts } from './en.js';

/** The first is used where the page's language has none. */
export const LOCALES = [en];

export type PegWords = Words<PegTexts>;
