// Where the result of a daily leads.
import { html, type TemplateResult } from 'lit';
import type { Achievements } from '../../../storage/achievements.js';
import { winsTheDay } from '../../../storage/dailies.js';
import { pastimeOf, type AnyRecord, type Pastime } from '../../../storage/kinds.js';
import { dayWon } from '../../../storage/ranks.js';
import { today } from '../../base/local-time.js';
import { dailyRoute, switchTo } from '../../base/navigation.js';
import type { Progress } from '../../data/progress.js';
import { dailiesOf } from '../../given/daily-plan.js';
import { dates, strings } from '../../locales/index.js';
import { renderStreak } from '../../widgets/week.js';
import type { Onward } from '../play/scores.js';

/** The next of today's that is still to win, after the one that `won` is. */
function nextAfter(won: AnyRecord, achievements: Achievements): Pastime | undefined {
  const [kinds, kind] = [dailiesOf(today()), pastimeOf(won)];
  const from = won.daily === today() ? kinds.indexOf(kind) : undefined;
  const others = from === undefined ? kinds : [...kinds.slice(from + 1), ...kinds.slice(0, from)];
  return others.find(each => !dayWon(achievements, each, today()));
}

export function onwardFromDaily(won: AnyRecord, achievements: Achievements = {}): Onward {
  const next = nextAfter(won, achievements);
  return { label: next ? strings.daily[next] : strings.home, run: () => switchTo(next ? dailyRoute(next) : 'home') };
}

export const whenTomorrowsCome = (): string =>
  strings.tomorrow(dates.fromNow(new Date().setHours(24, 0, 0, 0) - Date.now(), Infinity));

/** After the last of today's, when the next ones come. */
export const renderTomorrow = (won: AnyRecord, achievements: Achievements | undefined): TemplateResult | undefined =>
  won.daily && achievements && !nextAfter(won, achievements)
    ? html`<p class="notes">${whenTomorrowsCome()}</p>`
    : undefined;

/** The streak, beside the first win of a daily on its day. */
export function renderStreakWon(won: AnyRecord, progress: Progress | undefined): TemplateResult | undefined {
  const first = progress?.games.findLast(
    game => game.daily === won.daily && game.kind === pastimeOf(won) && winsTheDay(game),
  );
  return first?.id === won.id ? renderStreak(progress!.achievements) : undefined;
}
