import { Signal } from '../../page/signal.js';
import { outbox } from './outbox.js';

type News =
  /** Another tab asks for this game. */
  | { type: 'wanted'; id: string }
  /** The stored settings have changed. */
  | { type: 'settings' }
  /** Stored games have changed, other than by being played. */
  | { type: 'games' }
  /** A game has ended or was deleted. */
  | { type: 'history' };

const channel = new BroadcastChannel('flagstone');

export const fromOtherTabs = new Signal<[News]>();
channel.onmessage = event => fromOtherTabs.tell(event.data);

export const tellOtherTabs = (news: News): void => channel.postMessage(news);

/** The stored games may have changed other than by play here, as by a restore in this tab or another. */
export const gamesChanged = new Signal<[onlyHistory?: boolean]>();
fromOtherTabs.listen(({ type }) => (type === 'games' || type === 'history') && gamesChanged.tell(type === 'history'));
outbox.shared.listen(() => gamesChanged.tell());

export function announceGamesChanged(): void {
  gamesChanged.tell();
  tellOtherTabs({ type: 'games' });
}

export function announceHistoryChanged(): void {
  gamesChanged.tell(true);
  tellOtherTabs({ type: 'history' });
}
