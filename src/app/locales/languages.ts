import { isInLanguage } from '../../page/language.js';
import type { AppTranslation } from './translation.js';

interface Language {
  /** In itself. */
  name: string;
  /** Brings the elements' texts too. English is built in. */
  load?(): Promise<{ translation: AppTranslation }>;
}

export const LANGUAGES = {
  en: { name: 'English' },
  de: { name: 'Deutsch', load: () => import('./de/index.js') },
  es: { name: 'Español', load: () => import('./es/index.js') },
  ru: { name: 'Русский', load: () => import('./ru/index.js') },
  ar: { name: 'العربية', load: () => import('./ar/index.js') },
  zh: { name: '简体中文', load: () => import('./zh/index.js') },
  ja: { name: '日本語', load: () => import('./ja/index.js') },
} satisfies Record<string, Language>;

export type LanguageCode = keyof typeof LANGUAGES;

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as LanguageCode[];

export const LANGUAGE_NAMES = Object.fromEntries(LANGUAGE_CODES.map(code => [code, LANGUAGES[code].name]));

export const loadLanguage = async (code: LanguageCode): Promise<AppTranslation | undefined> =>
  (await (LANGUAGES[code] as Language).load?.())?.translation;

/** The first of the wanted tags that there is a language for. Simplified Chinese is a reader of Traditional's last resort. */
export function languageAmong(tags: readonly string[]): LanguageCode {
  const firstTraditional = tags.findIndex(tag => /^zh-(Hant|TW|HK|MO)\b/i.test(tag));
  // Browsers put a plain `zh` after `zh-TW`, whatever the player reads.
  const comesLast = (tag: string, index: number): boolean =>
    firstTraditional >= 0 && index >= firstTraditional && /^zh($|-(Hant|TW|HK|MO)\b)/i.test(tag);
  const inOrder = [...tags.filter((tag, index) => !comesLast(tag, index)), ...tags.filter(comesLast)];
  return inOrder.flatMap(tag => LANGUAGE_CODES.filter(code => isInLanguage(tag, code)))[0] ?? 'en';
}
