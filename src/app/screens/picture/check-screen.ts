import { html, render, type TemplateResult } from 'lit';
import { state } from 'lit/decorators/state.js';
import { MineBoard } from '../../../elements/mine-board/index.js';
import { positionLine } from '../../../mines/formats/position-text.js';
import { BEYOND, FLAGGED } from '../../../mines/rules/position.js';
import { coordinatesOf } from '../../../mines/rules/size.js';
import type { Analysis, Conflict } from '../../../mines/solver/analysis.js';
import { joined } from '../../../page/language.js';
import type { Annotation } from '../../../page/mine-board/annotation.js';
import { boxOfCell } from '../../../picture/tiles.js';
import { SolverClient } from '../../../worker/client.js';
import { analysisRoute, go } from '../../base/navigation.js';
import { formats, strings } from '../../locales/index.js';
import { BoardController } from '../../ui/board-controller.js';
import { renderMineLessonLinks } from '../../ui/lesson-links.js';
import { LightElement } from '../../ui/light-element.js';
import { reportError } from '../../ui/notices.js';
import { ANALYSE, FIT } from '../../widgets/icons.js';
import { renderBarButton } from '../../widgets/tools.js';
import { renderWayOut } from '../../widgets/way-out.js';
import { cellAt, corrected, minesOf, placeOf, positionOf, usualMines, type Check } from './check.js';
import { askForCell, askForEdges, askForMines } from './dialogs.js';
import { CLOSE } from '../../../page/icons.js';

/** A larger board is shown whole, as its picture is, however small that makes its cells. */
const LONGEST_UNFITTED = 9;

/** A reading beside its picture, to be corrected and then asked about. */
export class CheckScreen extends LightElement {
  readonly board = new MineBoard();
  @state() private check: Check;
  /** Of the position that shows, once it has come. */
  @state() private analysis?: Analysis;
  @state() private verdict?: { kind: 'safe' | 'wrongFlag' | 'guess'; cell: number };
  #controller = new BoardController(this, this.board, 'once');
  #solver = new SolverClient();
  #pixels: ImageData;

