import { Signal } from '../../../page/signal.js';

const MOMENT_MS = 1000;

/** The page is back after more than a moment. The tap that woke the phone may be about to land on it. */
export const woke = new Signal();

let hiddenAt: number | undefined;

// By the date, since the page's own clock may stand still while a phone sleeps.
document.addEventListener('visibilitychange', () => {
  const wasAway = hiddenAt !== undefined && Math.abs(Date.now() - hiddenAt) > MOMENT_MS;
  hiddenAt = document.hidden ? Date.now() : undefined;
  if (wasAway && !document.hidden) woke.emit();
});
