import { Signal } from '../../page/signal.js';
import { addEntry, cameFrom, leaveEntry, replaceEntry } from './browser-history.js';
import { type Pastime } from '../../storage/kinds.js';

/** The address has changed, or its screen is to be opened afresh. */
export const moved = new Signal();

export const isAt = (route: string): boolean => location.hash === `#/${route}`;

/** Goes to a route. Where that is the screen that led here, it goes back, so that Back never meets a screen twice. */
export async function go(route: string): Promise<void> {
  if (cameFrom() === `#/${route}`) return switchTo(route);
  if (!isAt(route)) addEntry(`#/${route}`);
  moved.emit();
}

/** Goes to a route in place of this one, so that Back does not return here. */
export async function switchTo(route: string): Promise<void> {
  if (cameFrom() === `#/${route}` && !isAt(route)) {
    await leaveEntry();
    // That entry may have been given another address since.
    if (isAt(route)) return;
  }
  await replaceEntry(`#/${route}`);
  moved.emit();
}

/** Opens a route that leads on to a game's screen. From that screen itself, it takes its place. */
export const goToGame = (kind: string, route: string): Promise<void> => (isAt(kind) ? switchTo : go)(route);

/** Returns to the screen that led here, or to `otherwise` if none did. */
export const goBack = (otherwise: string): unknown => (cameFrom() ? leaveEntry() : switchTo(otherwise));

/** Follows the app's links by `go`, and those marked `data-switch` by `switchTo`. */
export function followLinks(): void {
  addEventListener('hashchange', () => moved.emit());
  addEventListener('click', event => {
    const link = (event.target as Element).closest?.('a[href^="#/"]');
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    void (link.hasAttribute('data-switch') ? switchTo : go)(link.getAttribute('href')!.slice(2));
  });
}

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

/** How a route names each kind of daily. The first goes unnamed. */
const DAILY_PARTS: Record<Pastime, string> = { mines: '', puzzles: '/puzzle', pegs: '/pegs' };

export const dailyNamed = (part = ''): Pastime =>
  (Object.keys(DAILY_PARTS) as Pastime[]).find(kind => DAILY_PARTS[kind] === `/${part}`) ?? 'mines';

export const dailyRoute = (kind: Pastime, date?: string): string =>
  `daily${DAILY_PARTS[kind]}${date ? `/${date}` : ''}`;

export const calendarRoute = (kind: Pastime, monthsBack = 0): string =>
  `calendar${DAILY_PARTS[kind]}${monthsBack ? `?back=${monthsBack}` : ''}`;

/** `position` is `.mine` text. */
export const analysisRoute = (position: string): string => `analyse/${position.trim().replaceAll('\n', '/')}`;

/** A link in a sentence takes the marks that follow it along. */
export const withoutPunctuation = (link: string): string => link.replace(/[.,;:!)\]>"'»”。]+$/, '');

export const linkTo = (route: string): string => new URL(`#/${route}`, location.href).href;

/** The page that shows one element with these attributes, in an iframe or by itself. */
export const frameLink = (element: string, attributes: string[][]): string =>
  new URL(
    `embed/frame.html#${String(new URLSearchParams([['element', element], ...attributes])).replaceAll('%2F', '/')}`,
    location.href,
  ).href;
