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
channel.onmessage = event => fromOtherTabs.emit(event.data);

export const broadcast = (news: News): void => channel.postMessage(news);

/** The stored games may have changed other than by play here, as by a restore in this tab or another. */
export const gamesChanged = new Signal<[onlyHistory?: boolean]>();
fromOtherTabs.listen(({ type }) => (type === 'games' || type === 'history') && gamesChanged.emit(type === 'history'));
outbox.shared.listen(() => gamesChanged.emit());

export function announceGamesChanged(): void {
  gamesChanged.emit();
  broadcast({ type: 'games' });
}

export function announceHistoryChanged(): void {
  gamesChanged.emit(true);
  broadcast({ type: 'history' });
}
