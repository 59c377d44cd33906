import { DIGITS, isInLanguage, onFirstUse } from '../../page/language.js';

type OfMoment = (ms: number) => string;
/** Takes a YYYY-MM-DD date, which is the same day everywhere. */
type OfDate = (date: string) => string;

export interface Dates
  extends
    Record<'dayAndTime' | 'day', OfMoment>,
    Record<'fullDate' | 'mediumDate' | 'month' | 'weekday' | 'initial' | 'dayName', OfDate> {
  /** With no year, if that is today's. */
  shortDate(date: string, today: string): string;
  /** As in “in 3 hours”. From `mostHours` on it counts days. */
  fromNow(ms: number, mostHours?: number): string;
}

export function datesFor(lang: string): Dates {
  // A language may have no one order for a date, so the browser's region decides where it has one for this language.
  const tag = globalThis.navigator?.languages?.find(each => isInLanguage(each, lang)) ?? lang;
  const ofMoment = (options: Intl.DateTimeFormatOptions): OfMoment => {
    const format = onFirstUse(() => new Intl.DateTimeFormat(tag, { ...DIGITS, calendar: 'gregory', ...options }));
    return ms => format().format(ms);
  };
  const ofDate = (options: Intl.DateTimeFormatOptions): OfDate => {
    const format = ofMoment({ ...options, timeZone: 'UTC' });
    return date => format(Date.parse(date));
  };
  const [mediumDate, dayAndMonth] = [ofDate({ dateStyle: 'medium' }), ofDate({ day: 'numeric', month: 'short' })];
  const relative = onFirstUse(() => new Intl.RelativeTimeFormat(`${lang}-u-nu-${DIGITS.numberingSystem}`));
  return {
    dayAndTime: ofMoment({ dateStyle: 'medium', timeStyle: 'short' }),
    day: ofMoment({ dateStyle: 'medium' }),
    fullDate: ofDate({ dateStyle: 'full' }),
    mediumDate,
    shortDate: (date, today) => (date.slice(0, 4) === today.slice(0, 4) ? dayAndMonth : mediumDate)(date),
    month: ofDate({ month: 'long', year: 'numeric' }),
    weekday: ofDate({ weekday: 'short' }),
    initial: ofDate({ weekday: 'narrow' }),
    dayName: ofDate({ weekday: 'long', day: 'numeric', month: 'long' }),
    fromNow(ms, mostHours = 18) {
      const [minutes, hours] = [Math.ceil(ms / 60_000), Math.round(ms / 3_600_000)];
      if (minutes < 60) return relative().format(minutes, 'minute');
      return hours < mostHours ? relative().format(hours, 'hour') : relative().format(Math.round(hours / 24), 'day');
    },
  };
}
