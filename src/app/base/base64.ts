// Bytes in the alphabet that a URL can hold.

export const toBase64 = (bytes: Iterable<number>): string =>
  btoa(Array.from(bytes, byte => String.fromCharCode(byte)).join(''))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');

/** Longer than any link that the app writes. */
const MOST_DIGITS = 12_000;

/** `digits` are of that alphabet. Where they cannot be whole, there are no bytes. */
export function fromBase64(digits: string): number[] {
  if (digits.length % 4 === 1 || digits.length >= MOST_DIGITS) return [];
  return Array.from(atob(digits.replaceAll('-', '+').replaceAll('_', '/')), char => char.charCodeAt(0));
}
