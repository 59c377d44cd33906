/** A moment by the local clock, as `YYYY-MM-DD hh:mm:ss`. */
export function localTime(ms: number): string {
  const shifted = new Date(ms - new Date(ms).getTimezoneOffset() * 60_000);
  return shifted.toJSON()?.slice(0, -5).replace('T', ' ') ?? '';
}

/** Whether `text` is YYYY-MM-DD, and a day that exists. */
export const isDate = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;

export const localDate = (ms: number): string => localTime(ms).slice(0, 10);

export const today = (): string => localDate(Date.now());

const DAY_CHECK_MS = 15_000;

/** It looks now and then, since a timer set for midnight would miss a sleep, a journey or a change of the clock. */
export function watchTheDay(onChange: () => void): void {
  let day = today();
  const look = (): void => {
    if (day === today()) return;
    day = today();
    onChange();
  };
  setInterval(look, DAY_CHECK_MS);
  document.addEventListener('visibilitychange', look);
}
