// How often the edges along an axis repeat, and where the borders between cells lie.
import { quantile, range, sum } from './figures.js';

const LEAST_PITCH = 9;
const FEWEST_REPEATS = 4;
const CANDIDATES = 4;

/** A profile's total at each place within a period. */
function fold(profile: Float32Array, pitch: number, bins: number): { totals: Float32Array; counts: Float32Array } {
  const [totals, counts] = [new Float32Array(bins), new Float32Array(bins)];
  for (let at = 0, place = (0.5 * bins) / pitch; at < profile.length; at++, place += bins / pitch) {
    if (place >= bins) place -= bins;
    totals[place | 0] += profile[at];
    counts[place | 0]++;
  }
  return { totals, counts };
}

/** How much of a profile's variation a pitch accounts for. */
function explained(profile: Float32Array, pitch: number, bins = Math.min(48, Math.floor(pitch))): number {
  const { totals, counts } = fold(profile, pitch, bins);
  let squares = 0;
  for (let bin = 0; bin < bins; bin++) squares += totals[bin] ** 2 / (counts[bin] || 1);
  return squares;
}

/** Less what changes slowly, and with its peaks cut down, so that a window's frame does not outweigh the cells. */
function ripplesOf(profile: Float32Array): Float32Array {
  const roots = profile.map(Math.sqrt);
  return roots.map((value, at) => {
    const around = roots.subarray(Math.max(0, at - 12), at + 13);
    return value - around.reduce((total, each) => total + each) / around.length;
  });
}

/** The first few that differ in their pitch. */
function bestApart(repeats: Repeat[], most = CANDIDATES): Repeat[] {
  const best: Repeat[] = [];
  for (const repeat of repeats)
    if (best.length < most && best.every(({ pitch }) => Math.abs(pitch / repeat.pitch - 1) > 0.04)) best.push(repeat);
  return best;
}

/** The likeliest pitches over the whole axis. A multiple of the true one fits as well, so fractions of the best are offered too. */
export function repeatsOf(profile: Float32Array): Repeat[] {
  const ripples = ripplesOf(profile);
  const chance = sum(ripples.map(value => value ** 2)) / ripples.length;
  const scored: (Repeat & { score: number })[] = [];
  for (let pitch = LEAST_PITCH; pitch <= profile.length / FEWEST_REPEATS; pitch *= 1 + 1.5 / profile.length)
    scored.push({
      pitch,
      from: 0,
      to: profile.length,
      score: explained(ripples, pitch) - 4 * chance * Math.min(48, pitch),
    });
  const best = bestApart(scored.sort((a, b) => b.score - a.score));
  const fractions = best
    .slice(0, 1)
    .flatMap(repeat => [2, 3].map(parts => ({ ...repeat, pitch: repeat.pitch / parts })));
  return bestApart([...best, ...fractions.filter(({ pitch }) => pitch >= LEAST_PITCH)], Infinity);
}

/** The pitch near this one that fits a profile best. */
export function refinePitch(profile: Float32Array, pitch: number): number {
  const [ripples, bins] = [ripplesOf(profile), Math.min(48, Math.floor(pitch))];
  const near = range(41).map(step => pitch * (1 + ((step - 20) * 0.012 * pitch) / profile.length));
  const scores = near.map(each => explained(ripples, each, bins));
  // Several fit alike, since pixels are whole. The truth is in the middle of those.
  const weights = scores.map(score => Math.max(0, score - 0.9 * Math.max(...scores)));
  return sum(near.map((each, at) => each * weights[at])) / sum(weights) || pitch;
}

/** The first border: the middle of where the long lines gather, since a gap or a bevel has several. */
export function phaseOf(lines: Float32Array, pitch: number): number {
  const bins = Math.ceil(pitch);
  const { totals } = fold(lines.map(Math.sqrt), pitch, bins);
  const around = (middle: number, reach: number): [offset: number, weight: number][] =>
    range(2 * Math.round(reach * bins) + 1).map(step => {
      const offset = step - Math.round(reach * bins);
      return [offset, totals[(middle + offset + bins) % bins]];
    });
  const gathered = range(bins).map(bin => sum(around(bin, 0.16).map(([, weight]) => weight)));
  const best = gathered.indexOf(Math.max(...gathered));
  const floor = quantile(totals);
  const near = around(best, 0.24).map(([offset, weight]) => [offset, Math.sqrt(Math.max(0, weight - floor))]);
  const shift = sum(near.map(([offset, weight]) => offset * weight)) / sum(near.map(([, weight]) => weight)) || 0;
  return ((best + shift + 0.5) * pitch) / bins;
}

/** A pitch, and the stretch of its axis in which it shows. */
export interface Repeat {
  pitch: number;
  from: number;
  to: number;
}

/** The best runs of evenly spaced lines. They find a small board on a large screen, whose ripples are lost in the whole. */
export function runsOf(lines: Float32Array): Repeat[] {
  const ripples = ripplesOf(lines);
  const peaks = ripples.map((value, at) => Math.max(value, ripples[at - 1] ?? 0, ripples[at + 1] ?? 0));
  const usual = quantile(peaks, 0.9);
  const worth = peaks.map(value => Math.min(value, usual) - 0.55 * usual);
  const runs: (Repeat & { total: number })[] = [];
  for (let pitch = LEAST_PITCH + 3; pitch <= lines.length / FEWEST_REPEATS; pitch *= 1.004) {
    const best = { pitch, from: 0, to: 0, total: 0 };
    for (let first = 0; first < pitch; first++) {
      for (let at = first, from = at, total = 0; at < lines.length; at += pitch) {
        total += worth[at | 0];
        if (total > best.total) Object.assign(best, { from, to: at, total });
        if (total > 0) continue;
        from = at + pitch;
        total = 0;
      }
    }
    runs.push(best);
  }
  return bestApart(runs.sort((a, b) => b.total - a.total));
}
