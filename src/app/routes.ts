import { decodeId } from './navigation.js';
import { openMines } from './screens/mines/mines-screen.js';
import { reportError } from './ui/notices.js';

export const TABS = ['mines', 'pegs', 'history', 'settings'] as const;
export type Tab = (typeof TABS)[number];

interface Route {
  /** The tab that is marked while its screen shows. */
  tab?: Tab;
  /** Gives its screen, or a tab to go on to. `rest` is whatever follows the path and a slash. */
  open(rest: string): Promise<HTMLElement | Tab>;
  /** Where to go, after saying why, if it cannot be opened. */
  otherwise?: Tab;
}

/** By path. The first screen of a visit is Mines, so that one is not loaded late. */
const ROUTES: Record<string, Route> = {
  mines: { tab: 'mines', open: openMines },
  pegs: { tab: 'pegs', open: async () => (await import('./screens/pegs/pegs-screen.js')).openPegs() },
  history: {
    tab: 'history',
    open: async () => new (await import('./screens/history/history-screen.js')).HistoryScreen(),
  },
  settings: {
    tab: 'settings',
    open: async () => new (await import('./screens/settings/settings-screen.js')).SettingsScreen(),
  },
  embed: { open: async () => new (await import('./screens/embed/embed-screen.js')).EmbedScreen() },
  review: {
    tab: 'history',
    open: async id => (await import('./screens/review/review-screen.js')).openReview(decodeId(id)),
    otherwise: 'history',
  },
  position: {
    open: async text => new (await import('./screens/position/position-screen.js')).PositionScreen(text),
    otherwise: 'mines',
  },
  daily: {
    open: async rest => {
      const [, kind, date] = /^(?:(mines|pegs)(?:\/|$))?(.*?)\/?$/s.exec(rest.split('?')[0])!;
      return (await import('./games/given-boards.js')).openDaily(kind === 'pegs' ? kind : 'mines', date || undefined);
    },
    otherwise: 'mines',
  },
  calendar: {
    tab: 'history',
    open: async kind =>
      new (await import('./screens/calendar/calendar-screen.js')).CalendarScreen(kind === 'pegs' ? kind : 'mines'),
  },
  play: { open: async code => (await import('./games/given-boards.js')).openLink(code), otherwise: 'mines' },
};

/** A screen to show under a tab, or another route to go on to. */
export type Destination = { tab?: Tab; screen: HTMLElement } | { redirect: Tab };

export async function resolveRoute(hash: string): Promise<Destination> {
  const [, path, rest] = /^#?\/?([^/]*)\/?(.*)/s.exec(hash)!;
  const { tab, open, otherwise } = Object.hasOwn(ROUTES, path) ? ROUTES[path] : ROUTES.mines;
  try {
    const opened = await open(rest);
    return typeof opened === 'string' ? { redirect: opened } : { tab, screen: opened };
  } catch (error) {
    if (!otherwise) throw error;
    reportError(error);
    return { redirect: otherwise };
  }
}
