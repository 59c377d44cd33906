import { html, type TemplateResult } from 'lit';
import type { CellActionDetail } from '../../../elements/mine-board/index.js';
import type { MineRecord } from '../../../mines/rules/record.js';
import { LEVELS } from '../../../mines/rules/size.js';
import { spendPress } from '../../../page/unseen.js';
import type { LiveGame } from '../../games/live-game.js';
import { liveGame, playChosen, type Boards } from '../../games/live-games.js';
import { practiceOf } from '../../games/practice.js';
import { loadFeature, strings } from '../../locales/index.js';
import { dailyRoute, switchTo } from '../../base/navigation.js';
import { commandFor, LEVEL_COMMANDS } from '../../settings/keys.js';
import { changeSettings, settings } from '../../settings/store.js';
import { GameScreen } from '../play/game-screen.js';
import type { Onward } from '../play/scores.js';

class MinesScreen extends GameScreen<'mines'> {
  constructor(game: LiveGame<Boards['mines']>) {
    super(game);
    const { board } = game;
    board.addEventListener('option-change', ({ detail: { name, value } }) => {
      if (name === 'zoom') changeSettings({ zooms: { ...settings.zooms, [this.#sizeKey]: board.zoom } });
      // A grade that is taken because this size has no other is no choice for every size.
      else if (name in settings && name !== 'grade') changeSettings({ [name]: value });
    });
    board.addEventListener('cell-action', event => this.#startAtTheMark(event));
  }

  takeKey(event: KeyboardEvent): boolean {
    const level = commandFor(event, 'mines', LEVEL_COMMANDS, settings);
    if (level && !event.repeat) void playChosen('mines', { board: LEVELS[level] });
    return level !== undefined;
  }

  protected override willUpdate(): void {
    super.willUpdate();
    this.board.strict = settings.strict && (this.game.head as MineRecord).settings.noGuess;
    this.board.zoom = settings.zooms[this.#sizeKey] ?? 'auto';
  }

  protected async choose(head: MineRecord): Promise<void> {
    (await loadFeature(import('../mine-levels/level-dialog.js'))).openLevels(!head.settings.fixed);
  }

  /** Practice would not count for the day, and another attempt does. */
  protected onwardFrom({ daily }: MineRecord): Onward | undefined {
    if (!daily || this.board.status !== 'lost') return undefined;
    return { label: strings.dailyAgain, run: () => switchTo(dailyRoute('mines', daily)) };
  }

  protected override renderEnding(head: MineRecord): TemplateResult {
    const undo = (): void => {
      const { record } = this.board;
      this.game.open(practiceOf(record, record.moves.length - 1));
    };
    return html`${this.board.status === 'lost' && !head.timeToBeatMs ? html`<button @click=${undo}>${strings.undoAndGoOn}</button>` : ''}
    ${super.renderEnding(head)}`;
  }

  /** On a given board only the marked cell is known to be safe, so the first tap opens that, wherever it lands. */
  #startAtTheMark(event: CustomEvent<CellActionDetail>): void {
    if (this.board.status !== 'ready') return;
    const { start, width } = (this.game.head as MineRecord).settings;
    if (start === undefined) return;
    event.preventDefault();
    // The second tap of a double tap would dig where the first did not.
    if (event.detail.y * width + event.detail.x !== start) spendPress();
    void this.board.reveal(start % width, Math.floor(start / width));
  }

  get #sizeKey(): string {
    const { width, height } = (this.game.head as MineRecord).settings;
    return `${width}x${height}`;
  }
}

customElements.define('mines-screen', MinesScreen);

let screen: MinesScreen | undefined;

export async function openMines(): Promise<HTMLElement> {
  const game = await liveGame('mines');
  return (screen ??= new MinesScreen(game));
}
