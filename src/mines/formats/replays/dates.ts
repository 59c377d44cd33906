import { MAX_MS } from '../../../core/record.js';

/** Milliseconds since 1970, or 0 for what can be no date. */
export const sinceEpoch = (ms: number): number => (ms > 0 && ms <= MAX_MS ? Math.floor(ms) : 0);

/** A date with no zone is taken as local, so that it reads as the file has it. */
export function localMoment([year, month, day, hour, minute, second]: number[]): number {
  const date = new Date(year, month - 1, day, hour, minute, second);
  return date.getMonth() === month - 1 && date.getDate() === day ? sinceEpoch(date.getTime()) : 0;
}

/** The minutes ahead of UTC of the zone that follows a time, if one does. */
function zoneIn(text: string): number | undefined {
  const [, name, sign, hours, minutes = 0] =
    /:\d\d?:\d\d?(?:[.,]\d+)?\s*(Z|UTC|GMT)?(?:([+-])(\d\d?):?(\d\d)?)?/i.exec(text) ?? [];
  return sign ? Number(`${sign}1`) * (60 * Number(hours) + Number(minutes)) : name ? 0 : undefined;
}

/** From `d.m.yyyy.hh:mm:ss`, `yyyy-mm-dd hh:mm:ss`, either with a zone, or seconds, milliseconds or microseconds since 1970. 0 if it has none. */
export function momentIn(text: string): number {
  const [, ...fields] = /(\d{1,4})[./-](\d\d?)[./-](\d{1,4})\D+(\d\d?):(\d\d?):(\d\d?)/.exec(text) ?? [];
  if (fields.length) {
    const parts = (fields[0].length > 2 ? fields : [fields[2], fields[1], fields[0], ...fields.slice(3)]).map(Number);
    const [local, offset] = [localMoment(parts), zoneIn(text)];
    const [year, month, ...rest] = parts;
    return local && offset !== undefined ? sinceEpoch(Date.UTC(year, month - 1, ...rest) - offset * 60_000) : local;
  }
  const digits = /^\s*(\d{9,16})\s*$/.exec(text)?.[1] ?? '';
  return sinceEpoch(Number(digits) * (digits.length > 13 ? 0.001 : digits.length > 10 ? 1 : 1000));
}
