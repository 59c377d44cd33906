import { keyCap } from '../../page/key-bindings.js';
import { appChanged } from '../base/changes.js';
import type { Gestures } from './en.js';
import { learnStrings } from './strings.js';
import { keysIn } from '../settings/keys.js';
import { settings } from '../settings/store.js';

let device: 'touch' | 'mouse' | 'keyboard' = matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse';

function notice(used: typeof device): void {
  if (used === device) return;
  device = used;
  appChanged.emit();
}

addEventListener('pointerdown', ({ pointerType }) => notice(pointerType === 'mouse' ? 'mouse' : 'touch'), true);
// Not Enter, which a player with a mouse presses too.
addEventListener('keydown', ({ key }) => /^(Tab|Arrow)/.test(key) && notice('keyboard'), true);

/** For the device that was used last, with the player's own buttons and keys. `tap` is the board's option. */
export function gesturesFor(tap: string): Gestures {
  const { touch, mouse, keyboard } = learnStrings.gestures;
  if (device === 'touch') return touch(tap === 'reveal');
  const [{ reveal, flag }, keys] = [settings.buttons, keysIn('mines', settings)];
  if (device === 'keyboard' && keys.open.length && keys.flag.length)
    return keyboard(keyCap(keys.open[0]), keyCap(keys.flag[0]));
  return mouse(tap === 'reveal' ? { reveal, flag, chord: reveal } : { reveal: flag, flag: reveal, chord: reveal });
}
