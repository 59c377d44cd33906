import type { Gestures } from '../../coach/en.js';
import { gesturesOn, watchDevice, type Device } from '../../coach/gestures.js';
import { appChanged } from '../base/changes.js';
import { keysIn } from '../settings/keys.js';
import { settings } from '../settings/store.js';
import { learnStrings } from './strings.js';

let device: Device | undefined;

watchDevice(window, used => {
  const isNews = device !== undefined && used !== device;
  device = used;
  if (isNews) appChanged.emit();
});

/** For the device that was used last, with the player's own buttons and keys. `tap` is the board's option. */
export const gesturesFor = (tap: string): Gestures =>
  gesturesOn(device!, learnStrings, {
    tap,
    revealButton: settings.buttons.reveal,
    flagButton: settings.buttons.flag,
    keys: keysIn('mines', settings),
  });
