import { firstRoute } from './first-route.js';
import { dailyNamed, decodeId, switchTo, withoutPunctuation } from '../base/navigation.js';
import { openMines } from '../screens/mines/mines-screen.js';
import { reportError } from '../ui/notices.js';
import { loadFeature } from '../locales/index.js';

export const TABS = ['home', 'learn', 'history', 'settings'] as const;
export type Tab = (typeof TABS)[number];

interface Route {
  /** The tab that is marked while its screen shows. */
  tab?: Tab;
  /** Gives its screen, or a route to go on to. `rest` is whatever follows the path and a slash. */
  open(rest: string, query: URLSearchParams): Promise<HTMLElement | string>;
  /** Where to go, after saying why, if it cannot be opened. */
  otherwise?: string | ((rest: string) => string);
}

const countIn = (query: URLSearchParams, name: string): number | undefined =>
  /^\d{1,5}$/.test(query.get(name) ?? '') ? Number(query.get(name)) : undefined;

/** By path. The first screen of a first visit is Mines, so that one is not loaded late. */
const ROUTES: Record<string, Route> = {
  '': { open: firstRoute },
  home: { tab: 'home', open: async () => (await loadFeature(import('../screens/home/home-screen.js'))).openHome() },
  mines: { tab: 'home', open: openMines },
  pegs: { tab: 'home', open: async () => (await loadFeature(import('../screens/pegs/pegs-screen.js'))).openPegs() },
  puzzles: {
    tab: 'home',
    open: async rest => (await loadFeature(import('../screens/puzzles/open.js'))).openPuzzles(withoutPunctuation(rest)),
    otherwise: 'puzzles',
  },
  learn: {
    tab: 'learn',
    open: async id => (await loadFeature(import('../screens/learn/open.js'))).openLearn(id.replace(/\/$/, '')),
    otherwise: 'learn',
  },
  history: {
    tab: 'history',
    open: async () => (await loadFeature(import('../screens/history/history-screen.js'))).openHistory(),
  },
  settings: {
    tab: 'settings',
    open: async () => (await loadFeature(import('../screens/settings/settings-screen.js'))).openSettings(),
  },
  embed: {
    tab: 'settings',
    open: async (_, query) => new (await loadFeature(import('../screens/embed/embed-screen.js'))).EmbedScreen(query),
  },
  review: {
    tab: 'history',
    open: async (id, query) =>
      (await loadFeature(import('../screens/review/review-screen.js'))).openReview(decodeId(id), {
        hint: countIn(query, 'hint'),
        pause: countIn(query, 'pause'),
        fewest: countIn(query, 'fewest'),
      }),
    otherwise: 'history',
  },
  position: { open: async text => `analyse/${text}` },
  analyse: {
    open: async text =>
      (await loadFeature(import('../screens/analysis/analysis-screen.js'))).openAnalysis(withoutPunctuation(text)),
    otherwise: 'analyse',
  },
  picture: { open: async rest => (await loadFeature(import('../screens/picture/open.js'))).openPicture(rest) },
  shared: {
    open: async () => {
      const { openShared } = await loadFeature(import('../files/shared.js'));
      // Home comes first, so that Back has somewhere to go and a reload asks for nothing.
      void switchTo('home').then(openShared).catch(reportError);
      return 'home';
    },
  },
  daily: {
    open: async rest => {
      const [, kind, date] = /^(?:(mines|puzzle|pegs)(?:\/|$))?(.*?)\/?$/s.exec(rest.split('?')[0])!;
      return (await loadFeature(import('../given/given-boards.js'))).openDaily(dailyNamed(kind), date || undefined);
    },
    otherwise: rest => dailyNamed(rest.split(/[/?]/)[0]),
  },
  calendar: {
    tab: 'home',
    open: async (kind, query) =>
      new (await loadFeature(import('../screens/calendar/calendar-screen.js'))).CalendarScreen(
        dailyNamed(kind),
        countIn(query, 'back'),
      ),
  },
  race: {
    tab: 'home',
    open: async code => (await loadFeature(import('../screens/race/race-screen.js'))).openRace(code),
    otherwise: 'home',
  },
  progress: {
    tab: 'settings',
    open: async code => (await loadFeature(import('../screens/progress/open.js'))).openProgress(code),
    otherwise: 'progress',
  },
  play: {
    open: async code => (await loadFeature(import('../given/given-boards.js'))).openLink(code),
    otherwise: code => (/^\d+p/.test(code) ? 'pegs' : 'mines'),
  },
};

/** A screen to show under a tab, or another route to go on to. */
export type Destination = { tab?: Tab; screen: HTMLElement } | { redirect: string };

export async function resolveRoute(hash: string): Promise<Destination> {
  // A position may hold question marks of its own.
  const [, path, rest, query] = /^#?\/?([^/?]*)\/?(.*?)(\?\w+=.*)?$/s.exec(hash)!;
  const { tab, open, otherwise } = Object.hasOwn(ROUTES, path) ? ROUTES[path] : ROUTES.mines;
  try {
    const opened = await open(rest, new URLSearchParams(query));
    return typeof opened === 'string' ? { redirect: opened } : { tab, screen: opened };
  } catch (error) {
    const redirect = typeof otherwise === 'function' ? otherwise(rest) : otherwise;
    if (!redirect || (redirect === path && !rest)) throw error;
    reportError(error);
    return { redirect };
  }
}
