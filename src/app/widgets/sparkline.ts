import { html, type TemplateResult } from 'lit';
import type { Summary } from '../../storage/summary.js';
import { formats, strings } from '../locales/index.js';
import './sparkline.css';

const RECENT_WINS = 12;

/** Two or more values as a line, with the least at the top. `description` is for a screen reader. */
export function renderSparkline(values: number[], label: string, description: string): TemplateResult {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const points = values.map((value, index) => `${index} ${most > least ? (value - least) / (most - least) : 0.5}`);
  return html`<div class="sparkline">
    <small>${label}</small>
    <svg viewBox="0 0 ${values.length - 1} 1" preserveAspectRatio="none" role="img" aria-label=${description}>
      <path d="M${points.join('L')}" />
      <path d="M${points.at(-1)}h0" />
    </svg>
  </div>`;
}

/** The latest winning times, as a line that falls as they get faster. `wins` are oldest first. */
export function renderRecentTimes(wins: Summary[]): TemplateResult | undefined {
  const times = wins.slice(-RECENT_WINS).map(game => game.timeMs);
  if (times.length < 2) return undefined;
  const description = strings.recentTimes(times.map(time => formats.time(time, 1)));
  return renderSparkline(
    times.map(time => -time),
    strings.lastWins(times.length),
    description,
  );
}
