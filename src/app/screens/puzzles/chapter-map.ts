import { html, type TemplateResult } from 'lit';
import { levelOfChoice, TEACHING } from '../../../mines/puzzles/tiers.js';
import type { Neighbourhood } from '../../../mines/rules/neighbourhoods.js';
import { MOST_STARS, PUZZLE_LEVELS, type PuzzleChoice } from '../../../mines/rules/puzzle-choice.js';
import { icon } from '../../../page/icon.js';
import { PENCIL, PLAY } from '../../../page/icons.js';
import { chapterStars } from '../../../storage/ranks.js';
import { readProgress, type Progress } from '../../data/progress.js';
import { reportError } from '../../ui/notices.js';
import '../../widgets/levels.css';
import { renderStars } from '../../widgets/stars.js';
import './puzzles.css';
import { begunPuzzles, playPuzzle, routeOf } from './starting.js';
import { strings } from '../../locales/index.js';

export interface Chapters extends Progress {
  begun: Awaited<ReturnType<typeof begunPuzzles>>;
}

export async function readChapters(): Promise<Chapters> {
  const [progress, begun] = await Promise.all([readProgress(), begunPuzzles()]);
  return { ...progress, begun };
}

/** The first unsolved puzzle after the one that was solved last, or else the first of all. Undefined once none is left. */
export function nextIn({ achievements, games }: Progress, neighbourhood: Neighbourhood): number | undefined {
  const last =
    games.flatMap(game =>
      game.kind === 'puzzles' && game.neighbourhood === neighbourhood && typeof game.level === 'number'
        ? game.level
        : [],
    )[0] ?? 0;
  const unsolved = chapterStars(achievements, neighbourhood).flatMap((stars, index) => (stars ? [] : index + 1));
  return unsolved.find(level => level > last) ?? unsolved[0];
}

export const starting = (choice: PuzzleChoice) => (): unknown => playPuzzle(choice).catch(reportError);

export function describeChapter({ achievements }: Progress, neighbourhood: Neighbourhood): string {
  const stars = chapterStars(achievements, neighbourhood);
  const [solved, won] = [stars.filter(Boolean).length, stars.reduce((sum, each) => sum + each)];
  return `${strings.solvedOf(solved, stars.length)} · ${strings.starsOf(won, MOST_STARS * stars.length)}`;
}

/** A tile for each puzzle of a chapter. Every one is open from the start. */
export function puzzleTiles(chapters: Chapters, neighbourhood: Neighbourhood, current?: unknown): TemplateResult[] {
  const next = nextIn(chapters, neighbourhood);
  return chapterStars(chapters.achievements, neighbourhood).map((stars, index) => {
    const choice = { neighbourhood, level: index + 1 };
    const state = chapters.begun.has(routeOf(choice)) ? 'begun' : choice.level === next ? 'next' : 'new';
    const sign = stars ? renderStars(stars) : state === 'new' ? '' : icon(state === 'next' ? PLAY : PENCIL);
    return html`<button
      class=${choice.level === next ? 'next' : ''}
      aria-current=${choice.level === current}
      @click=${starting(choice)}
    >
      <span class="unseen">${strings.puzzleState(choice.level, stars, state)}</span>
      <span aria-hidden="true">${choice.level} <small>${sign}</small></span>
    </button>`;
  });
}

export function renderMap(chapters: Chapters, neighbourhood: Neighbourhood): TemplateResult {
  const tiles = puzzleTiles(chapters, neighbourhood);
  const group = (name: string, some: TemplateResult[]): TemplateResult =>
    html`<h3>${name}</h3>
      <div class="levels">${some}</div>`;
  return html`${group(strings.learnTheRule, tiles.slice(0, TEACHING))}
    ${PUZZLE_LEVELS.map(level =>
      group(
        strings.difficulties[level],
        tiles.filter((_, index) => index >= TEACHING && levelOfChoice(index + 1) === level),
      ),
    )}
    <h3>${strings.endless}</h3>
    <div class="endless">
      ${PUZZLE_LEVELS.map(level => html`<button @click=${starting({ neighbourhood, level })}>${strings.difficulties[level]}</button>`)}
    </div>`;
}
