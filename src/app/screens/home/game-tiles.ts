import { html, type TemplateResult } from 'lit';
import { dealOf } from '../../../mines/rules/deals.js';
import { NEIGHBOURHOOD_NAMES, type Neighbourhood } from '../../../mines/rules/neighbourhoods.js';
import { LEVEL_NAMES, LEVELS, type Level } from '../../../mines/rules/size.js';
import { RULE_NAMES, type RuleName } from '../../../pegs/board.js';
import { chapterStars, levelMarks } from '../../../storage/ranks.js';
import { groupOf } from '../../../storage/statistics.js';
import { go } from '../../base/navigation.js';
import type { Progress } from '../../data/progress.js';
import { mineSettings } from '../../games/kinds.js';
import { formats } from '../../locales/index.js';
import { chapterPicture } from '../../widgets/pictures.js';
import { strings } from './en.js';
import { settings } from '../../settings/store.js';
import { reportError } from '../../ui/notices.js';
import { sampleOf } from '../../widgets/samples.js';
import { openLevels } from '../mine-levels/level-dialog.js';
import { playFitted, playMines } from '../mine-levels/starting.js';
import { openLevelMap } from '../pegs/level-map.js';
import { playPegs } from '../pegs/starting.js';

const tile = (label: string, note: string, run: () => Promise<unknown>, picture?: TemplateResult): TemplateResult =>
  html`<button class="tile" @click=${() => run().catch(reportError)}>
    ${picture}${label} <small>${note}</small>
  </button>`;

/** A level's best is that of the game which its tile would start. */
export function renderMineTiles({ statistics }: Progress): TemplateResult {
  const level = (name: Level): TemplateResult => {
    const board = LEVELS[name];
    const best = statistics.get(groupOf({ kind: 'mines', ...mineSettings(board) }))?.best;
    return tile(strings.levels[name], strings.sizeAndBest(board, best ? formats.time(best.timeMs, 1) : ''), () =>
      playMines({ board }),
    );
  };
  return html`<section>
    <h2>${strings.games.mines} <small>${strings.deals[dealOf(settings)]}</small></h2>
    <div class="tiles">
      ${LEVEL_NAMES.map(level)} ${tile(strings.fitMyScreen, strings.largeCells, playFitted)}
      ${tile(strings.moreBoards, strings.aboutMoreBoards, async () => openLevels())}
    </div>
  </section>`;
}

export function renderPuzzleTiles({ achievements }: Progress): TemplateResult {
  const chapter = (name: Neighbourhood): TemplateResult => {
    const stars = chapterStars(achievements, name);
    const solved = strings.solvedOf(stars.filter(Boolean).length, stars.length);
    return tile(strings.chapters[name], solved, () => go(`puzzles/${name}`), chapterPicture(name));
  };
  return html`<section>
    <h2>${strings.games.puzzles} <small>${strings.pureLogic}</small></h2>
    <div class="tiles chapters">${NEIGHBOURHOOD_NAMES.map(chapter)}</div>
  </section>`;
}

export function renderPegTiles({ achievements }: Progress): TemplateResult {
  const game = (rules: RuleName): TemplateResult => {
    if (rules === 'classic')
      return tile(strings.rules[rules], strings.theCross, () => playPegs({ rules, start: 'choose' }), sampleOf(rules));
    const levels = levelMarks(achievements, rules);
    const solved = strings.solvedOf(levels.filter(Boolean).length, levels.length);
    return tile(
      strings.rules[rules],
      solved,
      () => openLevelMap(settings.puzzle.rules === rules ? settings.puzzle : { rules }),
      sampleOf(rules),
    );
  };
  return html`<section>
    <h2>${strings.games.pegs}</h2>
    <div class="tiles peg-games">${RULE_NAMES.map(game)}</div>
  </section>`;
}
