import type { LanguageCode } from '../../locales/languages.js';

/** The boards' own texts in a language, as a page would import them. */
export const loadBoardLanguage = async (code: LanguageCode): Promise<unknown> =>
  code === 'en' || import(`../../../elements/locales/${code}/index.ts`);
