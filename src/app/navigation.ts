export function go(route: string): void {
  // Going to the screen that is showing draws it afresh.
  if (isAt(route)) dispatchEvent(new Event('hashchange'));
  else location.hash = `#/${route}`;
}

export const isAt = (route: string): boolean => location.hash === `#/${route}`;

/** An id may be any text, even half of a surrogate pair, which a URL cannot hold. */
const encodeId = (id: string): string =>
  id.replace(/[^]/gu, char =>
    /\p{Surrogate}/u.test(char) ? `%u${char.charCodeAt(0).toString(16)}` : encodeURIComponent(char),
  );

export const decodeId = (text: string): string =>
  text
    .split(/%u(d[\da-f]{3})/)
    .map((part, index) => (index % 2 ? String.fromCharCode(parseInt(part, 16)) : decodeURIComponent(part)))
    .join('');

export const reviewRoute = (id: string): string => `review/${encodeId(id)}`;

export const dailyRoute = (kind: string, date: string): string => `daily/${kind === 'pegs' ? 'pegs/' : ''}${date}`;

export const calendarRoute = (kind: string): string => (kind === 'pegs' ? 'calendar/pegs' : 'calendar');
