import { html, render, type TemplateResult } from 'lit';
import { isOver } from '../../../core/session.js';
import { MineBoard, type Annotation } from '../../../elements/mine-board/index.js';
import { PegBoard } from '../../../elements/peg-board/index.js';
import { formatPosition } from '../../../mines/formats/position-text.js';
import type { Pause } from '../../../mines/review/pauses.js';
import type { Recap } from '../../../mines/review/recap.js';
import type { Review } from '../../../mines/review/review.js';
import type { MineRecord, Refusal } from '../../../mines/rules/record.js';
import { coordinatesOf } from '../../../mines/rules/size.js';
import { HINT, ODDS, PAUSE, PLAY, RESTART, WHY, ZOOM_IN } from '../../../page/icons.js';
import { hasModifier, isForFocusedControl } from '../../../page/keys.js';
import { joined } from '../../../page/language.js';
import { pastimeOf } from '../../../storage/kinds.js';
import { statusOf, type AnyRecord } from '../../../storage/records.js';
import { SolverClient } from '../../../worker/client.js';
import { findGame } from '../../data/library.js';
import { openSaveDialog } from '../../files/save-board.js';
import { KINDS } from '../../games/kinds.js';
import { liveGame } from '../../games/live-games.js';
import { practiceOf } from '../../games/practice.js';
import { analysisRoute, go } from '../../base/navigation.js';
import { commandFor } from '../../settings/keys.js';
import { settings } from '../../settings/store.js';
import { share } from '../../share/share.js';
import '../../widgets/deck.css';
import { SHARE } from '../../ui/icons.js';
import { DOWNLOAD, FIT, GUESS, STEP_BACK, STEP_ON } from '../../widgets/icons.js';
import { renderMineLessonLinks } from '../../ui/lesson-links.js';
import { LightElement } from '../../ui/light-element.js';
import { renderMeasures } from '../../widgets/measures.js';
import { reportError } from '../../ui/notices.js';
import { BoardController } from '../../ui/board-controller.js';
import { renderBarButton, renderTool } from '../../widgets/tools.js';
import { renderWayOut } from '../../widgets/way-out.js';
import { openPace } from './pace-dialog.js';
import { Replay } from './replay.js';
import './review.css';
import { renderMarks, renderTimeline } from './timeline.js';
import { describeMove, isGuess, sumUp } from './verdicts.js';
import { state } from 'lit/decorators/state.js';
import { Task, TaskStatus } from '@lit/task';
import { strings } from '../../locales/index.js';

const LEAPS: Record<string, number> = { Home: -Infinity, End: Infinity };

/** The review that another screen was opened from, so that the way back finds it as it was. */
let keptForReturn: { id: string; screen: HTMLElement } | undefined;

