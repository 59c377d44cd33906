import { html, render, type TemplateResult } from 'lit';
import { isOver } from '../../../core/session.js';
import { MineBoard } from '../../../elements/mine-board/index.js';
import { PegBoard } from '../../../elements/peg-board/index.js';
import { formatPosition } from '../../../mines/formats/position-text.js';
import type { MineRecord, Refusal } from '../../../mines/rules/record.js';
import { HINT, ODDS, PAUSE, PLAY, RESTART } from '../../../page/icons.js';
import { hasModifier, isForFocusedControl } from '../../../page/keys.js';
import { joined } from '../../../page/language.js';
import { pastimeOf } from '../../../storage/kinds.js';
import { statusOf, type AnyRecord } from '../../../storage/records.js';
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
import { MORE, SHARE } from '../../ui/icons.js';
import { DOWNLOAD, GUESS, STEP_BACK, STEP_ON } from '../../widgets/icons.js';
import { renderMineLessonLinks } from '../../ui/lesson-links.js';
import { LightElement } from '../../ui/light-element.js';
import { renderMeasures } from '../../widgets/measures.js';
import { reportError } from '../../ui/notices.js';
import { BoardController } from '../../ui/board-controller.js';
import { renderBarButton, renderTool } from '../../widgets/tools.js';
import { renderWayOut } from '../../widgets/way-out.js';
import { Replay } from './replay.js';
import './review.css';
import { renderCurves, renderMarks, renderSpeedChoice, renderTimeline } from './timeline.js';
import { describeMove, isGuess, sumUp } from './verdicts.js';
import { state } from 'lit/decorators/state.js';
import { formats, strings } from '../../locales/index.js';
import { guard } from 'lit/directives/guard.js';
import { choiceTile, openDialog } from '../../ui/dialog.js';
import { fewestOf } from './fewest.js';
import { refusalMarks, trailMarks } from './marks.js';
import { describeSpeed, marksOfSpeed, pauseAt, renderSpeedRows, type Speed } from './speed-view.js';
import { Study } from './study.js';
import { coordinatesOf } from '../../../mines/rules/size.js';

const LEAPS: Record<string, number> = { Home: -Infinity, End: Infinity };
const VIEWS = ['safety', 'speed'] as const;
type View = (typeof VIEWS)[number];

/** The review that another screen was opened from, so that the way back finds it as it was. */
let keptForReturn: { id: string; screen: HTMLElement } | undefined;
/** A racer who looks at one game's speed wants the next one's. */
let lastView: View = 'safety';

/** How a review opens: after so many moves with a hint or at a pause, or as the way of fewest clicks. */
export interface Opening {
  hint?: number;
  pause?: number;
  fewest?: number;
}

/** A finished game, move by move. It shows the board before a move, with a verdict on that move or on its speed. */
class ReviewScreen extends LightElement {
  #record: AnyRecord;
  #board: MineBoard | PegBoard;
  #status: string;
  #isOrdinary: boolean;
  /** It shows the way of fewest clicks, and not the player's game. */
  #isWatched: boolean;
  /** The cells that a puzzle refused. */
  #refused: readonly Refusal[];
  #replay: Replay;
  #study?: Study;
  #controller: BoardController;
  @state() private view: View;
  /** Tab has taken the focus into the board, so the arrows are its cursor's. */
  #usesCursor = false;
  /** It was opened to show what there was to find in a pause, and that is not known yet. */
  #owesPause: boolean;

