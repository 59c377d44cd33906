import { positionLine } from '../../../mines/formats/position-text.js';
import { COVERED, FLAGGED } from '../../../mines/rules/position.js';
import { neighbours } from '../../../mines/rules/size.js';
import type { MoveName } from '../moves.js';
import type { MineContext } from '../context.js';
import { Painting } from './painting.js';

/** The code that a key types, if it types one. */
const codeOfKey = (key: string): number | undefined =>
  /^[0-8]$/.test(key) ? Number(key) : ['.', 'delete', 'backspace'].includes(key) ? COVERED : undefined;

/** Changes the cells of an `editable` position. */
export class Editor {
  #context: MineContext;

  constructor(context: MineContext) {
    this.#context = context;
    context.host.addController(new Painting(context));
  }

  /** What would flag a cell flags or covers it. Anything else puts the brush in it, or steps it on: from 0 up to its neighbours, and then covered again. */
  act(move: MoveName, cell: number): void {
    const { field } = this.#context.shown;
    const [code, { brush }] = [field.codes[cell], this.#context.options.values];
    if (move === 'flag') this.set(cell, code === COVERED ? FLAGGED : COVERED);
    else if (brush) this.set(cell, codeOfKey(brush) ?? (brush === 'F' ? FLAGGED : COVERED));
    else this.set(cell, code >= neighbours(cell, field).length ? COVERED : Math.max(0, code + 1));
  }

  /** What a key does as typing, if anything. A digit or a full stop moves on, so that a row can be typed, and Backspace goes back. */
  typing(key: string): (() => void) | undefined {
    const { shown, cursorKeys } = this.#context;
    const code = shown.editing && !this.#context.actions.isDrafting ? codeOfKey(key) : undefined;
    if (code === undefined) return undefined;
    return () => {
      if (key === 'backspace') cursorKeys.advance(-1);
      const { target } = cursorKeys;
      cursorKeys.advance(Number(key.length === 1));
      this.set(target, code);
    };
  }

  set(cell: number, code: number): void {
    const { options, shown, grid, messages } = this.#context;
    const { position } = shown;
    if (position.codes[cell] === code) return;
    position.codes[cell] = code;
    options.change({ position: positionLine(position) });
    options.apply();
    // The host may have answered with a smaller position.
    if (cell < shown.field.codes.length) messages.say(grid.describe(cell));
  }
}
