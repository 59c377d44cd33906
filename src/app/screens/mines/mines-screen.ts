import { html, type TemplateResult } from 'lit';
import { DEAL_NAMES, dealOf, settingsFor } from '../../../mines/rules/deals.js';
import type { MineRecord } from '../../../mines/rules/record.js';
import type { LiveGame } from '../../games/live-game.js';
import { liveGame, playChosen, type Boards } from '../../games/live-games.js';
import { practiceOf } from '../../games/practice.js';
import { strings } from '../../locales/index.js';
import { dailyRoute, go } from '../../navigation.js';
import { changeSettings, settings } from '../../settings/store.js';
import { icon } from '../../ui/icons.js';
import { sizeName } from '../../ui/names.js';
import { reportError } from '../../ui/notices.js';
import { GameScreen } from '../play/game-screen.js';

class MinesScreen extends GameScreen<'mines'> {
  constructor(game: LiveGame<Boards['mines']>) {
    super(game);
    const { board } = game;
    board.addEventListener('option-change', ({ detail: { name, value } }) => {
      if (name === 'zoom') changeSettings({ zooms: { ...settings.zooms, [this.#sizeKey]: board.zoom } });
      // A grade that is taken because this size has no other is no choice for every size.
      else if (name in settings && name !== 'grade') changeSettings({ [name]: value });
    });
    game.changed.listen(arrived => {
      // Left on, either would make the new game assisted.
      if (arrived) board.autoplay = board.odds = false;
    });
  }

  protected override willUpdate(): void {
    super.willUpdate();
    this.board.zoom = settings.zooms[this.#sizeKey] ?? 'auto';
  }

  protected renderChoices({ origin, settings: game }: MineRecord): TemplateResult {
    const deal = dealOf(game);
    const next = DEAL_NAMES.at(DEAL_NAMES.indexOf(deal) - 1)!;
    const board = { width: game.width, height: game.height, mines: game.mines };
    const openLevels = (): unknown =>
      import('./level-dialog.js').then(({ openLevels }) => openLevels()).catch(reportError);
    return html`<button class="choice" aria-haspopup="dialog" @click=${openLevels}>
        ${origin === 'played' ? sizeName(game) : strings.origins[origin]}
      </button>
      <button
        ?hidden=${origin !== 'played'}
        title=${strings.switchTo[next]}
        @click=${() => playChosen('mines', { board, ...settingsFor(next) })}
      >
        ${strings.deals[deal]} ${icon('swap')}
      </button>`;
  }

  protected override renderEnding(head: MineRecord): TemplateResult {
    const undo = (): void => {
      const { record } = this.board;
      this.game.open(practiceOf(record, record.moves.length - 1));
    };
    if (this.board.status !== 'lost') return super.renderEnding(head);
    const { daily } = head;
    // Practice would not count for the day, and another attempt does.
    const again = daily && html`<button @click=${() => go(dailyRoute('mines', daily))}>${strings.dailyAgain}</button>`;
    return html`${again}<button @click=${undo}>${strings.undoAndGoOn}</button>${super.renderEnding(head)}`;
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
