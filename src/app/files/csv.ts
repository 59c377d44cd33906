import { dealOf } from '../../mines/rules/deals.js';
import { standingsOf, type Standing } from '../../storage/standing.js';
import type { Summary } from '../../storage/summary.js';
import { localTime } from '../base/local-time.js';

const COLUMNS = [
  'date',
  'game',
  'mode',
  'level',
  'columns',
  'rows',
  'mines',
  'result',
  'milliseconds',
  'assisted',
  'seen_before',
  'origin',
  'id',
  'after_help',
  'counted',
];

/** A spreadsheet runs text that starts like a formula, even in quotes, unless an apostrophe comes first. */
function field(value: string | number | undefined): string {
  if (typeof value !== 'string') return String(value ?? '');
  const text = /^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(value) ? `'${value}` : value;
  // Where lists are parted by semicolons, quotes in the middle of a line protect nothing.
  const safe = text.replace(/([;\t]["\s]*)([=+\-@])/g, "$1'$2");
  return /[",;\s]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

function rowOf(game: Summary, { seen, afterHelp, counts }: Standing): (string | number | undefined)[] {
  const board =
    game.kind === 'mines'
      ? [dealOf(game), game.grade, game.width, game.height, game.mines]
      : game.kind === 'puzzles'
        ? [game.neighbourhood, game.level, game.width, game.height, game.mines]
        : [game.rules, game.level, '', '', ''];
  const yesNo = (value: boolean): string => (value ? 'yes' : 'no');
  return [
    game.startedAt ? localTime(game.startedAt) : '',
    game.kind,
    ...board,
    game.result,
    game.timeMs,
    yesNo(game.assisted),
    yesNo(seen),
    game.origin,
    game.id,
    yesNo(afterHelp),
    yesNo(counts),
  ];
}

/** Times are whole milliseconds, since the decimal mark differs by country. The first character tells Excel that it is UTF-8. */
export function formatCsv(games: readonly Summary[]): string {
  const standings = standingsOf(games);
  const rows = games.map(game => rowOf(game, standings.get(game)!));
  return `\ufeff${[COLUMNS, ...rows].map(row => `${row.map(field).join(',')}\r\n`).join('')}`;
}
