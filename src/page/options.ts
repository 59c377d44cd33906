import { numeric, oneOf, text, wholeNumber } from '../core/checks.js';

/** Gives a good value back, tidied, and refuses a bad one. A message calls the value `name`. */
export type Check<Value> = (name: string, value: unknown) => Value;

/** One row of an element's table of options. The row's name is the property's, and its comment goes in the docs. */
export interface Option<Value = unknown> {
  /** How an attribute's text is read. `data` is a property with no attribute. */
  type: 'switch' | 'number' | 'text' | 'data';
  defaultValue: Value;
  check: Check<Value>;
  /** Every allowed value, or the lowest and highest, where that is the whole check. */
  choices?: readonly Value[];
  range?: [min: number, max: number];
  /** Where it is not the property's name in kebab case. */
  attribute?: string;
  /** Setting the property sets the attribute. */
  reflect?: boolean;
  /** It says which game to play, so it is checked with the others that do, and a change starts a new game. */
  startsGame?: boolean;
  /** The element has its own accessor, which works the value out. */
  computed?: boolean;
  /** The app stores it, and gives it to its boards. */
  setting?: true;
}

export type OptionTable = Record<string, Option>;

/** The checked value of each option. */
export type Values<Table extends OptionTable> = { [Name in keyof Table]: Table[Name]['defaultValue'] };

/** The options as an element's properties. */
export type Properties<Table extends OptionTable> = {
  [Name in keyof Table as undefined extends Table[Name]['defaultValue'] ? Name : never]?: Table[Name]['defaultValue'];
} & {
  [Name in keyof Table as undefined extends Table[Name]['defaultValue'] ? never : Name]: Table[Name]['defaultValue'];
};

export function attributeOf(name: string, { type, attribute }: Option): string | undefined {
  return type === 'data' ? undefined : (attribute ?? name.replace(/[A-Z]/g, letter => `-${letter.toLowerCase()}`));
}

export const defaultValues = <Table extends OptionTable>(table: Table): Values<Table> =>
  Object.fromEntries(Object.entries(table).map(([name, { defaultValue }]) => [name, defaultValue])) as Values<Table>;

export const toggle = (): Option<boolean> => ({
  type: 'switch',
  defaultValue: false,
  check: (_, value) => Boolean(value),
});

export const anyText = (): Option<string> => ({
  type: 'text',
  defaultValue: '',
  check: (_, value) => String(value || ''),
});

export const checkedText = (defaultValue: string, check: Check<string> = text): Option<string> => ({
  type: 'text',
  defaultValue,
  check,
});

export const between = (min: number, max: number, defaultValue: number): Option<number> => ({
  type: 'number',
  defaultValue,
  range: [min, max],
  check: (name, value) => wholeNumber(name, numeric(value), min, max),
});

/** The first choice is the usual one. */
export const choice = <const Value extends string>(choices: readonly Value[]): Option<Value> => ({
  type: 'text',
  defaultValue: choices[0],
  choices,
  check: (name, value) => oneOf(name, value, choices),
});

export const data = <Value>(check: Check<Value>): Option<Value | undefined> => ({
  type: 'data',
  defaultValue: undefined,
  check,
});

/** The same option, with no value until one is given. */
export const unset = <Value>(option: Option<Value>): Option<Value | undefined> => ({
  ...option,
  defaultValue: undefined,
});

export const wordsOf = (list: string): string[] => list.match(/\S+/g) ?? [];

/** Some of the `allowed` words, parted by spaces. */
export const someOf = (allowed: readonly string[]): Option<string | undefined> => ({
  type: 'text',
  defaultValue: undefined,
  check: (name, value) =>
    wordsOf(text(name, value))
      .map(word => oneOf(`Each word of ${name}`, word, allowed))
      .join(' '),
});
