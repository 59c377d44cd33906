import { DIGITS } from './language.js';

/** Ascending numbers as choices, with three or more in a row as a range: "2–5 or 9". */
export function runsOf(numbers: number[], lang: string): string {
  const format = new Intl.NumberFormat(lang, DIGITS);
  const runs: number[][] = [];
  for (const number of numbers) {
    if (runs.at(-1)?.at(-1) === number - 1) runs.at(-1)!.push(number);
    else runs.push([number]);
  }
  return new Intl.ListFormat(lang, { type: 'disjunction' }).format(
    runs.flatMap(run =>
      run.length > 2 ? format.formatRange(run[0], run.at(-1)!) : run.map(each => format.format(each)),
    ),
  );
}
