/** A word's forms, by the plural categories that its language has. */
type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

export interface Formats {
  number(value: number): string;
  /** With two decimals. */
  decimal(value: number): string;
  percent(share: number): string;
  list(items: string[]): string;
  plural(count: number, forms: Forms): string;
  /** The number, then the word in its right form. */
  counted(count: number, forms: Forms): string;
}

/** All of one element's text, or the app's, in one language. */
export interface Locale<Strings> {
  lang: string;
  dir: 'ltr' | 'rtl';
  formats: Formats;
  strings: Strings;
}

/** Making an `Intl` object takes milliseconds, which a launch should spend only on those it uses. */
export function onFirstUse<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

export function formatsFor(lang: string): Formats {
  const numbers = (options?: Intl.NumberFormatOptions): ((value: number) => string) => {
    const format = onFirstUse(() => new Intl.NumberFormat(lang, options));
    return value => format().format(value);
  };
  const lists = onFirstUse(() => new Intl.ListFormat(lang));
  const plurals = onFirstUse(() => new Intl.PluralRules(lang));
  const number = numbers();
  const plural: Formats['plural'] = (count, forms) => forms[plurals().select(count)] ?? forms.other;
  return {
    number,
    decimal: numbers({ minimumFractionDigits: 2, maximumFractionDigits: 2 }),
    percent: numbers({ style: 'percent' }),
    list: items => lists().format(items),
    plural,
    counted: (count, forms) => `${number(count)} ${plural(count, forms)}`,
  };
}

/** The locale for the first of the `wanted` language tags that has one, or else the first locale. */
export function chooseLocale<Chosen extends { lang: string }>(
  locales: readonly Chosen[],
  wanted: readonly string[],
): Chosen {
  const serves = (tag: string, { lang }: Chosen): boolean =>
    `${tag}-`.toLowerCase().startsWith(`${lang}-`.toLowerCase());
  return wanted.flatMap(tag => locales.filter(locale => serves(tag, locale)))[0] ?? locales[0];
}
