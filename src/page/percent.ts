/** A chance in percent that is never rounded to a certainty. */
export const wholePercent = (odds: number): number => Math.min(99, Math.max(1, Math.round(odds * 100)));
