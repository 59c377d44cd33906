import type { GameKind } from '../../core/record.js';
import type { GameScreen } from '../play/game-screen.js';
import { MinesScreen } from '../mines/mines-screen.js';
import { later } from './load-later.js';
import { reportError } from './notices.js';

export const TABS = ['mines', 'pegs', 'history', 'settings'] as const;
export type Tab = (typeof TABS)[number];

/** A screen to show under a tab, or another route to go on to. */
export type Destination = { tab?: Tab; screen: HTMLElement } | { redirect: Tab };

const games: Partial<Record<GameKind, Promise<GameScreen>>> = {};

/** The one screen of a game, with its saved game resumed. It lives on while other screens show. */
export function gameScreen(kind: GameKind): Promise<GameScreen> {
  const create = async (): Promise<GameScreen> => {
    const screen = kind === 'mines' ? new MinesScreen() : new (await later()).PegsScreen();
    await screen.resume();
    return screen;
  };
  return (games[kind] ??= create().catch(error => {
    delete games[kind];
    throw error;
  }));
}

/** `next`, unless it fails: then the player is told why and goes to `fallback`. */
async function orBackTo(fallback: Tab, next: () => Promise<Destination>): Promise<Destination> {
  try {
    return await next();
  } catch (error) {
    reportError(error);
    return { redirect: fallback };
  }
}

export async function resolveRoute(hash: string): Promise<Destination> {
  const [, name, rest] = /^#?\/?([^/]*)\/?(.*)/s.exec(hash)!;
  switch (name) {
    case 'pegs':
      return { tab: name, screen: await gameScreen(name) };
    case 'history':
      return { tab: name, screen: new (await later()).HistoryScreen() };
    case 'settings':
      return { tab: name, screen: new (await later()).SettingsScreen() };
    case 'embed':
      return { screen: new (await later()).EmbedScreen() };
    case 'review':
      return orBackTo('history', async () => ({
        tab: 'history',
        screen: await (await later()).createReview(decodeURIComponent(rest)),
      }));
    case 'position':
      return orBackTo('mines', async () => ({ screen: new (await later()).PositionScreen(rest) }));
    case 'daily':
      return orBackTo('mines', async () => ({
        redirect: await (await later()).openDaily(rest === 'pegs' ? rest : 'mines'),
      }));
    case 'play':
      return orBackTo('mines', async () => ({ redirect: await (await later()).openLink(rest) }));
    default:
      return { tab: 'mines', screen: await gameScreen('mines') };
  }
}

export function go(route: string): void {
  // Going to the screen that is showing draws it afresh.
  if (location.hash === `#/${route}`) dispatchEvent(new Event('hashchange'));
  else location.hash = `#/${route}`;
}