  constructor(pixels: ImageData, check: Check) {
    super();
    [this.#pixels, this.check] = [pixels, check];
    this.className = 'game with-deck screenshot';
    const { board } = this;
    Object.assign(board, {
      controls: 'zoom',
      zoom: Math.max(check.columns, check.rows) > LONGEST_UNFITTED ? 'fit' : 'auto',
      orientation: 'fixed',
      tap: 'reveal',
      finishedNumbers: 'stay',
    });
    render(renderMineLessonLinks(), board);
    board.addEventListener('cell-action', ({ detail }) => {
      // Beside an explanation, a tap asks about another cell.
      if (this.#controller.isSheetOpen) return;
      const cell = cellAt(this.check, detail);
      if (cell < 0) askForEdges(this.check, this.#change);
      else askForCell(pixels, this.check, cell, this.#change);
    });
    board.addEventListener('sheet-toggle', ({ detail }) => detail.open || (this.verdict = undefined));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#change(this.check);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#solver.close();
  }

  protected override willUpdate(): void {
    const [{ screenshot }, { width, codes }] = [strings, positionOf(this.check)];
    const mark = (cells: number[], part: string, label: string): Annotation[] =>
      cells.map(cell => ({ x: cell % width, y: Math.floor(cell / width), part, label }));
    this.board.annotations = [
      ...mark(
        [...codes.keys()].filter(cell => codes[cell] === BEYOND),
        'beyond',
        screenshot.beyond,
      ),
      ...(this.verdict ? [] : mark(this.#conflict?.clues ?? [], 'clue conflict', screenshot.isDoubtful)),
      ...this.#ringed.map(cell => ({ ...placeOf(this.check, cell), part: 'guess', label: screenshot.isDoubtful })),
    ];
  }

  protected override render(): TemplateResult {
    const [{ check, verdict }, { screenshot }] = [this, strings];
    const [{ box, columns, alike }, mines, usual] = [check, minesOf(check), usualMines(check)];
    const fact = (name: string, value: string, ask: typeof askForEdges): TemplateResult =>
      html`<button class="tile" @click=${() => ask(check, this.#change)}>${name} <small>${value}</small></button>`;
    return html`<header>
        ${renderWayOut('learn')}
        <h1 aria-live="polite">
          ${verdict ? screenshot[verdict.kind](Math.floor(verdict.cell / columns) + 1, (verdict.cell % columns) + 1) : screenshot.heading}
        </h1>
        ${renderBarButton(FIT, screenshot.reframe, () => go('picture/frame'))}
        ${renderBarButton(ANALYSE, strings.analysis.inMenu, () => go(analysisRoute(this.board.position!)))}
      </header>
      <picture-view
        .pixels=${this.#pixels}
        .frame=${box}
        .margin=${box.width / columns}
        .ringed=${(verdict ? [verdict.cell] : this.#ringed).map(cell => boxOfCell(check, cell))}
      ></picture-view>
      ${this.board}
      <div class="deck scrolls">
        <div class="finding" role="status">
          ${alike ? html`<button @click=${() => this.#change(corrected(check, alike.cells, alike.name))}>${screenshot.correctAlike(alike.cells.length)}</button>${renderBarButton(CLOSE, strings.close, () => (this.check = { ...check, alike: undefined }))}` : html`<p>${this.#finding}</p>`}
        </div>
        <div class="tiles">
          ${fact(strings.sizeFields.mines, Number.isNaN(mines) ? (usual ? screenshot.usual(usual) : screenshot.notKnown) : formats.number(mines), askForMines)}
          ${fact(screenshot.edges, screenshot[check.goesOn.includes(true) ? 'part' : 'whole'], askForEdges)}
        </div>
        <button class="primary" @click=${() => this.#answer().catch(reportError)}>${screenshot.ask}</button>
      </div>`;
  }

  get #conflict(): Conflict | undefined {
    return this.analysis && 'conflict' in this.analysis ? this.analysis.conflict : undefined;
  }

  /** An answer has rings of its own. */
  get #ringed(): number[] {
    return this.verdict ? [] : (this.check.alike?.cells ?? this.check.doubtful);
  }

  get #finding(): string {
    const [{ screenshot }, { columns, rows, doubtful, goesOn }] = [strings, this.check];
    if (this.#conflict) return screenshot[this.#conflict.usesMineCount ? 'countConflict' : 'conflict'];
    return joined(
      this.analysis && screenshot.fits(`${columns}×${rows}`),
      doubtful.length > 0 && screenshot.doubtful(doubtful.length),
      goesOn.includes(true) && !doubtful.length ? screenshot.cut : screenshot.howToCorrect,
    );
  }

  #change = (check: Check): void => {
    const position = positionOf(check);
    [this.check, this.analysis, this.board.position] = [check, undefined, positionLine(position)];
    this.#solver.cancel();
    this.#solver.run('analyse', position).then(analysis => (this.analysis ??= analysis), reportError);
  };

  async #answer(): Promise<void> {
    const position = positionOf(this.check);
    const analysis = await this.#solver.run('analyse', position);
    if (!analysis) return;
    this.check = { ...this.check, alike: undefined };
    if ('conflict' in analysis) throw new Error(this.#finding);
    if (analysis.odds.every((odds, cell) => odds === 1 || position.codes[cell] >= 0 || position.codes[cell] === BEYOND))
      throw new Error(strings.analysis.nothingLeft);
    const answer = await this.#solver.run('explain', { position });
    if (!answer) return;
    const { x, y } = coordinatesOf(answer.cell, position);
    await (answer.kind === 'guess' ? this.board.hint() : this.board.why(x, y));
    const kind = answer.kind === 'guess' ? 'guess' : position.codes[answer.cell] === FLAGGED ? 'wrongFlag' : 'safe';
    this.verdict = { kind, cell: cellAt(this.check, { x, y }) };
  }
}

customElements.define('check-screen', CheckScreen);
