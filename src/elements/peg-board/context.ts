import type { TemplateResult } from 'lit';
import type { Setup } from '../../core/record.js';
import { PEG } from '../../page/icons.js';
import { PEG_COMMANDS, type PegsCommanded } from '../../page/peg-board/commands.js';
import { PEG_OPTIONS, DEFAULT_PEG_CONTROLS } from '../../page/peg-board/options.js';
import { blackCount } from '../../pegs/board.js';
import type { PegGame } from '../../pegs/game.js';
import { beginPegs, checkPegRecord, type PegRecord } from '../../pegs/record.js';
import { Commands } from '../shared/commands.js';
import { BoardContext } from '../shared/context.js';
import type { GameRules, PlayedMove } from '../shared/game.js';
import { afterFirstRender, type Host } from '../shared/host.js';
import { Dealing } from './assist/dealing.js';
import { guide, guideAfterMove } from './assist/guidance.js';
import { Hints } from './assist/hints.js';
import { NextBoards } from './assist/next-boards.js';
import { commandedIn } from './commanded.js';
import { PegGrid } from './grid/peg-grid.js';
import { PegActions } from './input/peg-actions.js';
import { listenToPointer } from './input/pointer.js';
import { en } from './locales/en.js';
import type { PegTexts } from './locales/index.js';
import { Moves } from './moves.js';
import { Pencil } from './pencil.js';
import { propertiesFor, readPegSetup } from './setup.js';
import { ShownBoard } from './shown-board.js';

const RULES: GameRules<PegRecord, PegGame> = {
  kind: 'pegs',
  begin: beginPegs,
  check: checkPegRecord,
  coordinatesOf: (cell, { board }) => ({ x: board!.pegs[cell].x, y: board!.pegs[cell].y }),
  fallback: readPegSetup({}),
};

/** A peg board's controllers, and the order in which they follow the game. */
export class PegContext extends BoardContext<PegRecord, PegGame, typeof PEG_OPTIONS, PegTexts> {
  readonly shown: ShownBoard = new ShownBoard(this);
  readonly moves: Moves = new Moves(this);
  readonly pencil: Pencil = new Pencil(this);
  readonly nextBoards: NextBoards = new NextBoards(this);
  readonly hints: Hints = new Hints(this);
  readonly actions: PegActions = new PegActions(this);
  readonly grid: PegGrid = new PegGrid(this);
  readonly dealing: Dealing = new Dealing(this);
  readonly commanded: PegsCommanded = commandedIn(this);
  readonly commands = new Commands(this.shared, PEG_COMMANDS, this.commanded, DEFAULT_PEG_CONTROLS);
  readonly readSetup: () => Setup<PegRecord>;
  readonly adopt = propertiesFor;

  constructor(host: HTMLElement & Host, readSetup: () => Setup<PegRecord>) {
    super(host, RULES, PEG_OPTIONS, en);
    this.readSetup = readSetup;
    afterFirstRender(host, () => listenToPointer(host.renderRoot as ShadowRoot, this.actions));
  }

  afterMove(played: PlayedMove): void {
    const changed = played.changed.length > 0;
    const { status } = this.game.session.game;
    this.messages.closeAfter(played);
    if (changed) {
      this.solver.moveOn();
      this.pencil.forgetStrokes();
      this.nextBoards.boardChanged();
    }
    guideAfterMove(this, played);
    this.keyboard.forgetStrayKeys();
    if (changed) this.playSound(status === 'won' ? 'won' : status === 'stuck' ? 'lost' : 'move');
  }

  afterReplace(newGame: boolean): void {
    this.messages.close();
    this.solver.moveOn(newGame);
    this.pencil.putAway();
    this.nextBoards.reset();
    this.grid.resetCursor();
    guide(this);
    this.dealing.dealIfNeeded();
  }

  reword(): void {
    this.messages.reword();
    this.hints.reword();
  }

  render(): TemplateResult {
    const { game, shown, grid, pencil, nextBoards, frame, commands, localizer, words } = this;
    const { status } = game.session.game;
    const state = status === 'won' || status === 'stuck' ? words(status) : '';
    const count = shown.awaited ? '' : localizer.formats.number(blackCount(shown.board));
    const keys = { ...commands.keyCaps, ...(!pencil.exists && { pencil: '' }) };
    const choices = nextBoards.render();
    return frame.render({
      board: grid.render(words('keys', keys), choices),
      hasSheet: choices !== undefined,
      status: { sign: PEG, count, unit: count && words('toFlip'), state },
    });
  }
}
