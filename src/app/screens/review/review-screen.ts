import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { MineBoard } from '../../../elements/mine-board/index.js';
import { PegBoard } from '../../../elements/peg-board/index.js';
import type { Review } from '../../../mines/review/review.js';
import { statusOf, type AnyRecord } from '../../../storage/records.js';
import { SolverClient } from '../../../worker/client.js';
import { findGame } from '../../data/library.js';
import { openSaveDialog } from '../../files/save-board.js';
import { liveGame } from '../../games/live-games.js';
import { practiceOf } from '../../games/practice.js';
import { strings } from '../../locales/index.js';
import { go } from '../../navigation.js';
import { applySettings } from '../../settings/board-settings.js';
import { settings } from '../../settings/store.js';
import { share } from '../../share/share.js';
import '../../ui/board-screen.css';
import { renderFigures } from '../../ui/figures.js';
import { LightElement } from '../../ui/light-element.js';
import { reportError } from '../../ui/notices.js';
import './review.css';
import { renderMarks } from './timeline.js';
import { describeMove, figuresOf, isGuess, sumUp } from './verdicts.js';

/** A replay keeps the game's own pace, less its long thinks. */
const LONGEST_WAIT_MS = 1200;

/** A finished game, move by move. It shows the board before a move, with a verdict on that move. */
class ReviewScreen extends LightElement {
  #record: AnyRecord;
  #board: MineBoard | PegBoard;
  #status: string;
  #solver = new SolverClient();
  #review?: Review;
  #guesses: number[] = [];
  #marks: TemplateResult[] = [];
  #progress = 0;
  #cancelled = false;
  #shown: number;
  #timer?: number;
  #wantsOdds = false;

