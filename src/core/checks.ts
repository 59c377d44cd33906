import { FlagstoneError } from './errors.js';
import type { Wording } from './phrases.js';
import { because } from './refusals.js';

export function refuse(message: Wording): never {
  throw new FlagstoneError('invalid-argument', message);
}

/** A value as a message shows it. Long text is cut, since it may be a whole file. */
export function quote(value: unknown): string {
  if (typeof value === 'string') return `"${value.length > 40 ? `${value.slice(0, 40)}…` : value}"`;
  if (Object(value) === value) return Array.isArray(value) ? 'a list' : 'an object';
  return String(value);
}

/** For a mistake that only a programmer can make. One that a player can make needs a phrase, which a locale can word. */
export function mustBe(name: string, allowed: string, value: unknown): never {
  return refuse(`${name} must be ${allowed}, not ${quote(value)}.`);
}

export function wholeNumber(name: Wording, value: unknown, min: number, max: number): number {
  const fits = Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
  return fits ? (value as number) : refuse(because('notWhole', { name, min, max, value: quote(value) }));
}

export function oneOf<const T>(name: Wording, value: unknown, allowed: readonly T[]): T {
  if (allowed.includes(value as T)) return value as T;
  return refuse(because('notOneOf', { name, allowed: allowed.map(String), value: quote(value) }));
}

export const flag = (name: Wording, value: unknown): boolean => oneOf(name, value, [true, false]);

export function text(name: Wording, value: unknown): string {
  return typeof value === 'string' ? value : refuse(because('notText', { name, value: quote(value) }));
}

/** A number stands for its text. */
export const seedOf = (value: unknown): string => (Number.isFinite(value) ? String(value) : text('seed', value));

export function list(name: Wording, value: unknown): unknown[] {
  return Array.isArray(value) ? value : refuse(because('notList', { name, value: quote(value) }));
}

export function fields(name: Wording, value: unknown): Record<string, unknown> {
  const fits = typeof value === 'object' && value !== null && !Array.isArray(value);
  return fits ? (value as Record<string, unknown>) : refuse(because('notObject', { name, value: quote(value) }));
}

/** Attributes and forms deliver numbers as text. Other text is left for a check to name. */
export function numeric(value: unknown): unknown {
  return typeof value === 'string' && /^\s*-?\d+(\.\d+)?\s*$/.test(value) ? Number(value) : value;
}

export function coordinates(name: string, value: unknown): { x: number; y: number } {
  const match = /^\s*(-?\d+)\s*,\s*(-?\d+)\s*$/.exec(text(name, value)) ?? mustBe(name, '"x,y"', value);
  return { x: Number(match[1]), y: Number(match[2]) };
}
