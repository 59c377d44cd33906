/** A host's replacements: for each key, a string, or a function of that text's values. */
export type StringOverrides<Defaults> = {
  [Key in keyof Defaults]?: Defaults[Key] extends (values: infer Values) => string
    ? string | ((values: Values) => string)
    : string | (() => string);
};

export type Words<Defaults> = <Key extends keyof Defaults>(
  key: Key,
  ...values: Defaults[Key] extends (values: infer Values) => string ? [Values] : []
) => string;

/** Looks a text up in the host's strings, then in the defaults. */
export function wordsFrom<Defaults>(defaults: Defaults, overrides: () => object | undefined): Words<Defaults> {
  return (key, ...values) => {
    const entry = (overrides() as Defaults | undefined)?.[key] ?? defaults[key];
    return String(typeof entry === 'function' ? entry(...values) : entry);
  };
}

/** A place as the screen shows it, counted from 1. */
export interface Place {
  row: number;
  column: number;
}

export const sharedStrings = {
  restart: 'New',
  hint: 'Hint',
  pause: 'Pause',
  resume: 'Resume',
};
