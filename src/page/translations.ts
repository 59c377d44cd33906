import type { Phrasebook } from '../core/phrases.js';
import type { GameKind } from '../core/record.js';
import { isInLanguage, type Formats } from './language.js';
import { Signal } from './signal.js';

/** All of the elements' text in a language other than English. */
export interface Translation {
  lang: string;
  dir: 'ltr' | 'rtl';
  formats: Formats;
  texts: Partial<Record<GameKind | 'coach', object>>;
  /** Why a value or a file is refused. */
  refusals: Phrasebook;
  /** Where it has only what a first move needs: adds the whole translation. */
  loadRest?(): Promise<unknown>;
}

/** Each element and each language may be a bundle of its own, so they meet on the global object. */
const shared = ((globalThis as Record<symbol, unknown>)[Symbol.for('flagstone.translations')] ??= {
  all: [],
  added: new Signal(),
}) as { all: Translation[]; added: Signal };

export const translationAdded = shared.added;

export function addTranslation(translation: Translation): void {
  // A part never takes the place of the whole.
  shared.all[translation.loadRest ? 'push' : 'unshift'](translation);
  shared.added.emit();
}

/** Among those that the page has imported. */
export const translationFor = (tag: string): Translation | undefined =>
  shared.all.find(({ lang }) => isInLanguage(tag, lang));
