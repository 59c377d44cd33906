// The language in use. These bindings change with it, so a module must read them when it needs them, and keep no copy.
import type { Phrasebook } from '../../core/phrases.js';
import { formatsFor } from '../../page/language.js';
import { Signal } from '../../page/signal.js';
import { translationFor } from '../../page/translations.js';
import { datesFor } from './dates.js';
import { en } from './en.js';
import type { LanguageCode } from './languages.js';

/** The app's own text in a language other than English. */
export interface AppTranslation {
  strings: object;
  refusals: Phrasebook;
  learn?: object;
  /** Where it has only the words of a first move. */
  loadWhole?(): Promise<{ translation: AppTranslation }>;
}

export let language: LanguageCode = 'en';
export let translation: AppTranslation | undefined;
export let refusals: Phrasebook = {};
export let formats = formatsFor(language);
export let dates = datesFor(language);

/** The words of the features, which `translations/` gives their types. They are there once `loadFeature` has given one. */
export interface LateStrings {}

interface LateEnglish {
  features: object;
  learn: object;
}

export let english: LateEnglish | undefined;
export const strings = { ...en } as typeof en & LateStrings;

export const languageChanged = new Signal();

/** English stands in for a missing text, which only the dev server lets pass. */
export function translated<Texts>(english: Texts, texts: unknown): Texts {
  if (texts === undefined || english === undefined || Object.getPrototypeOf(english) !== Object.prototype)
    return (texts ?? english) as Texts;
  const entries = Object.entries(english as object).map(([key, text]) => [key, translated(text, Object(texts)[key])]);
  return Object.fromEntries(entries);
}

const fillStrings = (): unknown =>
  Object.assign(strings, translation?.strings, translated({ ...en, ...english?.features }, translation?.strings));

let importEnglish: () => Promise<LateEnglish>;
let withoutEnglish: ((error: unknown) => Promise<void>) | undefined;

/** The features are above this folder, so it is told where their English is, and what to do if that cannot be had. */
export function findEnglishBy(load: typeof importEnglish, otherwise?: typeof withoutEnglish): void {
  [importEnglish, withoutEnglish] = [load, otherwise];
}

export async function loadEnglish(): Promise<void> {
  if (english) return;
  english = await importEnglish();
  fillStrings();
  languageChanged.emit();
}

/** English has no translation. */
export function setLanguage(code: LanguageCode, loaded: AppTranslation | undefined): void {
  const ofElements = translationFor(code);
  [language, translation] = [code, loaded];
  fillStrings();
  refusals = { ...ofElements?.refusals, ...loaded?.refusals };
  [formats, dates] = [formatsFor(code), datesFor(code)];
  Object.assign(document.documentElement, { lang: code, dir: ofElements?.dir ?? 'ltr' });
  languageChanged.emit();
}

let hasFeatures = false;

/** Whether a language must now come whole. Until then, the words of a first move are enough. */
export const needsWholeLanguage = (): boolean => hasFeatures;

/** Gives a module that loads late, once the language has its words. Failing that, they are in English. */
export async function loadFeature<Module>(module: Promise<Module>): Promise<Module> {
  hasFeatures = true;
  const completing = async (before = translation): Promise<void> => {
    const whole = await before?.loadWhole?.().catch(() => undefined);
    if (whole && before === translation) setLanguage(language, whole.translation);
    if (!translation || translation.loadWhole || import.meta.env.DEV) await loadEnglish().catch(withoutEnglish);
  };
  return (await Promise.all([module, completing()]))[0];
}

let switching: Promise<void> | undefined;

export const noteSwitch = (work: Promise<void>): Promise<void> => (switching = work);

/** Kept when the language that was last asked for is in use, or has failed to load. */
export const languageSettled = (): Promise<void> | undefined => switching;
