import { html, type TemplateResult } from 'lit';
import '../../elements/peg-board/index.js';
import { screenStrings as strings } from '../screen-strings.js';
import { choiceField, switchField, textField } from '../settings/fields.js';
import { copy } from '../share/share.js';
import { LightElement } from '../shell/light-element.js';
import { strings as names } from '../strings.js';

const escape = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;');

/** The attributes that each tag takes from this page. */
const ATTRIBUTES = {
  'mine-board': ['level', 'no-guess', 'heading', 'seed', 'theme', 'sound'],
  'peg-board': ['rules', 'level', 'heading', 'seed', 'theme', 'sound'],
};
type Tag = keyof typeof ATTRIBUTES;

/** Options, a live board, and the two lines that give that board. */
export class EmbedScreen extends LightElement {
  #tag: Tag = 'mine-board';
  #board = document.createElement(this.#tag);
  /** An attribute is left out when it is empty or false. */
  #values: Record<string, string | boolean> = { level: 'beginner', 'no-guess': true };

  protected override willUpdate(): void {
    if (this.#board.localName !== this.#tag) this.#board = document.createElement(this.#tag);
    for (const name of ATTRIBUTES[this.#tag]) {
      const value = this.#values[name];
      if (value) this.#board.setAttribute(name, value === true ? '' : value);
      else this.#board.removeAttribute(name);
    }
  }

  protected override render(): TemplateResult {
    const { embed } = strings;
    const values = this.#values;
    const set = (name: string) => (value: string | boolean) => {
      Object.assign(values, { [name]: value }, name === 'rules' && !value && { level: '' });
      this.requestUpdate();
    };
    const textOf = (name: string): string => String(values[name] ?? '');
    const choose = (tag: string): void => {
      this.#tag = tag as Tag;
      set('level')(tag === 'mine-board' ? 'beginner' : '');
    };
    return html`<div class="page">
      <h1>${embed.heading}</h1>
      <section class="card">
        ${choiceField(embed.game, this.#tag, { 'mine-board': names.games.mines, 'peg-board': names.games.pegs }, choose)}
        ${
          this.#tag === 'mine-board'
            ? html`${choiceField(embed.level, textOf('level'), names.levels, set('level'))}
              ${switchField(names.noGuess, Boolean(values['no-guess']), set('no-guess'))}`
            : html`${choiceField(embed.rules, textOf('rules'), { '': names.rules.classic, trail: names.rules.trail, tally: names.rules.tally }, set('rules'))}
              ${values.rules ? textField(embed.level, textOf('level'), set('level'), embed.levelHelp) : ''}`
        }
        ${choiceField(strings.settings.theme[0], textOf('theme') || 'auto', strings.themes, theme => set('theme')(theme === 'auto' ? '' : theme))}
        ${textField(embed.title, textOf('heading'), set('heading'))}
        ${textField(embed.seed, textOf('seed'), set('seed'), embed.seedHelp)}
        ${switchField(strings.settings.sound[0], Boolean(values.sound), set('sound'))}
      </section>
      ${this.#board}
      <section class="card">
        <h2>${embed.lines}</h2>
        <pre>${this.#snippet()}</pre>
        <button class="primary" @click=${() => copy(this.#snippet(), embed.copied)}>${embed.copy}</button>
        <p><small>${embed.hosting}</small></p>
      </section>
    </div>`;
  }

  #snippet(): string {
    const tag = this.#tag;
    const attributes = ATTRIBUTES[tag].map(name => [name, this.#values[name]] as const).filter(([, value]) => value);
    const written = attributes.map(([name, value]) =>
      value === true ? ` ${name}` : ` ${name}="${escape(String(value))}"`,
    );
    return `<script type="module" src="${new URL(`embed/${tag}.js`, location.href)}"></script>\n<${tag}${written.join('')}></${tag}>`;
  }
}

customElements.define('embed-screen', EmbedScreen);
