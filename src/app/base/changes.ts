import { Signal } from '../../page/signal.js';

/** Settings, notices or the offer to install changed, so whatever shows them must be drawn again. */
export const appChanged = new Signal();
