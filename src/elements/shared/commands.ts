import { html, nothing, type TemplateResult } from 'lit';
import { boundKeys, keyCap, type Command } from '../../page/commands.js';
import { wordsOf } from '../../page/options.js';
import type { SharedValues } from '../../page/shared-options.js';
import { icon } from './icon.js';

interface Needs<Board, Label> {
  /** What the commands see and act on. */
  board: Board;
  options: { readonly values: SharedValues };
  /** The controls to show while the host has chosen none. */
  usualControls: string;
  words(label: Label): string;
  guard(work: () => unknown): void;
}

/** A command that a key runs. `outranks` says that it comes even before the keys that move the cursor. */
export interface KeyCommand {
  outranks: boolean;
  run(): void;
}

/** Turns an element's table of commands into its buttons and its keys. */
export class Commands<Name extends string, Board, Label extends string> {
  #table: Record<Name, Command<Board, Label>>;
  #needs: Needs<Board, Label>;
  #bound?: { options: SharedValues; keys: Record<Name, string[]> };

  constructor(table: Record<Name, Command<NoInfer<Board>, Label>>, needs: Needs<Board, Label>) {
    this.#table = table;
    this.#needs = needs;
  }

  /** Whether the `controls` option has this word. */
  shows(word: string): boolean {
    return wordsOf(this.#needs.options.values.controls ?? this.#needs.usualControls).includes(word);
  }

  /** The first key of each command, as it is printed; empty where it has none. */
  get keyCaps(): Record<Name, string> {
    return Object.fromEntries(this.#names.map(name => [name, keyCap(this.#keysOf(name)[0] ?? '')])) as Record<
      Name,
      string
    >;
  }

  forKey(key: string): KeyCommand | undefined {
    const name = this.#names.find(name => {
      const { applies, button, whileReadOnly } = this.#table[name];
      if (this.#needs.options.values.readOnly && !whileReadOnly) return false;
      const isLive = (applies?.(this.#needs.board) ?? true) && (!button?.holdsKeys || this.#hasButton(name));
      return isLive && this.#keysOf(name).includes(key);
    });
    return name && { outranks: typeof this.#table[name].keys === 'function', run: () => this.#run(name) };
  }

  renderButtons(): TemplateResult[] {
    return this.#names.filter(name => this.#hasButton(name)).map(name => this.#renderButton(name));
  }

  get #names(): Name[] {
    return Object.keys(this.#table) as Name[];
  }

  #keysOf(name: Name): string[] {
    const options = this.#needs.options.values;
    if (this.#bound?.options !== options) this.#bound = { options, keys: boundKeys(this.#table, options) };
    return this.#bound.keys[name];
  }

  #hasButton(name: Name): boolean {
    const { button } = this.#table[name];
    return button !== undefined && this.shows(button.word) && !button.hidden?.(this.#needs.board);
  }

  #run(name: Name): void {
    const { board, guard } = this.#needs;
    if (!this.#table[name].disabled?.(board)) guard(() => this.#table[name].run(board));
  }

  /** A board is one tab stop, so a button is left out of the tab order, unless it has lost its key. */
  #renderButton(name: Name): TemplateResult {
    const { board, words } = this.#needs;
    const { keys, button, disabled } = this.#table[name];
    const { word, label, icon: path, pressed } = button!;
    const text = words(typeof label === 'function' ? label(board) : label);
    const [key] = this.#keysOf(name);
    return html`<button
      part="button ${word}-button"
      tabindex=${keys && !key ? 0 : -1}
      title=${key ? `${text} (${keyCap(key)})` : text}
      aria-pressed=${pressed?.(board) ?? nothing}
      aria-disabled=${disabled?.(board) || nothing}
      @click=${() => this.#run(name)}
    >
      ${icon(typeof path === 'function' ? path(board) : path)}<span>${text}</span>
    </button>`;
  }
}
