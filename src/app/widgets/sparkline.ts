import { html, type TemplateResult } from 'lit';
import type { Summary } from '../../storage/summary.js';
import { formats } from '../locales/index.js';
import { strings } from './en.js';
import './sparkline.css';

const RECENT_WINS = 12;

/** The latest winning times as a line that falls as they get faster. `wins` are oldest first. */
export function renderRecentTimes(wins: Summary[]): TemplateResult {
  const times = wins.slice(-RECENT_WINS).map(game => game.timeMs);
  if (times.length < 2) return html`<div class="sparkline"><small>${strings.noRecentTimes}</small></div>`;
  const [fastest, slowest] = [Math.min(...times), Math.max(...times)];
  const points = times.map(
    (time, index) => `${index} ${slowest > fastest ? (slowest - time) / (slowest - fastest) : 0.5}`,
  );
  return html`<div class="sparkline">
    <small>${strings.lastWins(times.length)}</small>
    <svg
      viewBox="0 0 ${times.length - 1} 1"
      preserveAspectRatio="none"
      role="img"
      aria-label=${strings.recentTimes(times.map(time => formats.time(time, 1)))}
    >
      <path d="M${points.join('L')}" />
      <path d="M${points.at(-1)}h0" />
    </svg>
  </div>`;
}
