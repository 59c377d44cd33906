import { chooseLocale } from '../../page/language.js';
import { en } from './en.js';

/** The first is used where the browser's languages have none. */
const LOCALES = [en];

export const locale = chooseLocale(LOCALES, navigator.languages);
export const { strings, formats } = locale;
