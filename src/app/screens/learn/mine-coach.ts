import { html, type TemplateResult } from 'lit';
import { MineBoard, type Annotation } from '../../../elements/mine-board/index.js';
import type { DrillMove } from '../../../mines/drills/drill.js';
import { formatPosition } from '../../../mines/formats/position-text.js';
import { isPuzzle, type Layout, type Puzzle } from '../../../mines/rules/layout.js';
import { cellsWhere } from '../../../mines/rules/position-data.js';
import { CodedPosition, FLAGGED, type PositionData } from '../../../mines/rules/position.js';
import { fixedSettings, newMineRecord, type MineRecord } from '../../../mines/rules/record.js';
import { icon } from '../../../page/icon.js';
import { FLAG } from '../../../page/icons.js';
import { newStamp } from '../../../page/stamp.js';
import { gesturesFor } from '../../learn/gestures.js';
import { formats, strings } from '../../locales/index.js';
import type { Gestures } from '../../../coach/en.js';
import { learnStrings } from '../../learn/strings.js';
import { CoachScreen, type Extras } from './coach-screen.js';
import { state } from 'lit/decorators/state.js';
import { describeMarks } from '../../../coach/marks.js';
import type { Prompt } from '../../../coach/coach.js';

/** A position as text cannot hold a puzzle, so it goes on the board as a game in which its flags have been set. */
function gameAt(puzzle: Puzzle, position: PositionData): MineRecord {
  const flags = cellsWhere(position, (_, code) => code === FLAGGED);
  return { ...newMineRecord(fixedSettings(puzzle), puzzle, newStamp()), moves: flags.map(cell => [0, 'flag', cell]) };
}

/** A coach for a mine board, which it drives by `position`, `annotations` and `cell-action`. */
export abstract class MineCoach extends CoachScreen<MineBoard> {
  @state() private describe: (how: Gestures) => Prompt = () => ({ headline: '' });
  @state() private annotations: Annotation[] = [];

  constructor() {
    super(new MineBoard());
    const { board } = this;
    Object.assign(board, { autoFlag: false, questionMarks: false, finishedNumbers: 'stay', tap: 'reveal' });
    board.addEventListener('cell-action', event => {
      const { type, x, y } = event.detail;
      if (this.isExplaining ? board.position : this.takeMove([type, y * board.cols + x])) return;
      event.preventDefault();
      // A puzzle is shown as a game, whose board would take the tap for a move.
      if (this.isExplaining) void board.why(x, y);
    });
    board.addEventListener('sheet-toggle', () => this.mark(this.annotations));
  }

  /** Says whether the board is to play it too. */
  protected abstract takeMove(move: DrillMove): boolean;

  protected get prompt(): Prompt {
    return this.describe(gesturesFor(this.board.tap));
  }

  protected override get extras(): Extras {
    const { minesLeft } = this.board;
    const counter = html`<p class="mines-left">
      ${icon(FLAG)}<b aria-hidden="true">${formats.number(minesLeft)}</b
      ><span class="unseen">${strings.minesLeft(minesLeft)}</span>
    </p>`;
    return {
      counter,
      unseen: describeMarks(learnStrings, this.annotations),
      tool: this.prompt.takesMoves ? this.#renderFlagSwitch() : undefined,
    };
  }

  /** It is asked again at each drawing, since the player may take up another device. */
  protected say(describe: (how: Gestures) => Prompt): void {
    this.describe = describe;
  }

  protected show(position: PositionData, annotations: Annotation[] = [], layout?: Layout): void {
    if (isPuzzle(layout)) this.board.load(gameAt(layout, position));
    else this.board.position = formatPosition(new CodedPosition(position, position.codes));
    this.mark(annotations);
  }

  /** They stand back while the board explains, with marks of its own. */
  protected mark(annotations: Annotation[]): void {
    this.annotations = annotations;
    this.board.annotations = this.isExplaining ? [] : annotations;
  }

  #renderFlagSwitch(): TemplateResult {
    const flags = this.board.tap === 'flag';
    const toggle = (): void => {
      this.board.tap = flags ? 'reveal' : 'flag';
      this.requestUpdate();
    };
    return html`<button aria-pressed=${flags} @click=${toggle}>${icon(FLAG)}${strings.commands.flag}</button>`;
  }
}
