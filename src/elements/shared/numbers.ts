let numbers: Intl.NumberFormat | undefined;
let plurals: Intl.PluralRules | undefined;

export const number = (value: number): string => (numbers ??= new Intl.NumberFormat('en')).format(value);

export const plural = (count: number, one: string, other = `${one}s`): string =>
  (plurals ??= new Intl.PluralRules('en')).select(count) === 'one' ? one : other;

export const counted = (count: number, one: string, other?: string): string =>
  `${number(count)} ${plural(count, one, other)}`;
