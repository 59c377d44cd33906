// A racer's measures as text. Only a few show unasked, and the rest are a tap away.
import { html, type TemplateResult } from 'lit';
import { RATES, type Paced } from '../../mines/review/rates.js';
import { icon } from '../../page/icon.js';
import { formats, strings } from '../locales/index.js';
import { settings } from '../settings/store.js';
import { openDialog } from '../ui/dialog.js';
import { renderFigures, type Figure } from './figures.js';
import { FORWARD } from '../ui/icons.js';
import './measures.css';

export type Rate = keyof typeof RATES;
type Measure = Rate | 'time' | 'threeBV';

const decimal = (value: number): string => formats.decimal(value);
const number = (value: number): string => formats.number(value);
const percent = (value: number): string => formats.percent(value);
const TEXT_OF: Record<Rate, (value: number) => string> = {
  speed: decimal,
  clicks: number,
  efficiency: percent,
  correctness: percent,
  throughput: decimal,
  stnb: decimal,
  zini: number,
  onCourse: ms => formats.time(Math.round(ms), 1),
};

function textOf(name: Measure, game: Paced): string | undefined {
  const { threeBV, solvedThreeBV } = game.pace;
  if (name === 'time') return formats.time(game.timeMs, settings.timePrecision);
  if (name === 'threeBV') return game.result === 'won' ? number(threeBV) : `${solvedThreeBV}/${threeBV}`;
  const value = RATES[name](game);
  return value === undefined ? undefined : TEXT_OF[name](value);
}

/** Without a game it has its name already, so that nothing moves when its value comes. */
export const figureOf = (name: Measure, game?: Paced): Figure => [
  strings.measures[name],
  (game && textOf(name, game)) ?? strings.none,
];

function openMeasures(game: Paced): void {
  const row = (name: Measure): unknown =>
    textOf(name, game) &&
    html`<div>
      <dt>${strings.measures[name]}</dt>
      <dd><b>${textOf(name, game)}</b></dd>
      <dd><small>${name === 'clicks' ? strings.clicksByKind(game.pace) : ''} ${strings.aboutMeasures[name]}</small></dd>
    </div>`;
  const names = Object.keys(strings.aboutMeasures) as Measure[];
  openDialog(strings.allMeasures, () => html`<dl class="all-measures">${names.map(row)}</dl>`);
}

/** Some measures, which open all of them. */
export const renderMeasures = (names: Measure[], game: Paced | undefined): TemplateResult =>
  html`<div class="some-measures">
    ${renderFigures(names.map(name => figureOf(name, game)))}
    <button
      class="plain"
      aria-haspopup="dialog"
      aria-label=${strings.allMeasures}
      title=${strings.allMeasures}
      @click=${() => game && openMeasures(game)}
    >
      ${icon(FORWARD)}
    </button>
  </div>`;
