/** A moment by the local clock, as `YYYY-MM-DD hh:mm:ss`. */
export function localTime(ms: number): string {
  const shifted = new Date(ms - new Date(ms).getTimezoneOffset() * 60_000);
  return shifted.toJSON()?.slice(0, -5).replace('T', ' ') ?? '';
}

export const today = (): string => localTime(Date.now()).slice(0, 10);
