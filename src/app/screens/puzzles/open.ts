import { NEIGHBOURHOOD_NAMES } from '../../../mines/rules/neighbourhoods.js';
import { CHAPTER_LENGTH, PUZZLE_LEVELS } from '../../../mines/rules/puzzle-choice.js';
import { liveGame } from '../../games/live-games.js';
import { openChapter } from './chapter-screen.js';
import { openPuzzleBoard } from './puzzles-screen.js';
import { addressOf, bringPuzzle } from './starting.js';
import { strings } from '../../locales/index.js';

const LEVELS = [...Array.from({ length: CHAPTER_LENGTH }, (_, index) => index + 1), ...PUZZLE_LEVELS];

/** The chapters, one of them, one of its puzzles, or with `play` whichever puzzle is on the board. */
export async function openPuzzles(route: string): Promise<HTMLElement | string> {
  const [chapter, puzzle] = route.split('/');
  if (!chapter) return openChapter();
  if (chapter === 'play') return addressOf((await liveGame('puzzles')).head) ?? openPuzzleBoard();

  const neighbourhood = NEIGHBOURHOOD_NAMES.find(name => name === chapter);
  const level = LEVELS.find(each => String(each) === puzzle);
  if (!neighbourhood || (puzzle && !level)) throw new Error(strings.noSuchPuzzle);
  if (!level) return openChapter(neighbourhood);
  return (await bringPuzzle({ neighbourhood, level }, false)) ? openPuzzleBoard() : `puzzles/${neighbourhood}`;
}
