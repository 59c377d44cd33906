import { mustBe, numeric, oneOf, text, wholeNumber } from '../../core/checks.js';

export const THEMES = ['auto', 'light', 'dark', 'contrast', 'plain'] as const;
export type Theme = (typeof THEMES)[number];

export type Check<T> = (name: string, value: unknown) => T;
/** Gives an attribute's checked value; for an unset or bad one, the fallback. A bad one is also reported. */
export type ReadOption = <T>(name: string, value: unknown, fallback: NoInfer<T>, check: Check<T>) => T;

export const between =
  (min: number, max: number): Check<number> =>
  (name, value) =>
    wholeNumber(name, numeric(value), min, max);

export const among =
  <const T>(allowed: readonly T[]): Check<T> =>
  (name, value) =>
    oneOf(name, value, allowed);

export const tokensOf =
  (allowed: readonly string[]): Check<readonly string[]> =>
  (name, value) =>
    (text(name, value).match(/\S+/g) ?? []).map(token => oneOf(`Each word of ${name}`, token, allowed));

/** One character, or the name of a key such as `F2`, in lower case. */
export const keyName: Check<string> = (name, value) => {
  const key = text(name, value).toLowerCase();
  const usable = /^(.?|f\d\d?|backspace|delete|insert|escape|enter|home|end|page(up|down))$/u.test(key);
  return usable ? key : mustBe(name, 'one character, a key name such as F2, or empty', value);
};

/** Lit's own number converter turns "ten" into NaN, which leaves nothing for the error to name. */
export const numberConverter = { fromAttribute: numeric };

/** The checked values of what both elements take. */
export interface SharedOptions {
  theme: Theme;
  controls: readonly string[];
  timePrecision: number;
  restartKey: string;
  bossPresses: number;
}
