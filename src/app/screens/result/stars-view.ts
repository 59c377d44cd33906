import { html, type TemplateResult } from 'lit';
import { MOST_STARS } from '../../../mines/rules/puzzle-choice.js';
import type { AnyRecord } from '../../../storage/kinds.js';
import type { Progress } from '../../data/progress.js';
import { renderStars } from '../../widgets/stars.js';
import { renderStreakWon, renderTomorrow } from './next-daily.js';
import './result.css';
import { strings } from '../../locales/index.js';

/** The result of a game that is played for stars. */
export function renderStarsWon(
  head: AnyRecord,
  [stars, mistakes]: [stars: number, mistakes: number],
  progress: Progress | undefined,
): TemplateResult {
  const details = [mistakes && strings.mistakes(mistakes), head.assisted && strings.withHelp];
  return html`<p class="headline ${stars === MOST_STARS ? 'record' : ''}">
      ${stars === MOST_STARS ? strings.flawless : strings.solved}
    </p>
    <div class="score solved-puzzle">
      ${renderStars(stars)}<span class="unseen">${strings.starsOf(stars, MOST_STARS)}</span>
      <span>
        ${renderStreakWon(head, progress)}
        <small>${details.filter(Boolean).join(' · ')}</small>
      </span>
    </div>
    ${renderTomorrow(head, progress?.achievements)}`;
}
