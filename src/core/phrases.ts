/** A sentence as data, so that it can be said in another language than the English that it was made in. */
export interface Phrase {
  readonly key: string;
  /** A value may be a phrase itself. */
  readonly values: object;
  readonly english: string;
}

export type Wording = string | Phrase;

/** For each key, a sentence made from its values. */
export type Phrasebook = Record<string, (values: never) => string>;

type ValuesOf<Sentence> = Sentence extends () => string
  ? []
  : Sentence extends (values: infer Values) => string
    ? [{ [Name in keyof Values]: Values[Name] extends string ? Wording : Values[Name] }]
    : never;

const isPhrase = (value: unknown): value is Phrase => typeof (value as Phrase | undefined)?.english === 'string';

export const inEnglish = (wording: Wording): string => (isPhrase(wording) ? wording.english : wording);

function fill(book: Phrasebook, key: string, values: object): string {
  const worded = Object.entries(values).map(([name, value]) => [name, isPhrase(value) ? reword(value, book) : value]);
  return book[key](Object.fromEntries(worded) as never);
}

/** The phrase in the words of `book`, or in English where the book lacks it. */
export function reword({ key, values, english }: Phrase, book: Phrasebook): string {
  return key in book ? fill(book, key, values) : english;
}

/** Gives the function that makes phrases from an English book. */
export function phrasesOf<Book extends Phrasebook>(
  book: Book,
): <Key extends keyof Book & string>(key: Key, ...values: ValuesOf<Book[Key]>) => Phrase {
  return (key, ...[values = {}]: object[]) => ({ key, values, english: fill(book, key, values) });
}
