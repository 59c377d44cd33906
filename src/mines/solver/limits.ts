import { FlagstoneError } from '../../core/errors.js';
import { because } from '../refusals.js';

export const tooComplex = (): FlagstoneError => new FlagstoneError('too-complex', because('tooComplex'));

export const impossible = (): FlagstoneError =>
  new FlagstoneError('impossible-position', because('impossiblePosition'));

/** What `work` gives, or undefined if it ran out of budget. */
export function unlessTooComplex<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof FlagstoneError && error.code === 'too-complex') return undefined;
    throw error;
  }
}

/** The longest that a work array may grow, which bounds the solver's memory. */
const MAX_LENGTH = 1 << 22;

/** A copy of `array` with room for `length` items. */
export function grown<Numbers extends Int32Array | Float64Array>(array: Numbers, length: number): Numbers {
  if (length > MAX_LENGTH) throw tooComplex();
  const larger = new (array.constructor as new (length: number) => Numbers)(2 ** (32 - Math.clz32(length - 1)));
  larger.set(array);
  return larger;
}
