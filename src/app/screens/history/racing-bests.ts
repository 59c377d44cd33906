import { html, type TemplateResult } from 'lit';
import type { Statistics } from '../../../storage/statistics.js';
import type { Summary } from '../../../storage/summary.js';
import { reviewRoute } from '../../base/navigation.js';
import { figureOf } from '../../widgets/measures.js';
import { inOrder } from './orders.js';
import { pacedOf } from './pace-keeper.js';
import { strings } from '../../locales/index.js';

/** The bests of one board beside its time. Each leads to its game. */
export function renderRacingBests({ timed }: Statistics): TemplateResult {
  const withoutFlags = timed.filter(game => pacedOf(game)?.pace.flagged === false);
  const row = (label: string, measure: 'speed' | 'efficiency' | 'time', games: Summary[]): TemplateResult => {
    const [best] = inOrder(games, measure);
    const [, value] = figureOf(measure, best && pacedOf(best));
    return html`<tr>
      <th scope="row">${label}</th>
      <td>${best ? html`<a class="button plain" href="#/${reviewRoute(best.id)}">${value}</a>` : value}</td>
    </tr>`;
  };
  return html`<table class="racing-bests">
    ${row(strings.measures.speed, 'speed', timed)} ${row(strings.measures.efficiency, 'efficiency', timed)}
    ${row(strings.withoutFlags, 'time', withoutFlags)}
  </table>`;
}
