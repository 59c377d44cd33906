import { html, type TemplateResult } from 'lit';
import { LEVEL_COUNT, type PegRecord, type PegSettings } from '../../../pegs/record.js';
import { liveGame, playChosen } from '../../games/live-games.js';
import { strings } from '../../locales/index.js';
import { puzzleName } from '../../ui/names.js';
import { GameScreen } from '../play/game-screen.js';
import { openLevelMap } from './level-map.js';
import './pegs.css';

const LEVEL_STRINGS = { newGame: strings.playAgain };

const play = (puzzle: PegSettings): Promise<void> => playChosen('pegs', { puzzle });

const numberedLevelOf = ({ origin, settings: { level } }: PegRecord): number | undefined =>
  origin === 'played' && typeof level === 'number' ? level : undefined;

class PegsScreen extends GameScreen<'pegs'> {
  protected override willUpdate(): void {
    super.willUpdate();
    this.board.strings = numberedLevelOf(this.game.head as PegRecord) ? LEVEL_STRINGS : undefined;
  }

  protected renderChoices({ origin, settings }: PegRecord): TemplateResult {
    return html`<button class="choice" aria-haspopup="dialog" @click=${() => openLevelMap(settings, play)}>
      ${puzzleName(origin === 'played' ? settings : { rules: settings.rules }, origin)}
    </button>`;
  }

  protected override renderEnding(head: PegRecord): TemplateResult {
    const level = numberedLevelOf(head);
    if (!level || level === LEVEL_COUNT) return super.renderEnding(head);
    return html`<button class="onward primary" @click=${() => play({ rules: head.settings.rules, level: level + 1 })}>
      ${strings.nextLevel}
    </button>`;
  }
}

customElements.define('pegs-screen', PegsScreen);

let screen: PegsScreen | undefined;

export async function openPegs(): Promise<HTMLElement> {
  const game = await liveGame('pegs');
  return (screen ??= new PegsScreen(game));
}
