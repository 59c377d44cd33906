import { mergeCarried, type Carried } from '../../../storage/carried.js';
import { formOf } from '../../../storage/form.js';
import { dailyStreak } from '../../../storage/ranks.js';
import { today } from '../../base/local-time.js';
import { formats, strings } from '../../locales/index.js';
import type { Figure } from '../../widgets/figures.js';
import { describeBest } from '../../widgets/group-names.js';

/** What `news` would add to `here`, as names and figures. */
export function describeNews(news: Carried, here: Carried): Figure[] {
  const { travel } = strings;
  const after = mergeCarried(here, news);
  const gained = (pattern: RegExp): number =>
    new Set(Object.keys(news.achievements).flatMap(name => pattern.exec(name)?.[1] ?? [])).size;
  const [streakBefore, streak] = [here, after].map(({ achievements }) => dailyStreak(achievements, today()));
  const form = formOf(after.wins);
  const counts: [string, number][] = [
    [travel.dailies, gained(/^(?:day|streak) (.*)/)],
    [strings.games.puzzles, gained(/^puzzle (.*)/)],
    [travel.levels, gained(/^level (.*)/)],
    [travel.lessons, news.lessons.length],
    [travel.wins, news.wins.length],
  ];
  const figures: (Figure | false | undefined)[] = [
    streak > streakBefore && [strings.streak, strings.days(streak)],
    ...counts.map(([name, count]): Figure | false => count > 0 && [name, `+${formats.number(count)}`]),
    news.wins.length > 0 && form && [strings.form.heading, strings.ranks[form.rank]],
    ...Object.entries(news.bests).map(([key, best]): Figure => {
      const [name, figure] = describeBest(key, best)!;
      return [travel.bestOn(name), figure];
    }),
  ];
  return figures.filter(figure => !!figure);
}
