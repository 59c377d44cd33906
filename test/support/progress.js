import { seededRandom } from '../../src/core/random.ts';
import { addDays, DAILIES } from '../../src/storage/dailies.ts';

/** Three years of all three dailies, and every level. Marks are at random, which is hard to pack. One daily in ten is missed, and one in twenty late. */
export function threeYears(from = '2027-01-04') {
  const random = seededRandom('three years');
  const numbered = (names, count, most) =>
    names.flatMap(name => Array.from({ length: count }, (_, at) => [`${name} ${at + 1}`, 1 + random(most)]));
  const days = Array.from({ length: 1096 }, (_, day) => addDays(from, day)).flatMap(date =>
    DAILIES.flatMap(kind => {
      const [rank, isOnTheDay] = [random(10) && 1 + random(4), random(20)];
      return rank ? [[`day ${kind} ${date}`, rank], ...(isOnTheDay ? [[`streak ${kind} ${date}`, 1]] : [])] : [];
    }),
  );
  const sizes = Array.from({ length: 23 }, () => `${9 + random(20)}x${9 + random(20)}/${10 + random(60)}`);
  return {
    achievements: Object.fromEntries([
      ...days,
      ...numbered(['level trail', 'level tally'], 60, 2),
      ...numbered(['puzzle square', 'puzzle hex', 'puzzle cross', 'puzzle knight'], 30, 3),
    ]),
    bests: { daily: 41, ...Object.fromEntries(sizes.map(size => [`mines ${size} no-guess hard`, random(400_000)])) },
    wins: Array.from({ length: 10 }, (_, day) => [1_700_000_000 + day * 86_400 + random(9000), 40 + random(90)]),
    lessons: ['tutorial', 'single', '1-1', '1-2', '1-2-1', '1-2-2-1', 'hole', 'pair', 'chain', 'count', 'guess'],
  };
}