  constructor(record: AnyRecord, board: MineBoard | PegBoard) {
    super();
    this.className = 'game review';
    this.#record = record;
    this.#status = statusOf(record);
    this.#shown = record.moves.length;
    this.#board = Object.assign(
      board,
      { readOnly: true, controls: '' },
      board instanceof MineBoard && { orientation: 'auto', zoom: 'fit', controls: 'why' },
    );
    board.load({ ...record, paused: false } as never);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.#record.kind !== 'mines') return;
    const onProgress = (progress: number): void => {
      this.#progress = progress;
      this.requestUpdate();
    };
    this.#solver.run('review', this.#record, onProgress).then(review => {
      this.#review = review;
      this.#solver.close();
      this.#cancelled = !review;
      this.#guesses = review?.moves.flatMap((move, index) => (isGuess(move) ? index : [])) ?? [];
      this.#marks = renderMarks(review?.moves ?? []);
      this.#show(this.#shown);
    }, reportError);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#solver.close();
    this.#stop();
  }

  protected override render(): TemplateResult {
    const record = this.#record;
    const total = record.moves.length;
    const shown = this.#shown;
    const playing = this.#timer !== undefined;
    const nextGuess = this.#nextGuess();
    const toggleOdds = (): void => {
      this.#wantsOdds = !this.#wantsOdds;
      this.#show(shown);
    };
    applySettings(this.#board);
    return html`<div class="bar">
        <h1>${strings.review}</h1>
        ${record.kind === 'mines' ? html`<button @click=${() => openSaveDialog(record, shown)}>${strings.save}</button>` : ''}
        <button @click=${() => share(record)}>${strings.share}</button>
      </div>
      ${this.#review ? renderFigures(figuresOf(this.#review, settings.timePrecision)) : ''}
      <div class="table">${this.#board}</div>
      <div class="deck">
        <p class="caption" role="status" aria-live=${playing ? 'off' : 'polite'}>${this.#renderCaption()}</p>
        <div class="timeline">
          <div aria-hidden="true">${this.#marks}</div>
          <input
            type="range"
            max=${total}
            .value=${live(String(shown))}
            aria-label=${strings.timeline}
            aria-valuetext=${strings.movesShown(shown, total)}
            @input=${(event: Event) => this.#goTo((event.target as HTMLInputElement).valueAsNumber)}
          />
        </div>
        <div class="transport">
          <button @click=${() => this.#goTo(shown - 1)}>${strings.back}</button>
          <button @click=${() => (playing ? this.#goTo(shown) : this.#playFrom(shown % total))}>
            ${playing ? strings.pause : strings.play}
          </button>
          <button @click=${() => this.#goTo(shown + 1)}>${strings.next}</button>
          ${
            record.kind === 'mines'
              ? html`<button aria-pressed=${this.#wantsOdds} @click=${toggleOdds}>${strings.odds}</button>
                  <button ?disabled=${nextGuess === undefined} @click=${() => this.#goTo(nextGuess!)}>
                    ${strings.nextGuess}
                  </button>`
              : ''
          }
          ${this.#board instanceof MineBoard ? this.#renderQuestions(this.#board) : ''}
          <button class="primary" @click=${() => this.#tryAgain()}>${strings.tryAgain}</button>
        </div>
      </div>`;
  }

  #renderCaption(): unknown {
    const total = this.#record.moves.length;
    if (this.#record.kind === 'pegs') return strings.movesShown(this.#shown, total);
    if (this.#cancelled) return `${strings.reviewCancelled} ${strings.movesShown(this.#shown, total)}`;
    if (!this.#review)
      return html`${strings.reviewing} <progress aria-label=${strings.reviewing} value=${this.#progress}></progress>
        <button @click=${() => this.#solver.close()}>${strings.cancel}</button>`;
    if (this.#shown === total)
      return `${sumUp(this.#review, this.#status === 'lost')} ${this.#record.assisted ? strings.hadHelp : ''}`;
    return html`<b>${strings.moveOf(this.#shown + 1, total)}</b>
      ${describeMove(this.#review.moves[this.#shown], this.#record)}`;
  }

  #renderQuestions(board: MineBoard): TemplateResult {
    const moves = this.#review?.moves ?? [];
    const hasReasons = this.#shown < moves.length ? moves[this.#shown].verdict : moves.at(-1)?.cause;
    const ask = (question: () => unknown) => (): void => {
      this.#goTo(this.#shown);
      question();
    };
    return html`<button ?disabled=${!hasReasons} @click=${ask(() => board.explainMove())}>${strings.showWhy}</button>
      <button ?disabled=${board.status === 'won'} @click=${ask(() => board.why())}>${strings.whyThisCell}</button>`;
  }

  #nextGuess(): number | undefined {
    return this.#guesses.find(index => index > this.#shown) ?? this.#guesses[0];
  }

  #goTo(count: number): void {
    this.#stop();
    this.#show(Math.max(0, Math.min(count, this.#record.moves.length)));
  }

  #show(count: number): void {
    const board = this.#board;
    const move = this.#timer === undefined ? this.#review?.moves[count] : undefined;
    board.seek((this.#shown = count));
    if (board instanceof MineBoard) board.odds = this.#wantsOdds || isGuess(move);
    this.requestUpdate();
  }

  #playFrom(count: number): void {
    const { moves } = this.#record;
    this.#stop();
    if (count < moves.length) {
      const waitMs = moves[count][0] - (moves[count - 1]?.[0] ?? -LONGEST_WAIT_MS / 2);
      this.#timer = window.setTimeout(() => this.#playFrom(count + 1), Math.min(waitMs, LONGEST_WAIT_MS));
    }
    this.#show(count);
  }

  #stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  /** Plays on from the move on show: at the end of a loss, from before the last move, and of a win, from the start. */
  async #tryAgain(): Promise<void> {
    const { kind, moves } = this.#record;
    const fromEnd = { lost: moves.length - 1, won: 0 }[this.#status] ?? moves.length;
    (await liveGame(kind)).open(practiceOf(this.#record, this.#shown < moves.length ? this.#shown : fromEnd));
    go(kind);
  }
}

customElements.define('review-screen', ReviewScreen);

export async function openReview(id: string): Promise<HTMLElement> {
  const record = await findGame(id);
  if (!record) throw new Error(strings.noSuchGame);
  return new ReviewScreen(record, record.kind === 'mines' ? new MineBoard() : new PegBoard());
}
