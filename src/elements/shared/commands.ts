import { html, nothing, type TemplateResult } from 'lit';
import { oneOf } from '../../core/checks.js';
import type { Command } from '../../page/commands.js';
import { icon } from '../../page/icon.js';
import { boundKeys, keyCap, DEFAULT_RESTART_KEY } from '../../page/key-bindings.js';
import { wordsOf } from '../../page/options.js';
import type { Words } from './localizer.js';
import type { SharedValues } from '../../page/shared-options.js';
import type { SharedContext } from './context.js';

export interface KeyCommand {
  repeats?: boolean;
  isMove?: boolean;
  run(): void;
}

interface Bound<Name extends string> {
  options: SharedValues;
  words: string[];
  keys: Record<Name, string[]>;
  caps: Record<Name, string>;
}

/** Turns an element's table of commands into its buttons and its keys. */
export class Commands<Name extends string, Board, Label extends string> {
  #table: Record<Name, Command<Board, Label>>;
  #board: Board;
  #context: SharedContext;
  #defaultControls: string;
  #names: Name[];
  /** What follows from the options, kept until they change. */
  #bound?: Bound<Name>;

  /** `board` is what the commands see and act on. `defaultControls` show while the host has chosen none. */
  constructor(
    context: SharedContext,
    table: Record<Name, Command<NoInfer<Board>, Label>>,
    board: Board,
    defaultControls: string,
  ) {
    this.#board = board;
    this.#defaultControls = defaultControls;
    this.#table = table;
    this.#names = Object.keys(table) as Name[];
    this.#context = context;
  }

  /** Whether the `controls` option has this word. */
  shows(word: string): boolean {
    return this.#current.words.includes(word);
  }

  /** The first key of each command, as it is printed; empty where it has none. */
  get keyCaps(): Readonly<Record<Name, string>> {
    return this.#current.caps;
  }

  forKey(key: string): KeyCommand | undefined {
    const name = this.#names.find(
      name =>
        this.#current.keys[name].includes(key) &&
        this.#applies(name) &&
        (!this.#table[name].button?.holdsKeys || this.#hasButton(name)),
    );
    return name && { ...this.#table[name], run: () => this.#run(name) };
  }

  /** Whether any command has this key, whether or not it applies now. */
  hasKey(key: string): boolean {
    return this.#names.some(name => this.#current.keys[name].includes(key));
  }

  /** Says whether the command could be run now. */
  perform(given: string): boolean {
    const name = oneOf('command', given, this.#names);
    return this.#applies(name) && this.#run(name);
  }

  renderButtons(): TemplateResult[] {
    const names = this.#names.filter(name => this.#hasButton(name));
    const sides = names.filter(name => this.#table[name].button!.isSide);
    const renderSwitch = (): TemplateResult =>
      html`<div class="switch">${sides.map(side => this.#renderButton(side))}</div>`;
    return names.flatMap(name =>
      !sides.includes(name) ? this.#renderButton(name) : name === sides[0] ? renderSwitch() : [],
    );
  }

  get #current(): Bound<Name> {
    const options = this.#context.options.values;
    if (this.#bound?.options === options) return this.#bound;
    const words = wordsOf(options.controls ?? this.#defaultControls);
    const { keys: chosen = {}, restartKey } = options;
    const isOwn = restartKey !== DEFAULT_RESTART_KEY && !('restart' in chosen);
    const keys = boundKeys(this.#table, isOwn ? { ...chosen, restart: restartKey } : chosen);
    const caps = Object.fromEntries(this.#names.map(name => [name, keyCap(keys[name][0] ?? '')]));
    return (this.#bound = { options, words, keys, caps: caps as Record<Name, string> });
  }

  #applies(name: Name): boolean {
    const { applies, whileReadOnly } = this.#table[name];
    return (whileReadOnly || !this.#context.options.values.readOnly) && (applies?.(this.#board) ?? true);
  }

  #hasButton(name: Name): boolean {
    const { button } = this.#table[name];
    if (!button || button.hidden?.(this.#board)) return false;
    return button.word ? this.shows(button.word) : this.#current.words.some(word => word !== 'status');
  }

  #run(name: Name): boolean {
    const [board, { guard }] = [this.#board, this.#context];
    if (this.#table[name].disabled?.(board)) return false;
    guard(() => this.#table[name].run(board));
    return true;
  }

  /** A board is one tab stop, so a button is left out of the tab order, unless it has lost its key. */
  #renderButton(name: Name): TemplateResult {
    const [board, words] = [this.#board, this.#context.words as Words<Record<string, string>>];
    const { keys, button, disabled } = this.#table[name];
    const { word, part, label, icon: picture, pressed, repeats } = button!;
    const text = words(typeof label === 'function' ? label(board) : label);
    const drawn = typeof picture === 'function' ? picture(board) : picture;
    const cap = this.keyCaps[name];
    return html`<button
      part=${['button', word && `${word}-button`, typeof part === 'function' ? part(board) : part, pressed?.(board) && 'pressed-button'].filter(Boolean).join(' ')}
      tabindex=${keys && !cap ? 0 : -1}
      title=${cap ? `${text} (${cap})` : text}
      data-key=${cap.length === 1 ? cap : nothing}
      ?data-repeats=${repeats}
      aria-pressed=${pressed?.(board) ?? nothing}
      aria-disabled=${disabled?.(board) || nothing}
      @click=${() => this.#run(name)}
    >
      ${Array.isArray(drawn) ? icon(drawn) : drawn}<span>${text}</span>
    </button>`;
  }
}
