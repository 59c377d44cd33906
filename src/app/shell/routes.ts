import type { GameKind } from '../../core/record.js';
import type { GameScreen } from '../play/game-screen.js';
import { MinesScreen } from '../mines/mines-screen.js';

export const TABS = ['mines', 'pegs', 'history', 'settings'] as const;
export type Tab = (typeof TABS)[number];

/** A screen to show under a tab, or another route to go on to. */
export type Destination = { tab?: Tab; screen: HTMLElement } | { redirect: Tab };

const games: Partial<Record<GameKind, Promise<GameScreen>>> = {};

/** The one screen of a game, with its saved game resumed. It lives on while other screens show. */
export function gameScreen(kind: GameKind): Promise<GameScreen> {
  const create = async (): Promise<GameScreen> => {
    const screen = kind === 'mines' ? new MinesScreen() : new (await import('../pegs/pegs-screen.js')).PegsScreen();
    await screen.resume();
    return screen;
  };
  return (games[kind] ??= create().catch(error => {
    delete games[kind];
    throw error;
  }));
}

export async function resolveRoute(hash: string): Promise<Destination> {
  const [name] = hash.replace(/^#\/?/, '').split('/');
  switch (name) {
    case 'pegs':
      return { tab: name, screen: await gameScreen(name) };
    case 'history':
      return { tab: name, screen: new (await import('../history/history-screen.js')).HistoryScreen() };
    case 'settings':
      return { tab: name, screen: new (await import('../settings/settings-screen.js')).SettingsScreen() };
    default:
      return { tab: 'mines', screen: await gameScreen('mines') };
  }
}

export function go(route: string): void {
  location.hash = `#/${route}`;
}
