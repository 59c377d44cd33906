import { html, type TemplateResult } from 'lit';
import type { Annotation } from '../../../elements/mine-board/index.js';
import { WASTES } from '../../../mines/clicks/waste.js';
import { costsOf, isPattern } from '../../../mines/review/costs.js';
import type { Pause } from '../../../mines/review/pauses.js';
import type { MineRecord } from '../../../mines/rules/record.js';
import { coordinatesOf } from '../../../mines/rules/size.js';
import { joined } from '../../../page/language.js';
import { reviewRoute } from '../../base/navigation.js';
import { formats, strings } from '../../locales/index.js';
import { clicksLostIn, type Moment } from './moments.js';
import { learnStrings } from '../../learn/strings.js';

/** Where a game's clicks and seconds went. */
export interface Speed {
  record: MineRecord;
  moments: Moment[];
  pauses: Pause[];
  /** Undefined until it has been found. */
  fewest?: number;
}

interface Viewer {
  shown: number;
  goTo(moves: number): void;
}

const momentAt = ({ moments }: Speed, shown: number): Moment | undefined =>
  moments.find(({ after }) => after === shown);

export const pauseAt = ({ pauses }: Speed, shown: number): Pause | undefined =>
  pauses.find(({ after }) => after === shown);

export function describeSpeed(speed: Speed, shown: number): string {
  const [{ coach, timed }, { record, moments, pauses }] = [strings, speed];
  const [moment, pause] = [momentAt(speed, shown), pauseAt(speed, shown)];
  if (!moment && !pause) {
    const lostMs = pauses.reduce((sum, each) => sum + each.lostMs, 0);
    return joined(
      coach.summary(record.moves.length, clicksLostIn(moments)),
      lostMs > 0 && coach.paused(timed.seconds(lostMs)),
    );
  }
  const nothing = opensCells(record.moves[shown][1]) ? strings.openedNothing : coach.markedNothing;
  return joined(
    pause && coach.before(strings.pausedOn(pause.lostMs || pause.ms, pause.toFind)),
    moment && { 'missed-chord': coach.missedChord, 'unused-flag': coach.unusedFlag, nothing }[moment.waste],
  );
}

const opensCells = (type: string): boolean => type === 'reveal' || type === 'chord';

/** The better way, on the board. */
export function marksOfSpeed(speed: Speed, shown: number): Annotation[] {
  const moment = momentAt(speed, shown);
  if (!moment) return [];
  const at = (cell: number): { x: number; y: number } => coordinatesOf(cell, speed.record.settings);
  return [
    { ...at(moment.cell), part: 'guess', label: strings.coach[moment.waste] },
    ...moment.singly.map((cell, index) => ({ ...at(cell), part: 'singly', mark: String(index + 1) })),
  ];
}

/** Each row has its count, and goes from one of its moments to the next. */
export function renderSpeedRows(speed: Speed, { shown, goTo }: Viewer): TemplateResult {
  const row = (look: string, label: unknown, share: number, moves: number[]): TemplateResult =>
    html`<button
      class=${look}
      data-repeats
      aria-current=${moves.includes(shown)}
      .style=${`--share:${share}`}
      @click=${() => goTo(moves[(moves.indexOf(shown) + 1) % moves.length])}
    >
      ${label}
    </button>`;
  const kinds = WASTES.map(waste => speed.moments.filter(moment => moment.waste === waste))
    .filter(moments => moments.length)
    .sort((a, b) => clicksLostIn(b) - clicksLostIn(a));
  const [mostClicks, costs] = [Math.max(...kinds.map(clicksLostIn)), costsOf(speed.pauses)];
  const pattern = costs.map(({ toFind }) => toFind).find(isPattern);
  const afterOf = ({ after }: { after: number }): number => after;
  return html`${kinds.map(moments => row('lost-click', html`<b>${formats.number(clicksLostIn(moments))}</b> ${strings.coach[moments[0].waste]}`, clicksLostIn(moments) / mostClicks, moments.map(afterOf)))}
    <a class="button" href="#/${reviewRoute(speed.record.id)}?fewest=1"
      ><b>${speed.fewest ? formats.number(speed.fewest) : '…'}</b>
      <span>${strings.coach.fewest} <small>${strings.coach.knowing}</small></span></a
    >
    ${costs.map(({ toFind, lostMs, pauses }) => row('lost-time', toFind ? strings.pausedOn(lostMs, toFind) : strings.coach.otherwise(strings.timed.seconds(lostMs)), lostMs / costs[0].lostMs, pauses.map(afterOf)))}
    ${pattern && html`<a class="button" href="#/learn/timed/${pattern}">${strings.timed.drill}: ${learnStrings.lessons[pattern].name}</a>`}`;
}
