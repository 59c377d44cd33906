import { html, type TemplateResult } from 'lit';
import { DAILY_BEST } from '../../storage/carried.js';
import { FEWEST_FORM_WINS, formOf, RANKS, type Rank } from '../../storage/form.js';
import type { Progress } from '../data/progress.js';
import './form.css';
import { renderSparkline } from './sparkline.js';
import { strings } from '../locales/index.js';

/** The rank and its figure, how it has moved, and what the next rank takes. */
export function renderForm({ wins, bests }: Progress): TemplateResult {
  const { form: words, ranks, againstPar } = strings;
  const [form, daily] = [formOf(wins), bests[DAILY_BEST]];
  const trend = wins.flatMap((_, index) => formOf(wins.slice(0, index + 1))?.percent ?? []);
  const step = ([rank, most]: [string, number]): TemplateResult =>
    html`<li class=${form && form.percent <= most ? 'reached' : ''} aria-current=${rank === form?.rank}>
      <span class="unseen">${ranks[rank as Rank]}</span>
    </li>`;
  return html`<section class="card form">
    <h2>${words.heading}</h2>
    <p>
      ${form ? html`<b>${ranks[form.rank]}</b> ${againstPar(form.percent)}` : words.toBegin(FEWEST_FORM_WINS - wins.length)}
    </p>
    <ol ?hidden=${!form}>
      ${Object.entries(RANKS).map(step)}
    </ol>
    ${form?.next && html`<p>${words.next(ranks[form.next], againstPar(RANKS[form.next]))}</p>`}
    ${daily && html`<p>${words.bestDaily(againstPar(daily))}</p>`}
    ${trend.length > 1 ? renderSparkline(trend, strings.lastWins(wins.length), words.trend(againstPar(trend[0]), againstPar(trend.at(-1)!))) : ''}
    <small>${words.about}</small>
  </section>`;
}
