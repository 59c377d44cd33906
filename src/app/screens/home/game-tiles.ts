import { html, type TemplateResult } from 'lit';
import { NEIGHBOURHOOD_NAMES, type Neighbourhood } from '../../../mines/rules/neighbourhoods.js';
import { LEVELS, type Level } from '../../../mines/rules/size.js';
import { icon } from '../../../page/icon.js';
import { type RuleName } from '../../../pegs/board.js';
import { formOf } from '../../../storage/form.js';
import { chapterStars, levelMarks } from '../../../storage/ranks.js';
import { groupOf } from '../../../storage/statistics.js';
import { go } from '../../base/navigation.js';
import type { Progress } from '../../data/progress.js';
import { mineSettings } from '../../games/kinds.js';
import { formats, strings } from '../../locales/index.js';
import { FORWARD } from '../../ui/icons.js';
import { chapterPicture } from '../../widgets/pictures.js';
import { describeThinking, openThinking } from '../mine-levels/thinking-dialog.js';
import { settings } from '../../settings/store.js';
import { reportError } from '../../ui/notices.js';
import { sampleOf } from '../../widgets/samples.js';
import { openLevels } from '../mine-levels/level-dialog.js';
import { playMines } from '../mine-levels/starting.js';
import { openLevelMap } from '../pegs/level-map.js';
import { playPegs } from '../pegs/starting.js';

const tile = (label: string, note: string, run: () => Promise<unknown>, picture?: TemplateResult): TemplateResult =>
  html`<button class="tile" @click=${() => run().catch(reportError)}>
    ${picture}${label} <small><bdi>${note}</bdi></small>
  </button>`;

const HOME_LEVELS = ['beginner', 'intermediate', 'expert'] as const;
const PEG_GAMES = ['trail', 'tally', 'classic'] as const;

/** A level's best is that of the game which its tile would start. */
export function renderMineTiles({ bests, wins }: Progress): TemplateResult {
  const level = (name: Level): TemplateResult => {
    const board = LEVELS[name];
    const best = bests[groupOf({ kind: 'mines', ...mineSettings(board) })];
    const note =
      best === undefined
        ? `${board.width}×${board.height}`
        : strings.best(formats.time(best, Math.min(1, settings.timePrecision)));
    return tile(strings.levels[name], note, () => playMines({ board }));
  };
  const form = formOf(wins);
  return html`<section>
    <h2>
      ${strings.games.mines}
      ${form ? html`<a class="button plain" href="#/history">${strings.form.is(strings.ranks[form.rank])}${icon(FORWARD)}</a>` : ''}
    </h2>
    <div class="tiles mine-levels">${HOME_LEVELS.map(level)}</div>
    <div class="tiles">
      ${tile(strings.thinking, describeThinking(), async () => openThinking())}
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
    <div class="tiles peg-games">${PEG_GAMES.map(game)}</div>
  </section>`;
}