  constructor(record: AnyRecord, board: MineBoard | PegBoard, { hint, pause, fewest }: Opening) {
    super();
    this.className = 'game with-deck review';
    [this.#record, this.#status, this.#isWatched] = [record, statusOf(record), Boolean(fewest)];
    this.#owesPause = pause !== undefined;
    this.#isOrdinary = pastimeOf(record) === 'mines';
    this.#refused = (record.kind === 'mines' && record.refused) || [];
    this.view = !this.#isOrdinary || fewest || hint !== undefined ? 'safety' : pause === undefined ? lastView : 'speed';
    this.#board = Object.assign(
      board,
      { readOnly: true, controls: '' },
      board instanceof MineBoard && { orientation: 'auto', zoom: 'fit', controls: 'why' },
    );
    board.load({ ...record, paused: false } as never);
    if (record.kind === 'mines') this.#study = new Study(record, () => this.requestUpdate());
    let sought: number | undefined;
    this.#replay = new Replay(record.moves, () => {
      if (sought !== this.#replay.shown) board.seek((sought = this.#replay.shown));
      this.requestUpdate();
    });
    this.#replay.goTo(
      fewest ? 0 : (hint ?? pause ?? record.moves.length - Number(this.#status === 'lost' && this.view === 'safety')),
    );
    if (hint !== undefined) void board.updateComplete.then(() => board.hint());
    this.#controller = new BoardController(this, board, 'always');
    if (board instanceof MineBoard) render(renderMineLessonLinks(), board);
    this.addEventListener('click', ({ target }) => (target as Element).closest('a') && this.#keepForReturn());
    this.addEventListener('option-change', () => this.requestUpdate());
    this.addEventListener('keyup', ({ key, target }) => key === 'Tab' && (this.#usesCursor = target === board));
    this.addEventListener('pointerdown', () => (this.#usesCursor = false));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#study?.run(this.#isWatched).catch(reportError);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#study?.stop();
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

  protected override willUpdate(): void {
    const [record, board, { shown, playing }, speed] = [
      this.#record,
      this.#board as MineBoard,
      this.#replay,
      this.#speed,
    ];
    if (record.kind !== 'mines') return;
    if (speed && this.isConnected) this.#study!.countFewest().catch(reportError);
    if (speed && this.#owesPause) this.#explainPause();
    const marks = [
      ...refusalMarks(record, shown),
      ...(playing || this.#isWatched
        ? trailMarks(record, shown)
        : speed && !this.#controller.isSheetOpen
          ? marksOfSpeed(speed, shown)
          : []),
    ];
    // New marks have every cell drawn again.
    if (JSON.stringify(marks) !== JSON.stringify(board.annotations ?? [])) board.annotations = marks;
  }

  protected override render(): TemplateResult {
    const [record, replay, study] = [this.#record, this.#replay, this.#study];
    const [{ shown, playing }, total] = [replay, record.moves.length];
    const isGame = !this.#isWatched;
    return html`<header>
        ${renderWayOut('history')}
        <h1>${isGame ? strings.review : strings.coach.fewest}</h1>
        ${isGame && this.#isOrdinary ? renderBarButton(DOWNLOAD, strings.save, () => openSaveDialog(record as MineRecord, shown)) : ''}
        ${isGame ? renderBarButton(SHARE, strings.share, () => share(record)) : ''}
      </header>
      <div class="measures" ?hidden=${!this.#isOrdinary}>
        ${renderMeasures(isGame ? ['time', 'threeBV', 'speed', 'efficiency'] : ['clicks', 'threeBV', 'efficiency', 'zini'], study?.recap)}
      </div>
      ${this.#board}
      <div class="deck scrolls">
        <div class="findings">
          ${isGame && this.#isOrdinary ? this.#renderViews() : ''}
          <p class="caption" role="status" aria-live=${playing ? 'off' : 'polite'}>${this.#renderCaption()}</p>
          ${isGame && this.#board instanceof MineBoard ? this.#renderTools(this.#board) : ''}
        </div>
        <div class="player">
          ${renderTimeline(
            replay,
            total,
            guard([study?.review, study?.curves, this.#speed], () => this.#renderChart()),
            this.#figures,
          )}
          <div class="transport">
            ${renderTool(STEP_BACK, strings.previousMove, () => replay.goTo(shown - 1), shown > 0, { repeats: true })}
            ${renderTool(playing ? PAUSE : PLAY, playing ? strings.pause : strings.playReplay, () => replay.toggle(), total > 0)}
            ${renderTool(STEP_ON, strings.nextMove, () => replay.goTo(shown + 1), shown < total, { repeats: true })}
            ${renderSpeedChoice(replay)} ${renderTool(RESTART, strings.tryAgain, () => this.#tryAgain())}
            ${this.#board instanceof MineBoard ? renderTool(MORE, strings.more, () => this.#openMore(this.#board as MineBoard)) : ''}
          </div>
        </div>
      </div>`;
  }

  /** While the Speed view is open. */
  get #speed(): Speed | undefined {
    return this.view === 'speed' ? this.#study?.speed : undefined;
  }

  get #figures(): string[] {
    const [{ shown, atMs }, { measures }, { curves, recap } = {} as Study] = [this.#replay, strings, this.#study];
    if (!curves || !recap) return [];
    const solved = (shown && curves[0].findLast(([ms]) => ms <= atMs)?.[1]) || 0;
    return [`${measures.threeBV} ${solved}/${recap.pace.threeBV}`, `${measures.clicks} ${formats.number(shown)}`];
  }

  #keepForReturn(): void {
    if (!this.#isWatched) keptForReturn = { id: this.#record.id, screen: this };
  }

  #renderChart(): unknown {
    const [{ curves = [], review } = {} as Study, speed] = [this.#study, this.#speed];
    const marks: [number, string][] = speed
      ? [
          ...speed.moments.map(({ after }): [number, string] => [after, 'lost-click']),
          ...speed.pauses.filter(({ lostMs }) => lostMs).map(({ after }): [number, string] => [after, 'lost-time']),
        ]
      : (review?.moves ?? []).flatMap((move, index) =>
          isGuess(move) ? [[index, move.verdict!] as [number, string]] : [],
        );
    return [renderCurves(curves, this.#replay.endMs), renderMarks(this.#record.moves, marks)];
  }

  #renderViews(): TemplateResult {
    const [replay, speed, total] = [this.#replay, this.#speed, this.#record.moves.length];
    const choose = (view: View): void => {
      this.view = lastView = view;
      // A loss opens before its last move, and the totals are after it.
      if (view === 'speed' && this.#status === 'lost' && replay.shown === total - 1) replay.goTo(total);
    };
    const renderView = (view: View): TemplateResult =>
      html`<button aria-pressed=${view === this.view} @click=${() => choose(view)}>${strings.coach[view]}</button>`;
    return html`<div class="views">
      ${VIEWS.map(renderView)}
      ${
        speed &&
        renderTool(
          HINT,
          strings.showWhy,
          this.#stopping(() => this.#explainPause()),
          pauseAt(speed, replay.shown)?.cell !== undefined,
        )
      }
    </div>`;
  }

  #renderCaption(): unknown {
    const [{ shown, playing }, record, study] = [this.#replay, this.#record, this.#study];
    const [total, isLost] = [record.moves.length, this.#status === 'lost'];
    if (!study || record.kind === 'pegs') return strings.movesShown(shown, total);
    if (this.#isWatched) return strings.coach.knowsMines;
    if (this.#speed) return describeSpeed(this.#speed, playing ? total : shown);
    const { review, progress } = study;
    if (!review && progress === undefined) return joined(strings.reviewCancelled, strings.movesShown(shown, total));
    if (!review)
      return html`${strings.reviewing} <progress aria-label=${strings.reviewing} value=${progress!}></progress>
        <button @click=${() => study.stop()}>${strings.cancel}</button>`;
    if (shown === total)
      return joined(
        this.#refused.length ? strings.solvedWith(this.#refused.length) : sumUp(review, isLost),
        record.assisted && strings.hadHelp,
      );
    return html`<b>${strings.moveOf(shown + 1, total)}</b>
      ${isLost && shown === total - 1 ? sumUp(review, isLost) : describeMove(review.moves[shown], record)}
      ${refusalMarks(record, shown).length ? strings.triedFirst : ''}`;
  }

  #stopping(work: () => unknown): () => void {
    return () => {
      this.#replay.goTo(this.#replay.shown);
      work();
    };
  }

  #explainPause(): void {
    const [board, cell] = [this.#board as MineBoard, pauseAt(this.#speed!, this.#replay.shown)?.cell];
    this.#owesPause = false;
    if (cell === undefined) return;
    const { x, y } = coordinatesOf(cell, this.#speed!.record.settings);
    board.why(x, y).catch(reportError);
  }

  #renderTools(board: MineBoard): TemplateResult {
    const [replay, moves, speed] = [this.#replay, this.#study!.review?.moves ?? [], this.#speed];
    const { shown } = replay;
    if (speed)
      return html`<div class="losses" role="group" aria-label=${strings.coach.speed}>
        ${renderSpeedRows(speed, { shown, goTo: moves => replay.goTo(moves) })}
      </div>`;
    const hasReasons = Boolean(shown < moves.length ? moves[shown].verdict : moves.at(-1)?.cause);
    const guesses = moves.flatMap((move, index) =>
      isGuess(move) ||
      this.#refused.some(([after]) => after === index) ||
      (this.#status === 'lost' && index === moves.length - 1)
        ? index
        : [],
    );
    const nextGuess = guesses.find(index => index > shown) ?? guesses[0] ?? shown;
    return html`<div class="transport">
      ${renderTool(GUESS, strings.nextGuess, () => replay.goTo(nextGuess), nextGuess !== shown, { repeats: true })}
      ${renderTool(
        HINT,
        strings.showWhy,
        this.#stopping(() => board.explainMove()),
        hasReasons,
      )}
      ${renderTool(ODDS, strings.odds, () => this.#toggleOdds(board), !isOver(board.status), { pressed: board.odds })}
    </div>`;
  }

  #openMore(board: MineBoard): void {
    const bestMs = this.#study!.bestMs;
    const analyse = (): void => {
      this.#keepForReturn();
      void go(analysisRoute(formatPosition(board.visible)));
    };
    openDialog(strings.more, dialog => {
      const tile = (isOffered: boolean, label: string, run: () => unknown): unknown =>
        isOffered ? choiceTile(dialog, label, this.#stopping(run)) : '';
      return html`<div class="tiles">
          ${tile(board.status !== 'won', strings.whyThisCell, () => board.why())}
          ${tile(this.#isOrdinary, strings.analyse, analyse)}
          ${tile(true, strings.commands.zoomIn, () => board.perform('zoomIn'))}
          ${tile(board.zoom !== 'fit', strings.wholeBoard, () => (board.zoom = 'fit'))}
        </div>
        ${bestMs === undefined ? '' : html`<p><small>${strings.dashedIsBest(formats.time(bestMs, 1))}</small></p>`}`;
    });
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

export async function openReview(id: string, opening: Opening): Promise<HTMLElement> {
  const left = keptForReturn;
  if (!opening.fewest) keptForReturn = undefined;
  if (left?.id === id && !opening.fewest) return left.screen;
  const record = await findGame(id);
  if (!record) throw new Error(strings.noSuchGame);
  if (record.kind === 'pegs') return new ReviewScreen(record, new PegBoard(), { hint: opening.hint });
  const fewest = opening.fewest && pastimeOf(record) === 'mines' && record.layout ? 1 : 0;
  return new ReviewScreen(fewest ? await fewestOf(record) : record, new MineBoard(), { ...opening, fewest });
}
