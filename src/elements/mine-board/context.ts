import type { TemplateResult } from 'lit';
import type { Setup } from '../../core/record.js';
import type { Minefield } from '../../mines/rules/field.js';
import { beginMines, checkMineRecord, isOfPuzzle, type MineRecord } from '../../mines/rules/record.js';
import { coordinatesOf } from '../../mines/rules/size.js';
import { FLAG } from '../../page/icons.js';
import { joined } from '../../page/language.js';
import { MINE_COMMANDS, type MinesCommanded } from '../../page/mine-board/commands.js';
import { MINE_OPTIONS, DEFAULT_MINE_CONTROLS, type MineValues } from '../../page/mine-board/options.js';
import { Commands } from '../shared/commands.js';
import { BoardContext } from '../shared/context.js';
import type { Attempt } from '../shared/options.js';
import type { GameRules, PlayedMove } from '../shared/game.js';
import type { Host } from '../shared/host.js';
import { Annotations } from './annotations.js';
import type { Analyst } from './analysis/analyst.js';
import type { Autoplay } from './assist/autoplay.js';
import { Dealing } from './assist/dealing.js';
import { Ending } from './assist/ending.js';
import { Hints } from './assist/hints.js';
import type { Odds } from './assist/odds.js';
import { Referee } from './assist/referee.js';
import { commandedIn } from './commanded.js';
import { MineGrid } from './grid/mine-grid.js';
import { CellActions } from './input/cell-actions.js';
import type { Editor } from './analysis/editor.js';
import { CursorKeys } from './input/keys.js';
import { reconcileButtons } from './input/mouse.js';
import { PointerController } from './input/pointer.js';
import { ZoomController } from './input/zoom.js';
import { en } from './locales/en.js';
import type { MineTexts } from './locales/index.js';
import { Moves, opensCells } from './moves.js';
import type { PuzzlePlay } from './puzzle/puzzle-play.js';
import { DEFAULT_SETUP, type MineSetup } from './setup.js';
import { ShownBoard } from './shown-board.js';
import { Speech } from './speech.js';
import { markForHost, markNextMove, markStartCell } from './standing-marks.js';
import { stateText } from './state-words.js';
import type { WhatIf } from './what-if/what-if.js';

const RULES: GameRules<MineRecord, Minefield> = {
  kind: 'mines',
  begin: beginMines,
  check: checkMineRecord,
  coordinatesOf,
  fallback: DEFAULT_SETUP,
};

/** A mine board's controllers, and the order in which they follow the game. */
export class MineContext extends BoardContext<MineRecord, Minefield, typeof MINE_OPTIONS, MineTexts> {
  readonly shown: ShownBoard = new ShownBoard(this);
  readonly annotations: Annotations = new Annotations(() => {
    this.grid.boardChanged();
    this.host.requestUpdate();
  });
  readonly grid: MineGrid = new MineGrid(this);
  readonly speech: Speech = new Speech(this);
  readonly referee: Referee = new Referee(this);
  readonly dealing: Dealing = new Dealing(this);
  readonly moves: Moves = new Moves(this);
  readonly zoom: ZoomController = new ZoomController(this);
  readonly hints: Hints = new Hints(this);
  readonly ending: Ending = new Ending(this);
  readonly actions: CellActions = new CellActions(this);
  readonly cursorKeys: CursorKeys = new CursorKeys(this);
  readonly pointer: PointerController = new PointerController(this);
  readonly commanded: MinesCommanded = commandedIn(this);
  readonly commands = new Commands(this.shared, MINE_COMMANDS, this.commanded, DEFAULT_MINE_CONTROLS);
  readonly setup: MineSetup;
  /** Each of these comes when it is first needed. */
  editor?: Editor;
  puzzle?: PuzzlePlay;
  whatIf?: WhatIf;
  #odds?: Odds;
  #analyst?: Analyst;
  #autoplay?: Autoplay;

