import { html, type TemplateResult } from 'lit';
import { pastimeOf } from '../../../storage/kinds.js';
import type { AnyRecord } from '../../../storage/records.js';
import { isDate } from '../../base/local-time.js';
import { formats, strings } from '../../locales/index.js';
import { calendarRoute } from '../../base/navigation.js';
import { KINDS } from '../../games/kinds.js';

/** A line about the game on the board: a friend's time, the day of a daily, or else what kind of game it is. */
export function renderCaption(head: AnyRecord): TemplateResult {
  const { kind, daily = '', timeToBeatMs } = head;
  if (timeToBeatMs) return html`<span>${strings.toBeat(formats.time(timeToBeatMs, 1))}</span>`;
  if (isDate(daily))
    return html`<a class="button plain" href="#/${calendarRoute(kind)}" title=${strings.calendar.heading}
      >${strings.dailyOf(daily)}</a
    >`;
  return html`<span>${KINDS[pastimeOf(head)].caption(head)}</span>`;
}
