import { outbox } from './outbox.js';

/** Keeps a page that is out of sight away from the database, since it can be frozen at any moment. */
export function followVisibility(): void {
  const follow = (): void => (document.hidden ? outbox.suspend() : outbox.resume());
  // WebKit sends `pagehide` while the page still counts as visible.
  for (const type of ['pagehide', 'freeze']) addEventListener(type, () => outbox.suspend(), true);
  for (const type of ['pageshow', 'resume', 'visibilitychange']) addEventListener(type, follow, true);
  addEventListener('storage', ({ newValue }) => newValue && outbox.adopt());
  follow();
}
