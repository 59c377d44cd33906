import { NEIGHBOURHOOD_NAMES } from '../../../mines/rules/neighbourhoods.js';
import { CHAPTER_LENGTH } from '../../../mines/rules/puzzle-choice.js';
import type { MineRecord } from '../../../mines/rules/record.js';
import { sortOfPuzzle } from '../../../storage/summary.js';
import { replaceEntry } from '../../base/browser-history.js';
import { switchTo } from '../../base/navigation.js';
import type { LiveGame } from '../../games/live-game.js';
import { liveGame, type Boards } from '../../games/live-games.js';
import { changeSettings } from '../../settings/store.js';
import { GameScreen } from '../play/game-screen.js';
import type { Onward, Scores } from '../play/scores.js';
import { starting } from './chapter-map.js';
import { PuzzleScores } from './puzzle-scores.js';
import { addressOf } from './starting.js';
import { strings } from '../../locales/index.js';

class PuzzlesScreen extends GameScreen<'puzzles'> {
  constructor(game: LiveGame<Boards['puzzles']>) {
    super(game);
    game.board.addEventListener(
      'option-change',
      ({ detail }) => detail.name === 'tap' && changeSettings({ tap: detail.value }),
    );
    // Its size is known only then.
    game.board.addEventListener('game-change', ({ detail }) => detail.reason === 'deal' && this.requestUpdate());
    // Undo, or another tab, can bring another puzzle than the address names.
    game.changed.listen(arrived => {
      const address = `#/${addressOf(game.head) ?? game.route}`;
      if (arrived && this.isConnected && /^#\/puzzles\/(play|\w+\/)/.test(location.hash) && location.hash !== address)
        void replaceEntry(address);
    });
  }

  protected choose(head: MineRecord): Promise<void> {
    return switchTo(`puzzles/${sortOfPuzzle(head).neighbourhood}`);
  }

  protected override async loadScores(): Promise<Scores> {
    return new PuzzleScores(this, this.game);
  }

  protected onwardFrom(head: MineRecord): Onward | undefined {
    const { neighbourhood, level } = sortOfPuzzle(head);
    if (typeof level !== 'number' || !addressOf(head)) return undefined;
    if (level < CHAPTER_LENGTH)
      return { label: strings.nextPuzzle, run: starting({ neighbourhood, level: level + 1 }) };
    const next = NEIGHBOURHOOD_NAMES[NEIGHBOURHOOD_NAMES.indexOf(neighbourhood) + 1];
    return next
      ? { label: strings.nextChapter, run: () => switchTo(`puzzles/${next}`) }
      : { label: strings.endless, run: starting({ neighbourhood, level: 'expert' }) };
  }
}

customElements.define('puzzles-screen', PuzzlesScreen);

let screen: PuzzlesScreen | undefined;

export async function openPuzzleBoard(): Promise<HTMLElement> {
  const game = await liveGame('puzzles');
  return (screen ??= new PuzzlesScreen(game));
}
