import { html, type TemplateResult } from 'lit';
import { pastimeOf } from '../../../storage/kinds.js';
import type { AnyRecord } from '../../../storage/records.js';
import { isDate } from '../../base/local-time.js';
import type { Board } from '../../games/board.js';
import { formats, loadFeature, strings } from '../../locales/index.js';
import { calendarRoute } from '../../base/navigation.js';
import { KINDS } from '../../games/kinds.js';
import { reportError } from '../../ui/notices.js';

/** A line about the game on the board: a race, a friend's time, the day of a daily, or else what kind of game it is. */
export function renderCaption(head: AnyRecord, board: Board): TemplateResult {
  const { daily = '', timeToBeatMs } = head;
  if (timeToBeatMs && head.rival) {
    if (!customElements.get('race-bar')) loadFeature(import('../race/race-bar.js')).catch(reportError);
    return html`<race-bar .board=${board}></race-bar>`;
  }
  if (timeToBeatMs) return html`<span>${strings.toBeat(formats.time(timeToBeatMs, 1))}</span>`;
  if (isDate(daily))
    return html`<a class="button plain" href="#/${calendarRoute(pastimeOf(head))}" title=${strings.calendar.heading}
      >${strings.dailyOf(daily)}</a
    >`;
  return html`<span>${KINDS[pastimeOf(head)].caption(head)}</span>`;
}
