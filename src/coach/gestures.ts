import { keyCap } from '../page/key-bindings.js';
import type { CoachWords, Gestures } from './en.js';

export type Device = 'touch' | 'mouse' | 'keyboard';

/** Tells `notice` which device is in use: at once, and at each press inside `root`. */
export function watchDevice(root: EventTarget, notice: (device: Device) => void): void {
  notice(matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse');
  root.addEventListener(
    'pointerdown',
    event => notice((event as PointerEvent).pointerType === 'mouse' ? 'mouse' : 'touch'),
    true,
  );
  // Not Enter, which a player with a mouse presses too.
  root.addEventListener(
    'keydown',
    event => /^(Tab|Arrow)/.test((event as KeyboardEvent).key) && notice('keyboard'),
    true,
  );
}

interface Controls {
  tap: string;
  revealButton: number;
  flagButton: number;
  keys: Record<string, readonly string[]>;
}

/** How to make each move with that device. */
export function gesturesOn(
  device: Device,
  { gestures }: CoachWords,
  { tap, revealButton: reveal, flagButton: flag, keys }: Controls,
): Gestures {
  if (device === 'touch') return gestures.touch(tap === 'reveal');
  if (device === 'keyboard' && keys.open.length && keys.flag.length)
    return gestures.keyboard(keyCap(keys.open[0]), keyCap(keys.flag[0]));
  return gestures.mouse(
    tap === 'reveal' ? { reveal, flag, chord: reveal } : { reveal: flag, flag: reveal, chord: reveal },
  );
}
