import type { MineMoveType } from '../../rules/field.js';

/** Turns presses and releases of mouse buttons into the moves that they made. */
export class Mouse {
  #left = false;
  #right = false;
  #shifted = false;
  /** The buttons have chorded, so the release of the other does nothing. */
  #spent = false;
  #used = false;

  /** `code` is a button, `l`, `r` or `m`, then `c` for a press or `r` for a release; or `sc`, Shift with the left. */
  moveOf(code: string): MineMoveType | undefined {
    // Some programs begin to record only as the first cell opens, so their first event is a release.
    this.#left ||= !this.#used && code === 'lr';
    this.#used = true;
    const both = this.#left && this.#right;
    switch (code) {
      case 'lc':
      case 'sc':
        this.#left = true;
        this.#shifted = code === 'sc';
        this.#spent = false;
        return undefined;
      case 'rc':
        this.#right = true;
        this.#spent = false;
        return this.#left ? undefined : 'flag';
      case 'lr': {
        if (!this.#left) return undefined;
        const move = this.#spent ? undefined : this.#right || this.#shifted ? 'chord' : 'reveal';
        this.#spent = this.#right;
        this.#left = this.#shifted = false;
        return move;
      }
      case 'rr':
        this.#right = false;
        this.#spent = both;
        return both ? 'chord' : undefined;
      default:
        return code === 'mr' ? 'chord' : undefined;
    }
  }
}
