import { phrasesOf } from './phrases.js';

interface BadValue {
  name: string;
  value: string;
}

/** Why a value is refused. */
export const VALUE_REFUSALS = {
  notWhole: ({ name, min, max, value }: BadValue & { min: number; max: number }) =>
    `${name} must be a whole number from ${min} to ${max}, not ${value}.`,
  notOneOf: ({ name, allowed, value }: BadValue & { allowed: string[] }) =>
    `${name} must be one of ${allowed.join(', ')}, not ${value}.`,
  notText: ({ name, value }: BadValue) => `${name} must be text, not ${value}.`,
  notList: ({ name, value }: BadValue) => `${name} must be a list, not ${value}.`,
  notObject: ({ name, value }: BadValue) => `${name} must be an object, not ${value}.`,
  badRecord: () => 'The game record is not valid.',
  theRecord: () => 'The record',
  newerFormat: ({ what, found, known }: { what: string; found: number; known: number }) =>
    `${what} is in format ${found}; this version reads format ${known}.`,
  twoSentences: ({ first, second }: { first: string; second: string }) => `${first} ${second}`,
};

export const because = phrasesOf(VALUE_REFUSALS);
