import { LEVEL_COUNT, type PegRecord } from '../../../pegs/record.js';
import { liveGame } from '../../games/live-games.js';
import type { Onward } from '../play/scores.js';
import { GameScreen } from '../play/game-screen.js';
import { openLevelMap } from './level-map.js';
import { playPegs } from './starting.js';
import { offerTutorial } from './tutorial-offer.js';
import { strings } from '../../locales/index.js';

class PegsScreen extends GameScreen<'pegs'> {
  protected override updated(): void {
    super.updated();
    // Storage that fails has a warning of its own.
    if (this.isConnected) offerTutorial((this.game.head as PegRecord).settings.rules).catch(() => {});
  }

  protected choose({ settings }: PegRecord): Promise<void> {
    return openLevelMap(settings);
  }

  protected onwardFrom({ origin, settings: { rules, level } }: PegRecord): Onward | undefined {
    if (origin !== 'played' || typeof level !== 'number') return undefined;
    if (level === LEVEL_COUNT) return { label: strings.endless, run: () => playPegs({ rules, level: 'expert' }) };
    return { label: strings.nextLevel, run: () => playPegs({ rules, level: level + 1 }) };
  }
}

customElements.define('pegs-screen', PegsScreen);

let screen: PegsScreen | undefined;

export async function openPegs(): Promise<HTMLElement> {
  const game = await liveGame('pegs');
  return (screen ??= new PegsScreen(game));
}
