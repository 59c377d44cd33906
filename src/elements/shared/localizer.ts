import { failure, FlagstoneError, messageOf } from '../../core/errors.js';
import { reword } from '../../core/phrases.js';
import type { GameKind } from '../../core/record.js';
import { formatsFor, type Formats } from '../../page/language.js';
import { translationFor, type Translation } from '../../page/translations.js';
import { emitError, type Emit } from './events.js';
import { fillTemplate, type TextTemplate } from './templates.js';

/** A place as the screen shows it, counted from 1. */
export interface Place {
  row: number;
  column: number;
}

/** The texts that the code which both elements share asks for. */
export type SharedTexts = Record<
  | 'name'
  | 'newGame'
  | 'paused'
  | 'resumeGame'
  | 'resumed'
  | 'close'
  | 'withHelp'
  | 'dealing'
  | 'cancel'
  | 'loadFailed'
  | 'failed',
  string
> & { wonIn(values: { time: string }): string };

/** A host's replacements: for each key, a template, or a function of that text's values. */
export type StringOverrides<Texts> = {
  [Key in keyof Texts]?: Texts[Key] extends (values: infer Values) => string
    ? TextTemplate | ((values: Values) => string)
    : string | (() => string);
};

export type Words<Texts> = <Key extends keyof Texts>(
  key: Key,
  ...values: Texts[Key] extends (values: infer Values) => string ? [Values] : []
) => string;

const textOf = (entry: unknown, values: unknown): unknown => (typeof entry === 'function' ? entry(values) : entry);

const ENGLISH = { lang: 'en', dir: 'ltr', formats: formatsFor('en') };

function isLanguageTag(tag: string): boolean {
  try {
    return Intl.getCanonicalLocales(tag).length > 0;
  } catch {
    return false;
  }
}

interface TextSources<Texts> {
  kind: GameKind;
  english: Partial<Texts>;
  language: { readonly lang: string; readonly dir?: string };
  overrides(): object | undefined;
  emit: Emit;
}

/** Gives an element's texts: the host's `strings`, or else those of the language it is in, or else English. */
export class Localizer<Texts extends object> {
  #sources: TextSources<Texts>;
  #followed: { tag?: string; translation?: Translation; overrides?: object } = {};
  /** What the texts are written in. A host's own are taken to be in its page's language, and have no direction of their own. */
  #writing: { lang: string; dir?: string; formats: Formats } = ENGLISH;
  #english: object;
  #reported = new WeakSet<object>();

  constructor(sources: TextSources<Texts>) {
    this.#sources = sources;
    this.#english = sources.english;
  }

  get formats(): Formats {
    return this.#writing.formats;
  }

  get lang(): string {
    return this.#writing.lang;
  }

  /** The direction of the interface. */
  get dir(): string {
    return this.#sources.language.dir ?? this.#writing.dir ?? 'ltr';
  }

  /** The direction of a sentence. English keeps its own in a mirrored interface. */
  get textDir(): string {
    return this.#writing.dir ?? this.dir;
  }

  /** Takes in the page's language and the host's `strings` as they are now, and says whether what has been worded is out of date. */
  follow(): boolean {
    const [before, tag, overrides] = [this.#followed, this.#sources.language.lang, this.#sources.overrides()];
    const translation = translationFor(tag);
    if (tag === before.tag && translation === before.translation && overrides === before.overrides) return false;
    this.#followed = { tag, translation, overrides };
    this.#writing =
      translation ?? (overrides && isLanguageTag(tag) ? { lang: tag, formats: formatsFor(tag) } : ENGLISH);
    return true;
  }

  /** Kept once the language has the words of the features that load late. Failing that, they are in English. */
  async loadRest(): Promise<void> {
    await this.#followed.translation?.loadRest?.().catch(() => {});
  }

  /** A feature that loads late brings its own English. */
  addEnglish(texts: Partial<Texts>): void {
    this.#english = { ...this.#english, ...texts };
  }

  has(key: string): boolean {
    return key in this.#english;
  }

  readonly words: Words<Texts> = (key, ...[values]: unknown[]) => {
    const [{ kind }, english] = [this.#sources, this.#english as Texts];
    // A language's file may be from an older release than the element.
    const translated = (this.#followed.translation?.texts[kind] as Partial<Texts> | undefined)?.[key];
    return this.#fromHost(String(key), values) ?? String(textOf(translated ?? english[key], values));
  };

  /** Why a value was refused. */
  describe(error: unknown): string {
    const phrase = error instanceof FlagstoneError && error.phrase;
    return phrase ? reword(phrase, this.#followed.translation?.refusals ?? {}) : messageOf(error);
  }

  #fromHost(key: string, values: unknown): string | undefined {
    const overrides = this.#sources.overrides() as Record<string, unknown> | undefined;
    const entry = overrides?.[key] ?? undefined;
    try {
      const isTemplate = typeof entry === 'string' || typeof entry === 'object';
      const text = isTemplate ? fillTemplate(entry as TextTemplate, values, this.formats) : textOf(entry, values);
      return text == null ? undefined : String(text);
    } catch (cause) {
      // Once for a set of strings, and after the drawing that asked for it.
      if (!this.#reported.has(overrides!))
        queueMicrotask(() => emitError(this.#sources.emit, failure('strings-failed', `strings.${key} threw`, cause)));
      this.#reported.add(overrides!);
      return undefined;
    }
  }
}
