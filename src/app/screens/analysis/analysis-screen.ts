import '../../widgets/deck.css';
import './analysis.css';
import { html, render, type TemplateResult } from 'lit';
import { state } from 'lit/decorators/state.js';
import { MineBoard } from '../../../elements/mine-board/index.js';
import { readPositionFile } from '../../../mines/formats/position-file.js';
import { positionLine } from '../../../mines/formats/position-text.js';
import { ODDS, PENCIL, PLAY, UNDO, WHY } from '../../../page/icons.js';
import { keepInAddress, replaceEntry } from '../../base/browser-history.js';
import { analysisRoute, go } from '../../base/navigation.js';
import { openImportDialog } from '../../files/open-dialog.js';
import { settings } from '../../settings/store.js';
import { BoardController } from '../../ui/board-controller.js';
import { SHARE } from '../../ui/icons.js';
import { renderMineLessonLinks } from '../../ui/lesson-links.js';
import { LightElement } from '../../ui/light-element.js';
import { reportError, withdrawPassing } from '../../ui/notices.js';
import { FACES, renderFace } from '../../widgets/faces.js';
import { FIT, OPEN, SCREENSHOT } from '../../widgets/icons.js';
import { renderBarButton, renderTool } from '../../widgets/tools.js';
import { renderWayOut } from '../../widgets/way-out.js';
import { coveredBoard, isBlank } from './edits.js';
import { keepLast, putAside, readKept } from './kept.js';
import { playOn } from './play-on.js';
import { openSizeDialog } from './size-dialog.js';
import { strings } from '../../locales/index.js';
import { openShareDialog } from './share-dialog.js';

/** A position to set up and study. Its address follows it, so that a reload or a link brings it back. */
class AnalysisScreen extends LightElement {
  readonly board = new MineBoard();
  /** The position after each edit, the present one last. */
  @state() private steps: string[];
  #earlier: string[];
  /** While a finger or a button is down, the steps before it. All that a drag paints is undone together. */
  #beforeDrag?: string[];

  constructor(position: string, earlier: string[]) {
    super();
    const { board } = this;
    new BoardController(this, board, 'once');
    this.className = 'game with-deck analysis';
    [this.steps, this.#earlier] = [[position], earlier];
    Object.assign(board, {
      position,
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
    this.addEventListener('pointerdown', () => (this.#beforeDrag = this.steps));
    for (const type of ['pointerup', 'pointercancel', 'pointerleave'])
      this.addEventListener(type, () => (this.#beforeDrag = undefined));
  }

  takeKey(event: KeyboardEvent): boolean {
    const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase() === 'z';
    if (isUndo) this.#undo();
    return isUndo;
  }

  protected override render(): TemplateResult {
    const { board } = this;
    const renderBrush = (brush?: string): TemplateResult =>
      renderFace(brush, brush === board.brush && !board.draft, () => this.#use({ brush, draft: false }));
    return html`<header>
        ${renderWayOut('home')}
        <h1>${strings.analysis.heading}</h1>
        ${renderBarButton(SCREENSHOT, strings.stuck, () => go('picture'))}
        ${renderBarButton(OPEN, strings.openHeading, openImportDialog)}
        ${renderBarButton(SHARE, strings.share, () => openShareDialog(this.#position))}
      </header>
      ${board}
      <div class="deck scrolls">
        <div class="brushes" role="group" aria-label=${strings.analysis.brushes}>
          ${[undefined, ...FACES].map(renderBrush)}
        </div>
        <div class="transport">
          ${renderTool(UNDO, strings.undo, () => this.#undo(), this.steps.length > 1, { repeats: true })}
          ${renderTool(FIT, strings.analysis.size, () => this.#askForSize())}
          ${renderTool(ODDS, strings.odds, () => board.perform('odds'), true, { pressed: board.odds })}
          ${renderTool(PENCIL, strings.analysis.whatIf, () => this.#use({ draft: !board.draft }), true, { pressed: board.draft })}
          ${renderTool(WHY, strings.whyThisCell, () => board.why())}
          ${renderTool(PLAY, strings.analysis.playOn, () => this.#playOn())}
        </div>
      </div>`;
  }

  get #position(): string {
    return this.steps.at(-1)!;
  }

  #use(tool: { brush?: string; draft: boolean }): void {
    Object.assign(this.board, tool).perform('close');
    this.requestUpdate();
  }

  #edit(position: string): void {
    if (position !== this.#position) this.steps = [...(this.#beforeDrag ?? this.steps), position];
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
    keepLast(this.#position);
  }

  async #playOn(): Promise<void> {
    await replaceEntry(`#/${analysisRoute(this.#position)}`);
    await playOn(this.#position).catch(reportError);
  }

  #askForSize(): void {
    const replace = (position: string): void => {
      this.#earlier = putAside(this.#earlier, this.#position, position);
      this.#edit(position);
    };
    openSizeDialog({ position: this.#position, earlier: this.#earlier, edit: text => this.#edit(text), replace });
  }
}

customElements.define('analysis-screen', AnalysisScreen);

/** With no `text`, it goes on from the position that was edited last, or else has the size that was played last. */
export async function openAnalysis(text: string): Promise<HTMLElement> {
  const given = text && positionLine(readPositionFile(text));
  const { last, earlier } = await readKept();
  const position = given || (last && !isBlank(last) ? last : coveredBoard(settings.board));
  return new AnalysisScreen(position, putAside(earlier, last, position));
}
