import type { Words } from '../../shared/localizer.js';
import { en, type MineTexts } from './en.js';

/** The first is used where the page's language has none. */
export const LOCALES = [en];

export type MineWords = Words<MineTexts>;
