import { BossKey, cursorLeap, hasModifier, isForFocusedControl, namesOf } from '../../page/keys.js';
import type { SharedValues } from '../../page/shared-options.js';
import { echoOf } from '../../page/unseen.js';
import type { KeyCommand } from './commands.js';
import type { Emit } from './events.js';
import type { GameView } from './game.js';

interface Needs {
  options: { readonly values: SharedValues; apply(): void };
  game: Pick<GameView, 'played'> & { setPaused(paused: boolean): void };
  commands: { forKey(key: string): KeyCommand | undefined; hasKey(key: string): boolean };
  moveCursor(columns: number, rows: number): void;
  /** What a key does as typing, which comes before any command. */
  typing?(key: string): (() => void) | undefined;
  emit: Emit;
}

/** Sends each key to the cursor or to a command, and counts the rest toward the boss key. */
export class Keyboard {
  #needs: Needs;
  #bossKey = new BossKey();
  #lastKey?: KeyboardEvent;
  #lastMove?: KeyboardEvent;

  constructor(needs: Needs) {
    this.#needs = needs;
    needs.game.played.listen(() => this.#bossKey.reset());
  }

  /** Says whether the game used the key. */
  readonly handle = (event: KeyboardEvent): boolean => {
    const { options, game, commands, emit } = this.#needs;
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
    const { commands, moveCursor, typing } = this.#needs;
    const names = hasModifier(event) ? [] : namesOf(event);
    const typed = names.length ? typing?.(names[0]) : undefined;
    if (typed) return typed;
    const command = names.map(name => commands.forKey(name)).find(Boolean);
    if (command) {
      const first = echoOf(event);
      const isMeant = !first || (command.isMove && first === this.#lastMove);
      if (command.isMove && isMeant) this.#lastMove = event;
      return isMeant && (!event.repeat || command.repeats) ? command.run : () => {};
    }
    const leap = cursorLeap(event);
    return leap && (() => moveCursor(...leap));
  }
}
