import { FlagstoneError } from './errors.js';

export function refuse(message: string): never {
  throw new FlagstoneError('invalid-argument', message);
}

/** A value as a message shows it. Long text is cut, since it may be a whole file. */
export function quote(value: unknown): string {
  if (typeof value === 'string') return `"${value.length > 40 ? `${value.slice(0, 40)}…` : value}"`;
  if (Object(value) === value) return Array.isArray(value) ? 'a list' : 'an object';
  return String(value);
}

export function mustBe(name: string, allowed: string, value: unknown): never {
  return refuse(`${name} must be ${allowed}, not ${quote(value)}.`);
}

export function wholeNumber(name: string, value: unknown, min: number, max: number): number {
  const fits = Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
  return fits ? (value as number) : mustBe(name, `a whole number from ${min} to ${max}`, value);
}

export function oneOf<const T>(name: string, value: unknown, allowed: readonly T[]): T {
  return allowed.includes(value as T) ? (value as T) : mustBe(name, `one of ${allowed.join(', ')}`, value);
}

export const flag = (name: string, value: unknown): boolean => oneOf(name, value, [true, false]);

export function text(name: string, value: unknown): string {
  return typeof value === 'string' ? value : mustBe(name, 'text', value);
}

export function list(name: string, value: unknown): unknown[] {
  return Array.isArray(value) ? value : mustBe(name, 'a list', value);
}

export function fields(name: string, value: unknown): Record<string, unknown> {
  const fits = typeof value === 'object' && value !== null && !Array.isArray(value);
  return fits ? (value as Record<string, unknown>) : mustBe(name, 'an object', value);
}

/** Attributes and forms deliver numbers as text. Other text is left for a check to name. */
export function numeric(value: unknown): unknown {
  return typeof value === 'string' && /^\s*-?\d+(\.\d+)?\s*$/.test(value) ? Number(value) : value;
}

export function coordinates(name: string, value: unknown): { x: number; y: number } {
  const match = /^\s*(-?\d+)\s*,\s*(-?\d+)\s*$/.exec(text(name, value)) ?? mustBe(name, '"x,y"', value);
  return { x: Number(match[1]), y: Number(match[2]) };
}