  constructor(host: HTMLElement & Host, setup: MineSetup) {
    super(host, RULES, MINE_OPTIONS, en);
    this.setup = setup;
    const { lateCode, game, options, shown } = this;
    lateCode.when(
      () => this.showsPuzzle,
      () => import('./puzzle/puzzle-play.js'),
      ({ PuzzlePlay }) => {
        this.puzzle = new PuzzlePlay(this);
        this.reword();
      },
    );
    lateCode.when(
      () => options.values.draft || 'tries' in game.session.record,
      () => import('./what-if/what-if.js'),
      ({ WhatIf }) => (this.whatIf = new WhatIf(this)),
    );
    lateCode.when(
      () => options.values.odds,
      () => import('./assist/odds.js'),
      ({ Odds }) => (this.#odds = new Odds(this)),
    );
    lateCode.when(
      () => shown.editing,
      () => import('./analysis/analyst.js'),
      ({ Analyst }) => (this.#analyst = new Analyst(this)),
    );
    lateCode.when(
      () => shown.editing,
      () => import('./analysis/editor.js'),
      ({ Editor }) => (this.editor = new Editor(this)),
    );
    lateCode.when(
      () => options.values.autoplay,
      () => import('./assist/autoplay.js'),
      ({ Autoplay }) => (this.#autoplay = new Autoplay(this)),
    );
  }

  get showsPuzzle(): boolean {
    return !this.shown.studying && isOfPuzzle(this.game.session.record);
  }

  afterMove(played: PlayedMove): void {
    const [changed, opens] = [played.changed.length > 0, opensCells(played.move.type)];
    const { status } = this.game.session.game;
    this.messages.closeAfter(played);
    if (changed && opens) this.solver.moveOn();
    markStartCell(this);
    this.grid.showMove(played);
    this.speech.sayMove(played);
    this.referee.afterMove(played);
    if (changed) this.hints.boardChanged();
    this.keyboard.forgetStrayKeys();
    this.ending.show();
    if (changed) this.playSound(status === 'won' || status === 'lost' ? status : opens ? 'move' : 'mark');
  }

  afterReplace(newGame: boolean): void {
    this.messages.close();
    this.solver.moveOn(newGame);
    this.shown.lookBack(false);
    this.setup.follow(this.game.session.record);
    markStartCell(this);
    markNextMove(this);
    this.grid.showAnotherBoard(newGame);
    this.referee.reset();
    this.hints.forget();
    this.cursorKeys.boardReplaced();
    this.pointer.cancel();
    this.#odds?.boardReplaced(newGame);
    this.#autoplay?.reset();
    if (!newGame) return;
    this.puzzle?.reach.forget();
    this.dealing.dealPuzzle();
    this.ending.show();
  }

  override afterChange(): void {
    this.grid.boardChanged();
    super.afterChange();
  }

  protected override followOptions(): void {
    this.shown.followOptions();
    markForHost(this);
    this.grid.restyle();
  }

  override afterCancel(): void {
    this.#autoplay?.reset();
    // A board that has left the page plays on if it comes back.
    if (this.host.isConnected) this.options.change({ autoplay: false });
  }

  override beforeFailure(): void {
    if (this.options.values.autoplay) this.options.change({ autoplay: false });
  }

  reword(): void {
    this.messages.reword();
    this.grid.restyle();
    this.hints.reword();
  }

  override typing(key: string): (() => void) | undefined {
    return this.editor?.typing(key);
  }

  reconcile(values: MineValues, attempt: Attempt): Partial<MineValues> {
    return reconcileButtons(values, attempt);
  }

  readSetup(): Setup<MineRecord> {
    return this.setup.read();
  }

  adopt(record: MineRecord): object {
    return this.setup.adopt(record);
  }

  render(): TemplateResult {
    const { shown, grid, frame, commands, messages, localizer, words } = this;
    const [count, state] = [shown.minesLeft, this.#analyst?.state || this.puzzle?.state || stateText(this)];
    return frame.render({
      board: grid.render(joined(this.puzzle?.rule, words('keys', commands.keyCaps))),
      status: {
        sign: FLAG,
        count: Number.isNaN(count) ? '?' : localizer.formats.number(count),
        unit: words('minesLeft', { count }),
        state,
        score: this.puzzle?.renderStars(),
      },
      note: this.whatIf?.renderNote() ?? this.puzzle?.renderNote(),
      messageHigh: messages.current && grid.isLow(grid.cursor),
    });
  }
}