/** A finished game, move by move. It shows the board before a move, with a verdict on that move. */
class ReviewScreen extends LightElement {
  #record: AnyRecord;
  #board: MineBoard | PegBoard;
  #status: string;
  #isPuzzle: boolean;
  /** The cells that a puzzle refused. */
  #refused: readonly Refusal[];
  #replay: Replay;
  #solver = new SolverClient();
  @state() private progress = 0;
  /** Neither has a value if it was cancelled. */
  #recapTask = new Task(this, ([record]: MineRecord[]) => this.#solver.run('recap', record));
  #reviewTask = new Task(this, async ([record]: MineRecord[]) => {
    const review = await this.#solver.run('review', record, progress => (this.progress = progress));
    this.#solver.close();
    return review && { review, marks: renderMarks(review.moves) };
  });
  /** Tab has taken the focus into the board, so the arrows are its cursor's. */
  #usesCursor = false;

  constructor(record: AnyRecord, board: MineBoard | PegBoard, hintAt?: number) {
    super();
    this.className = 'game with-deck review';
    this.#record = record;
    this.#status = statusOf(record);
    this.#isPuzzle = pastimeOf(record) === 'puzzles';
    this.#refused = (record.kind === 'mines' && record.refused) || [];
    this.#board = Object.assign(
      board,
      { readOnly: true, controls: '' },
      board instanceof MineBoard && { orientation: 'auto', zoom: 'fit', controls: 'why' },
    );
    board.load({ ...record, paused: false } as never);
    let sought: number | undefined;
    this.#replay = new Replay(record.moves, () => {
      if (sought !== this.#replay.shown) board.seek((sought = this.#replay.shown));
      if (this.#refused.length) (board as MineBoard).annotations = this.#refusalsNow;
      this.requestUpdate();
    });
    this.#replay.goTo(hintAt ?? record.moves.length - Number(this.#status === 'lost'));
    if (hintAt !== undefined) void board.updateComplete.then(() => board.hint());
    new BoardController(this, board, 'always');
    if (board instanceof MineBoard) render(renderMineLessonLinks(), board);
    this.addEventListener('click', ({ target }) => {
      if ((target as Element).closest('[slot^=learn-]')) this.#keepForReturn();
    });
    this.addEventListener('option-change', () => this.requestUpdate());
    this.addEventListener('keyup', ({ key, target }) => key === 'Tab' && (this.#usesCursor = target === board));
    this.addEventListener('pointerdown', () => (this.#usesCursor = false));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.#record.kind !== 'mines') return;
    for (const task of [this.#recapTask, this.#reviewTask]) {
      if (task.value) continue;
      void task.run([this.#record]);
      task.taskComplete.catch(reportError);
    }
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#solver.close();
    this.#replay.stop();
  }

  takeKey(event: KeyboardEvent): boolean {
    if (hasModifier(event) || isForFocusedControl(event)) return false;
    const [board, replay] = [this.#board, this.#replay];
    const stepBy = (moves: number) => () => replay.goTo(replay.shown + moves);
    const toggle = (): void => replay.toggle();
    const odds = (): unknown => board instanceof MineBoard && !isOver(board.status) && this.#toggleOdds(board);
    const rightward = this.matches(':dir(rtl)') ? -1 : 1;
    const commands = {
      left: stepBy(-rightward),
      right: stepBy(rightward),
      open: toggle,
      flip: toggle,
      pause: toggle,
      odds,
    };
    const name = commandFor(event, this.#record.kind, commands, settings);
    const run = name ? commands[name] : event.key in LEAPS && stepBy(LEAPS[event.key]);
    if (!run || (this.#usesCursor && event.target === board && run !== odds)) return board.handleKey(event);
    run();
    this.requestUpdate();
    return true;
  }

  protected override render(): TemplateResult {
    const [record, replay] = [this.#record, this.#replay];
    const [{ shown, playing }, total] = [replay, record.moves.length];
    const isOrdinary = record.kind === 'mines' && !this.#isPuzzle;
    return html`<header>
        ${renderWayOut('history')}
        <h1>${strings.review}</h1>
        ${isOrdinary ? renderBarButton(DOWNLOAD, strings.save, () => openSaveDialog(record, shown)) : ''}
        ${renderBarButton(SHARE, strings.share, () => share(record))}
      </header>
      <div class="measures" ?hidden=${!isOrdinary}>
        ${renderMeasures(['time', 'threeBV', 'speed', 'efficiency'], this.#recap)}
      </div>
      ${this.#board}
      <div class="deck scrolls">
        <p class="caption" role="status" aria-live=${playing ? 'off' : 'polite'}>${this.#renderCaption()}</p>
        ${renderTimeline(replay, total, this.#reviewTask.value?.marks ?? [], isOrdinary ? this.#renderStudyButtons(record) : '')}
        <div class="transport">
          ${renderTool(STEP_BACK, strings.previousMove, () => replay.goTo(shown - 1), shown > 0, { repeats: true })}
          ${renderTool(playing ? PAUSE : PLAY, playing ? strings.pause : strings.playReplay, () => replay.toggle(), total > 0)}
          ${renderTool(STEP_ON, strings.nextMove, () => replay.goTo(shown + 1), shown < total, { repeats: true })}
          ${this.#board instanceof MineBoard ? this.#renderMineTools(this.#board) : ''}
          ${renderTool(RESTART, strings.tryAgain, () => this.#tryAgain())}
        </div>
      </div>`;
  }

  get #review(): Review | undefined {
    return this.#reviewTask.value?.review;
  }

  get #recap(): Recap | undefined {
    return this.#recapTask.value;
  }

  /** Marks on the cells that were tried just before the move on show. */
  get #refusalsNow(): Annotation[] {
    const { settings } = this.#record as MineRecord;
    return this.#refused
      .filter(([after]) => after === this.#replay.shown)
      .map(([, cell]) => ({
        ...coordinatesOf(cell, settings),
        part: 'supposed latest',
        mark: '!',
        label: strings.notProved,
      }));
  }

  #keepForReturn(): void {
    keptForReturn = { id: this.#record.id, screen: this };
  }

  #renderCaption(): unknown {
    const [{ shown }, total, review] = [this.#replay, this.#record.moves.length, this.#review];
    const isLost = this.#status === 'lost';
    if (this.#record.kind === 'pegs') return strings.movesShown(shown, total);
    if (!review && this.#reviewTask.status !== TaskStatus.PENDING)
      return joined(strings.reviewCancelled, strings.movesShown(shown, total));
    if (!review)
      return html`${strings.reviewing} <progress aria-label=${strings.reviewing} value=${this.progress}></progress>
        <button @click=${() => this.#solver.close()}>${strings.cancel}</button>`;
    if (shown === total)
      return joined(
        this.#refused.length ? strings.solvedWith(this.#refused.length) : sumUp(review, isLost),
        this.#record.assisted && strings.hadHelp,
      );
    return html`<b>${strings.moveOf(shown + 1, total)}</b>
      ${isLost && shown === total - 1 ? sumUp(review, isLost) : describeMove(review.moves[shown], this.#record)}
      ${this.#refusalsNow.length ? strings.triedFirst : ''}`;
  }

  #renderStudyButtons(record: MineRecord): TemplateResult {
    const [board, recap] = [this.#board as MineBoard, this.#recap];
    const pace = (): unknown => recap && openPace(record, recap, pause => this.#explain(pause)).catch(reportError);
    const analyse = (): void => {
      this.#keepForReturn();
      void go(analysisRoute(formatPosition(board.visible)));
    };
    return html`<button aria-haspopup="dialog" aria-disabled=${!recap} @click=${pace}>${strings.pace}</button>
      <button @click=${analyse}>${strings.analyse}</button>`;
  }

  /** A hint begins by pointing, and the player has asked for the reason. */
  async #explain({ after, toFind }: Pause): Promise<void> {
    this.#replay.goTo(after);
    await this.#board.hint();
    if (toFind && toFind !== 'guess') await this.#board.hint();
  }

  #renderMineTools(board: MineBoard): TemplateResult[] {
    const [replay, moves] = [this.#replay, this.#review?.moves ?? []];
    const { shown } = replay;
    const hasReasons = Boolean(shown < moves.length ? moves[shown].verdict : moves.at(-1)?.cause);
    const guesses = moves.flatMap((move, index) =>
      isGuess(move) ||
      this.#refused.some(([after]) => after === index) ||
      (this.#status === 'lost' && index === moves.length - 1)
        ? index
        : [],
    );
    const nextGuess = guesses.find(index => index > shown) ?? guesses[0] ?? shown;
    const stopping = (work: () => unknown) => (): void => {
      replay.goTo(shown);
      work();
    };
    return [
      renderTool(GUESS, strings.nextGuess, () => replay.goTo(nextGuess), nextGuess !== shown, { repeats: true }),
      renderTool(ODDS, strings.odds, () => this.#toggleOdds(board), !isOver(board.status), { pressed: board.odds }),
      renderTool(
        HINT,
        strings.showWhy,
        stopping(() => board.explainMove()),
        hasReasons,
      ),
      renderTool(
        WHY,
        strings.whyThisCell,
        stopping(() => board.why()),
        board.status !== 'won',
      ),
      renderTool(ZOOM_IN, strings.commands.zoomIn, () => board.perform('zoomIn'), true, { repeats: true }),
      renderTool(
        FIT,
        strings.wholeBoard,
        stopping(() => (board.zoom = 'fit')),
        board.zoom !== 'fit',
      ),
    ];
  }

  #toggleOdds(board: MineBoard): void {
    this.#replay.goTo(this.#replay.shown);
    board.odds = !board.odds;
  }

  /** Plays on from the move on show: at the end of a loss, from before the last move, and of a win, from the start. */
  async #tryAgain(): Promise<void> {
    const [kind, { moves }, { shown }] = [pastimeOf(this.#record), this.#record, this.#replay];
    const fromEnd = { lost: moves.length - 1, won: 0 }[this.#status] ?? moves.length;
    (await liveGame(kind)).open(practiceOf(this.#record, shown < moves.length ? shown : fromEnd));
    this.#keepForReturn();
    await go(KINDS[kind].route);
  }
}

customElements.define('review-screen', ReviewScreen);

export async function openReview(id: string, hintAt?: number): Promise<HTMLElement> {
  const left = keptForReturn;
  keptForReturn = undefined;
  if (left?.id === id) return left.screen;
  const record = await findGame(id);
  if (!record) throw new Error(strings.noSuchGame);
  return new ReviewScreen(record, record.kind === 'mines' ? new MineBoard() : new PegBoard(), hintAt);
}
