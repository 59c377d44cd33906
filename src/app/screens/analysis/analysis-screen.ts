import { html, render, type TemplateResult } from 'lit';
import { MineBoard } from '../../../elements/mine-board/index.js';
import { readPosition } from '../../../mines/formats/mine-position.js';
import { parsePosition } from '../../../mines/formats/position-file.js';
import { positionData } from '../../../mines/rules/position-data.js';
import { COVERED, FLAGGED } from '../../../mines/rules/position.js';
import { LEVELS, type BoardSize } from '../../../mines/rules/size.js';
import { icon } from '../../../page/icon.js';
import { FLAG, ODDS, PLAY, UNDO, WHY } from '../../../page/icons.js';
import { readNote, writeNote } from '../../../storage/notes.js';
import { keepInAddress, replaceEntry } from '../../base/browser-history.js';
import { database } from '../../data/database.js';
import { openImportDialog } from '../../files/open-dialog.js';
import { formats } from '../../locales/index.js';
import { strings } from '../../widgets/en.js';
import { analysisRoute } from '../../base/navigation.js';
import { sharePosition } from '../../share/share.js';
import { closing, openDialog } from '../../ui/dialog.js';
import { SHARE } from '../../ui/icons.js';
import { FIT, OPEN } from '../../widgets/icons.js';
import { renderMineLessonLinks } from '../../ui/lesson-links.js';
import { LightElement } from '../../ui/light-element.js';
import { reportError, withdrawPassing } from '../../ui/notices.js';
import { BoardController } from '../../ui/board-controller.js';
import { renderSizeForm } from '../../widgets/size-form.js';
import { renderBarButton, renderTool } from '../../widgets/tools.js';
import { renderWayOut } from '../../widgets/way-out.js';
import '../../widgets/deck.css';
import './analysis.css';
import { coveredBoard, resized, textOf, withCell } from './edits.js';
import { playOn } from './play-on.js';
import { state } from 'lit/decorators/state.js';

/** What a tap puts in a cell. Undefined leaves it to the board, which steps through the numbers. */
const BRUSHES = [undefined, COVERED, FLAGGED, 0, 1, 2, 3, 4, 5, 6, 7, 8];

/** A position to set up and study. Its address follows it, so that a reload or a link brings it back. */
class AnalysisScreen extends LightElement {
  readonly board = new MineBoard();
  /** The position after each edit, the present one last. */
  @state() private steps: string[] = [];
  @state() private brush?: number;
  #controller = new BoardController(this, this.board, 'once');

  constructor(text: string) {
    super();
    const { board } = this;
    this.className = 'game with-deck analysis';
    this.steps = [text ? textOf(positionData(parsePosition(text))) : coveredBoard(LEVELS.beginner)];
    Object.assign(board, {
      position: this.#position,
      editable: true,
      odds: true,
      controls: 'status zoom',
      orientation: 'auto',
      tap: 'reveal',
    });
    render(renderMineLessonLinks(), board);
    board.addEventListener('option-change', ({ detail: { name, value } }) =>
      name === 'position' ? this.#edit(value as string) : this.requestUpdate(),
    );
    board.addEventListener('cell-action', event => {
      const { type, x, y } = event.detail;
      if (this.brush === undefined || type === 'flag' || this.#controller.isSheetOpen) return;
      event.preventDefault();
      this.#edit(withCell(this.#position, x, y, this.brush));
    });
  }

  takeKey(event: KeyboardEvent): boolean {
    const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase() === 'z';
    if (isUndo) this.#undo();
    return isUndo;
  }

  protected override render(): TemplateResult {
    const { board } = this;
    return html`<header>
        ${renderWayOut('home')}
        <h1>${strings.analysis.heading}</h1>
        ${renderBarButton(OPEN, strings.openHeading, openImportDialog)}
        ${renderBarButton(SHARE, strings.share, () => sharePosition(this.#position))}
      </header>
      ${board}
      <div class="deck scrolls">
        <div class="brushes" role="group" aria-label=${strings.analysis.brushes}>
          ${BRUSHES.map(brush => this.#renderBrush(brush))}
        </div>
        <div class="transport">
          ${renderTool(UNDO, strings.undo, () => this.#undo(), this.steps.length > 1, { repeats: true })}
          ${renderTool(FIT, strings.analysis.size, () => this.#askForSize())}
          ${renderTool(ODDS, strings.odds, () => board.perform('odds'), true, { pressed: board.odds })}
          ${renderTool(WHY, strings.whyThisCell, () => board.why())}
          ${renderTool(PLAY, strings.analysis.playOn, () => this.#playOn())}
        </div>
      </div>`;
  }

  get #position(): string {
    return this.steps.at(-1)!;
  }

  #renderBrush(brush: number | undefined): TemplateResult {
    const choose = (): void => {
      this.brush = brush;
      this.board.perform('close');
    };
    const [face, name] =
      brush === undefined
        ? [strings.analysis.stepFace, strings.analysis.step]
        : brush === COVERED
          ? [html`<i></i>`, strings.analysis.covered]
          : brush === FLAGGED
            ? [icon(FLAG), strings.commands.flag]
            : [formats.number(brush), formats.number(brush)];
    return html`<button aria-pressed=${brush === this.brush} aria-label=${name} title=${name} @click=${choose}>
      ${face}
    </button>`;
  }

  #edit(position: string): void {
    if (position !== this.#position) this.steps = [...this.steps, position];
    this.#show();
  }

  #undo(): void {
    if (this.steps.length > 1) this.steps = this.steps.slice(0, -1);
    this.#show();
  }

  #show(): void {
    this.board.position = this.#position;
    // What was said of the last position may not be true of this one.
    withdrawPassing();
    keepInAddress(`#/${analysisRoute(this.#position)}`);
    // If storage fails, the address still has it.
    writeNote(database, 'analysis', this.#position).catch(() => {});
  }

  async #playOn(): Promise<void> {
    await replaceEntry(`#/${analysisRoute(this.#position)}`);
    await playOn(this.#position).catch(reportError);
  }

  #askForSize(): void {
    const { width, height, mines } = readPosition(this.#position);
    openDialog(strings.analysis.size, dialog => {
      const apply = (size: BoardSize, submitter: HTMLElement | null): void => {
        const position = submitter?.hasAttribute('form') ? coveredBoard(size) : resized(this.#position, size);
        closing(dialog, () => this.#edit(position))();
      };
      return html`${renderSizeForm(apply, { width, height, mines }, strings.analysis.apply, 'analysis-size')}
        <button form="analysis-size">${strings.analysis.coverAll}</button>
        <p><small>${strings.analysis.help}</small></p>`;
    });
  }
}

customElements.define('analysis-screen', AnalysisScreen);

/** With no `text`, it goes on from the position that was edited last. */
export async function openAnalysis(text: string): Promise<HTMLElement> {
  if (text) return new AnalysisScreen(text);
  return readNote(database, 'analysis')
    .then(last => new AnalysisScreen(last ?? ''))
    .catch(() => new AnalysisScreen(''));
}
