import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { headOf, type Board } from '../../games/board.js';
import { clearedAfter, clearedBy, rivalOf } from '../../given/rival.js';
import { formats, strings } from '../../locales/index.js';
import { settings } from '../../settings/store.js';
import { LightElement } from '../../ui/light-element.js';
import { nameOrFriend } from '../../widgets/verdicts.js';
import './race.css';

const REDRAW_MS = 250;

/** Who the player is racing, and then both paces. It has the caption's place, whose height never changes. */
class RaceBar extends LightElement {
  @property({ attribute: false }) board!: Board;
  #timer?: ReturnType<typeof setInterval>;
  /** The player's share, with the game and the number of moves that it is of. */
  #cleared = { id: '', moves: 0, share: 0 };

  override connectedCallback(): void {
    super.connectedCallback();
    this.#timer = setInterval(() => this.requestUpdate(), REDRAW_MS);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearInterval(this.#timer);
  }

  protected override render(): TemplateResult {
    const head = headOf(this.board);
    const [{ name, pace }, theirMs] = [rivalOf(head), head.timeToBeatMs ?? 0];
    const [them, time] = [nameOrFriend(name), formats.time(theirMs, settings.timePrecision)];
    this.#countCleared(head.id);
    if (!this.#cleared.moves) return html`<b>${strings.race.toBeat(them, time)}</b>`;
    const lane = (who: string, share: number): TemplateResult =>
      html`<span><bdi>${who}</bdi></span
        ><progress aria-label=${who} value=${share}></progress>`;
    return html`${lane(strings.race.you, this.#cleared.share)}
    ${lane(name || them, clearedBy(pace, head.elapsedMs / theirMs))}`;
  }

  #countCleared(id: string): void {
    if (id === this.#cleared.id && !this.board.recordSince(this.#cleared.moves).moves.length) return;
    const record = this.board.recordSince(0);
    this.#cleared = { id, moves: record.moves.length, share: clearedAfter(record) };
  }
}

customElements.define('race-bar', RaceBar);
