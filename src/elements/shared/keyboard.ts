import { BossKey, cursorLeap, hasModifier, isForFocusedControl, namesOf } from '../../page/keys.js';
import { echoOf } from '../../page/unseen.js';
import type { SharedContext } from './context.js';

/** Sends each key to the cursor or to a command, and counts the rest toward the boss key. */
export class Keyboard {
  #context: SharedContext;
  #bossKey = new BossKey();
  #lastKey?: KeyboardEvent;
  #lastMove?: KeyboardEvent;

  constructor(context: SharedContext) {
    this.#context = context;
  }

  /** A move shows that the player is playing. */
  forgetStrayKeys(): void {
    this.#bossKey.reset();
  }

  /** Says whether the game used the key. */
  readonly handle = (event: KeyboardEvent): boolean => {
    const { options, game, commands, emit } = this.#context;
    // A key pressed in the board comes by again when the host passes on all keys.
    if (event === this.#lastKey || event.defaultPrevented || !event.key || isForFocusedControl(event)) return false;
    this.#lastKey = event;
    options.apply();
    const action = this.#actionFor(event);
    const hasUse = action || namesOf(event).some(name => commands.hasKey(name));
    if (hasUse) this.#bossKey.reset();
    if (!action && (hasUse || options.values.readOnly || !this.#bossKey.press(event, options.values.bossPresses)))
      return false;
    event.preventDefault();
    if (action) action();
    else if (emit('boss-key')) game.setPaused(true);
    return true;
  };

  #actionFor(event: KeyboardEvent): (() => void) | undefined {
    const { commands, commanded } = this.#context;
    const names = hasModifier(event) ? [] : namesOf(event);
    const typed = names.length ? this.#context.typing?.(names[0]) : undefined;
    if (typed) return typed;
    const command = names.map(name => commands.forKey(name)).find(Boolean);
    if (command) {
      const first = echoOf(event);
      const isMeant = !first || (command.isMove && first === this.#lastMove);
      if (command.isMove && isMeant) this.#lastMove = event;
      return isMeant && (!event.repeat || command.repeats) ? command.run : () => {};
    }
    const leap = cursorLeap(event);
    return leap && (() => commanded.moveCursor(...leap));
  }
}
