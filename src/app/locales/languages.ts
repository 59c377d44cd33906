import { isInLanguage } from '../../page/language.js';

/** Each in itself. */
export const LANGUAGE_NAMES = {
  en: 'English',
  de: 'Deutsch',
  es: 'Español',
  ru: 'Русский',
  ar: 'العربية',
  zh: '简体中文',
  ja: '日本語',
};

export type LanguageCode = keyof typeof LANGUAGE_NAMES;

export const LANGUAGE_CODES = Object.keys(LANGUAGE_NAMES) as LanguageCode[];

/** The first of the wanted tags that there is a language for. Simplified Chinese is a reader of Traditional's last resort. */
export function languageAmong(tags: readonly string[]): LanguageCode {
  const firstTraditional = tags.findIndex(tag => /^zh-(Hant|TW|HK|MO)\b/i.test(tag));
  // Browsers put a plain `zh` after `zh-TW`, whatever the player reads.
  const comesLast = (tag: string, index: number): boolean =>
    firstTraditional >= 0 && index >= firstTraditional && /^zh($|-(Hant|TW|HK|MO)\b)/i.test(tag);
  const inOrder = [...tags.filter((tag, index) => !comesLast(tag, index)), ...tags.filter(comesLast)];
  return inOrder.flatMap(tag => LANGUAGE_CODES.filter(code => isInLanguage(tag, code)))[0] ?? 'en';
}
